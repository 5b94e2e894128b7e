# For children: 3 different animals, with a mark on each.
# yaml-language-server: $schema=../config.schema.json
pegs: 3
colours:
  - { name: Cat, symbol: 🐱, hex: '#f78c1e' }
  - { name: Dog, symbol: 🐶, hex: '#2563eb' }
  - { name: Frog, symbol: 🐸, hex: '#f7c4d0' }
  - { name: Lion, symbol: 🦁, hex: '#d92f35' }
  - { name: Mouse, symbol: 🐭, hex: '#8b3fd1' }
  - { name: Pig, symbol: 🐷, hex: '#2fa44f' }
guesses: 9
repeats: guesses-only
implementations:
  peg: symbol
  feedback: positional
