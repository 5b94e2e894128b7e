# A word of five different letters. The reply is only how many letters are in it.
# yaml-language-server: $schema=../config.schema.json
pegs: 5
guesses: 20
repeats: guesses-only
codes:
  secrets: five-letter-secrets
  guesses: five-letter-guesses
implementations:
  peg: letter
  feedback: total-only
