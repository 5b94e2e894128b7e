# The pencil game: 4 different digits, 10 guesses.
# yaml-language-server: $schema=../config.schema.json
pegs: 4
colours: 10
guesses: 10
repeats: false
feedbackLabels:
  exact: Bulls
  partial: Cows
  none: Nothing
implementations:
  peg: digit
  feedback: tally
messages:
  welcome: Welcome to Bulls and Cows!
