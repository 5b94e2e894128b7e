# yaml-language-server: $schema=./config.schema.json
# Edit, save and play. Any key may be left out. To check it: npm start -- config check

# The format of this file.
version: 1

# What to start from: a preset, a file of your own, or a list of them. It supplies only the keys that
# this file leaves out. Presets: classic, beginner, unique, super, bulls-and-cows, mini, kids, bagels, words, jotto.
# extends: classic

# Pegs in a row, 1 to 20.
pegs: 4

# 2 to 26 colours: a list, or just how many. Each is typed by its first free letter.
# An entry can say more: { name: Sky, key: S, hex: "#87ceeb", symbol: "*", image: sky.png }
colours: [Red, Green, Blue, Yellow, Orange, Purple]

# Guesses in a round, 1 to 1000.
guesses: 10

# May a colour appear twice in a row? true, false, or guesses-only (never in the secret).
repeats: true

# With ten digits: may the secret start with 0?
leadingZero: true

# Codes that are never the secret, such as [RRRR, GGGG]. They stay legal guesses.
exclude: []

# May a hole stay empty? It is typed _. true, false, or guesses-only (never in the secret).
blanks: false

# Play with listed codes or words only: secrets, and further guesses. Each is a file or a list.
# codes: {secrets: answers.txt}

# en, de, es, auto (as the system or the browser), or your own catalogue: ./fr.yaml
language: en

# Show the secret at the start of each round.
showSecret: false

# Keep unfinished rounds and lifetime statistics.
save: true

# What the marks are called. Put quotes around signs: "*".
feedbackLabels:
  # Right colour, right place.
  exact: Black
  # Right colour, wrong place.
  partial: White
  # Shown once, when nothing matches.
  none: No pegs

# Who sits where.
players:
  # computer, human, or adversary (dodges your guesses, but never lies).
  maker: computer
  # human or computer.
  breaker: human
  # Swap roles after each round, and keep a match score.
  alternate: false
  # For hints and the computer's guesses:
  # first-consistent, knuth, most-parts, expected-size, entropy or optimal.
  strategy: knuth

# The parts of the game. Each takes a name, your own module (./mine.ts) or package, one of
# those with options ({ use: NAME, option: value }), or a list of them, which stacks.
implementations:
  # colour: coloured pegs
  # digit: 1 to N for N colours, or 0 to 9 for ten
  # symbol: any text or emoji as colours
  # letter: the letters of the lists in codes, or without lists the first N from A
  peg: colour
  # letters: writes RGBY
  # words: writes Red Green Blue Yellow
  line: letters
  # marks: Black White
  # counts: colours correct, then those in position
  # tally: Black: 1, White: 1
  # positional: a mark for each peg
  # exact-only: only how many pegs are exact
  # total-only: only how many pegs are exact or partial
  feedback: marks
  # standard: the rules above
  # strict: every guess must also fit the earlier replies
  errorChecker: standard
  # random: the system's secure source
  # seeded: as { use: seeded, seed: TEXT }
  # not-so-random: as { use: not-so-random, sequence: [0, 1, 2, 3] }
  randomGenerator: random
  # standard: the computer as maker
  codemaker: standard
  # standard: the computer as breaker, by players.strategy
  codebreaker: standard
  # standard: a sitting of Mastermind
  game: standard

# Your own wording, in quotes, for any key of languages/en.yaml. These are the main ones.
# The line above a message lists its placeholders.
messages:
  # welcome: "Welcome to Mastermind!"
  # start: "Let's play."
  # secretReady: "The secret is set. Can you break it?"
  # {number} {guesses} {left} {example}
  # guessPrompt: "Guess {number} of {guesses} ({left} left):"
  # {reason} {example}
  # invalidGuess: "{reason}"
  # {count}
  # coloursCorrect: "Colours correct: {count}"
  # {count}
  # positionsCorrect: "In the right position: {count}"
  # {number} {secret}
  # win: "You win! Guess {number} broke the code: {secret}."
  # {number} {secret}
  # loss: "No guesses left, so you lose. The secret was {secret}."
  # playAgain: "Play again (y/n)?"
  # invalidAnswer: "Please answer y or n:"
  # {played} {won} {lost} {percent}
  # statistics: "Final statistics\nPlayed: {played}\nWon: {won}\nLost: {lost}\nWin rate: {percent}%"

# The rules of Hangman.
hangman:
  # Wrong letters that lose a round, 1 to 12.
  misses: 6
  # easy, normal or hard.
  difficulty: normal
  # Your own list (text, CSV, JSON, …), relative to this file. All of it is used.
  # words: "my-words.txt"
  # Whose built-in words to use: en, de or es. Left out: as the language of the game.
  # language: en
  # Only the words of this category.
  # category: animals
  # Does A also find Ä? true, false, or the letters that stay apart: [Ñ]
  # foldAccents: true
