# Super Mastermind: 5 pegs, 8 colours, 12 guesses.
# yaml-language-server: $schema=../config.schema.json
pegs: 5
colours: 8
guesses: 12
