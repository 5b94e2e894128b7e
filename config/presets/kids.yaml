# For children: 3 different animals, with a mark on each.
# yaml-language-server: $schema=../config.schema.json
pegs: 3
colours:
  - { name: Cat, symbol: 🐱, hex: '#f78c1e' }
  - { name: Dog, symbol: 🐶, hex: '#8a5a2b' }
  - { name: Frog, symbol: 🐸, hex: '#2fa44f' }
  - { name: Lion, symbol: 🦁, hex: '#f7d32e' }
  - { name: Mouse, symbol: 🐭, hex: '#9aa3ad' }
  - { name: Pig, symbol: 🐷, hex: '#f7c4d0' }
guesses: 9
repeats: guesses-only
implementations:
  peg: symbol
  feedback: positional
