# The board game: 4 pegs, 6 colours, 10 guesses.
# yaml-language-server: $schema=../config.schema.json
pegs: 4
colours: [Red, Green, Blue, Yellow, Orange, Purple]
guesses: 10
