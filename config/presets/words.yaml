# Word Mastermind: a five-letter word in 6 guesses, with a mark on each letter.
# yaml-language-server: $schema=../config.schema.json
pegs: 5
guesses: 6
codes:
  secrets: five-letter-secrets
  guesses: five-letter-guesses
feedbackLabels:
  exact: Green
  partial: Yellow
  none: Grey
players:
  strategy: entropy
implementations:
  peg: letter
  feedback: positional
