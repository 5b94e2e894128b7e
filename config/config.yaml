# yaml-language-server: $schema=./config.schema.json
# Edit, save and play. Any key may be left out. To see what you made: npm start -- config check

# To play a preset, remove the "# " before preset. Lines that you have changed hold on top.
# preset: classic           # Or beginner, unique, super, bulls-and-cows, mini, kids, bagels, words or jotto.

pegs: 4                     # Pegs in a row, 1 to 20.
colours: [Red, Green, Blue, Yellow, Orange, Purple] # A list, or how many, 2 to 26.
guesses: 10                 # Guesses in a round, 1 to 1000.

# What the marks are called. Put quotes around signs: "*".
feedbackLabels:
  exact: Black              # Right colour, right place.
  partial: White            # Right colour, wrong place.
  none: No pegs             # Shown once, when nothing matches.

# The parts of the game. Each takes a name, your own module (./mine.ts), or a name with options.
# To fix the secret, set randomGenerator to { use: not-so-random, secrets: [RGBY] }.
implementations:
  peg: colour               # colour, digit, symbol or letter
  line: letters             # letters or words
  feedback: marks           # marks, counts, tally, positional, exact-only or total-only
  errorChecker: standard    # standard, strict or hard
  randomGenerator: random   # random, seeded or not-so-random

# To change a setting below, remove the "# " before it.
# repeats: true             # May a colour be used twice? true, false or guesses-only.
# leadingZero: true         # With ten digits: may the secret start with 0?
# exclude: []               # Codes that are never the secret, such as [RRRR, GGGG].
# blanks: false             # May a hole stay empty? true, false or guesses-only.
# rounds: 0                 # Rounds until play or a match ends (0 is no limit), 0 to 1000.
# hints: true               # Offer hints, clues and the count of secrets.
# undo: true                # Let the guesser take a row back.
# language: en              # en, de, es, auto, or your own catalogue (./fr.yaml).
# showSecret: false         # Show the secret at the start of each round.
# save: true                # Keep unfinished rounds and lifetime statistics.

# Who makes the secret, who breaks it, and how the computer guesses.
players:
  # maker: computer         # computer, human or adversary
  # breaker: human          # human or computer
  # alternate: false        # Swap roles after each round, and keep a match score.
  # strategy: knuth         # first-consistent, knuth, most-parts, expected-size, entropy, lookahead or optimal

# Your own wording, in quotes, for any key of config/languages/en.yaml.
messages:
  # welcome: "Welcome to Mastermind!"
  # guessPrompt: "Guess {number} of {guesses} ({left} left):"
  # win: "You win! Guess {number} broke the code: {secret}."
  # loss: "No guesses left, so you lose. The secret was {secret}."

# The rules of Hangman. For a list of your own, add words: FILE or words: [cat, dog].
hangman:
  # misses: 6               # Wrong letters that lose a round, 1 to 12.
  # difficulty: normal      # easy, normal or hard
  # language: en            # Whose built-in words to use: en, de or es.
  # category: animals       # Only the words of this category.
  # foldAccents: true       # Does A also find Ä? true, false, or the letters that stay apart: [Ñ]

# docs/configuration.md has every key, such as codes for playing with a list of words.
version: 1                  # The format of this file.
