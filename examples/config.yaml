# yaml-language-server: $schema=../config/config.schema.json
# A plug-in in every slot. To play it: npm start -- --config examples/config.yaml
guesses: 15
implementations:
  peg: ./fruit-peg.js
  line: { use: ./dashed-line.js, separator: '-' }
  feedback: ./exact-only-feedback.js
  errorChecker: ./no-neighbours-checker.js
  randomGenerator: { use: ./loaded-dice-generator.js, rolls: 2 }
