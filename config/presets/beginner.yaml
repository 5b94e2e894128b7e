# 4 colours, 6 guesses, and replies in whole sentences.
# yaml-language-server: $schema=../config.schema.json
pegs: 4
colours: [Yellow, Blue, Red, Green]
guesses: 6
exclude: [YYYY]
implementations:
  feedback: counts
messages:
  welcome: WELCOME TO MASTERMIND
  start: LET'S PLAY!
  secretReady: Ok, I've selected my secret code. Try and guess it.
  guessPrompt: 'Enter guess #{number} (e.g., {example} ):'
  invalidGuess: "Please enter a valid guess of correct length and colors\n{reason}"
  coloursCorrect: 'You have {count} colors correct'
  positionsCorrect: '{count} are in the correct position'
  win: That's correct! You win this round. Bet you can't do it again!
  loss: 'No more guesses. Sorry you lose. My sequence was {secret}'
  playAgain: Play again (Y/N)?
  invalidAnswer: 'Please enter a valid response (Y/N):'
  statistics: |-
    YOUR FINAL STATS:
    Rounds Played: {played}
    Won: {won} Lost: {lost}
    Winning Pct: {percent}%
