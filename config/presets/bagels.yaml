# 3 different digits, answered with Fermi, Pico and Bagels.
# yaml-language-server: $schema=../config.schema.json
pegs: 3
colours: 10
guesses: 10
repeats: guesses-only
feedbackLabels:
  exact: Fermi
  partial: Pico
  none: Bagels
implementations:
  peg: digit
