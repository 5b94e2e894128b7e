# yaml-language-server: $schema=../../config/config.schema.json
# To play: npm start -- --config examples/grand-mastermind/config.yaml
pegs: 4
colours: 25
guesses: 10
implementations:
  peg: ./peg.ts
  line: words
  feedback: ./feedback.ts
messages:
  welcome: Welcome to Grand Mastermind!
