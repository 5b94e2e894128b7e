# The pocket game: the classic board with only 6 guesses.
# yaml-language-server: $schema=../config.schema.json
guesses: 6
