# Every word that a player reads. `messages` in a config overrides any of these keys.
# {name} is a placeholder. A phrase may have a form for each plural category of {count} (one, other)
# or for each kind of peg (colour, digit, symbol, peg), or for both (digitOne). `other` is the fallback.
locale: en

# The main messages
welcome: Welcome to Mastermind!
start: Let's play.
secretReady: The secret is set. Can you break it?
guessPrompt: 'Guess {number} of {guesses} ({left} left):'
invalidGuess: '{reason}'
coloursCorrect: 'Colours correct: {count}'
positionsCorrect: 'In the right position: {count}'
win: 'You win! Guess {number} broke the code: {secret}.'
loss: No guesses left, so you lose. The secret was {secret}.
playAgain: Play again (y/n)?
invalidAnswer: 'Please answer y or n:'
statistics: "Final statistics\nPlayed: {played}\nWon: {won}\nLost: {lost}\nWin rate: {percent}%"
fieldLanguage: Language
secretUnreadable: That is not a row of these pegs. Type it again.
boundsSoFar: Best {best}, at least {least}.
lowerBound: At least {least}.

# What is taken for yes and no, beside y, yes, n and no
yesWords: y, yes
noWords: n, no

# Games and players
mastermind: Mastermind
hangman: Hangman
you: You
computer: Computer
player1: Player 1
player2: Player 2
computer1: Computer 1
computer2: Computer 2
asAdversary: '{name}, an adversary that dodges but never lies'
mastermindSeats: 'Codemaker: {maker}. Codebreaker: {breaker}.'
hangmanSeats: 'Word: {maker}. Guesser: {breaker}.'
promptFor: '{name}: {prompt}'

# The rules
ruleGoal:
  one: Find the secret row of {row} within {count} guess.
  other: Find the secret row of {row} within {count} guesses.
nounCount: { one: '{count} {noun}', other: '{count} {noun}s' }
ruleRepeats: A {noun} may appear more than once.
ruleNoRepeats: No {noun} may appear twice.
ruleRepeatsInGuesses: No {noun} appears twice in the secret, but your guesses may repeat one.
ruleNoLeadingZero: The secret never starts with 0.
ruleExcluded: The secret is never {codes}.
otherExcluded: { one: '{count} other excluded code', other: '{count} other excluded codes' }
ruleStrict: Every guess must fit the earlier replies.
ruleHard: 'Hard mode: what is in the right place must stay there, and what is elsewhere must be used again.'
explainExact: '{label}: right {noun}, right place.'
explainPartial: '{label}: right {noun}, wrong place.'
explainUnordered: The order of the marks means nothing.
explainPositional: Each mark belongs to the peg in the same place.
explainCounts: A reply says how many {noun}s are correct, then how many of those are in the right place, but not which.
legend: '{noun}s: {entries}'
howToType: 'Type a row like this: {example}'
rulesFrom: Rules from {source}
editUsed: '{file} changed: {changes}.'
editUnderChoice: 'Your own choice stays for {keys}.'
ownRulesBack: 'Your own rules are back: {changes}.'
editAfterMatch: '{file} changed. This match keeps its rules to its end.'
editNotUsed: "The edit cannot be used, so the last good rules stay.\n{reason}"
plugInNeedsRestart: "{file} changed. A plug-in's new code needs a restart."
keyNeedsRestart: 'A change of {key} needs a restart.'

# Mistakes in a row or a reply
unknownPeg: '{typed} is not one of the {noun}s ({keys}).'
checkSpelling: If you meant {name}, check the spelling.
wrongLength:
  one: A row needs {count} peg, and that has {typed}.
  other: A row needs {count} pegs, and that has {typed}.
emptyRow:
  one: A row needs {count} peg, and that has none.
  other: A row needs {count} pegs, and that has none.
notInPalette: Peg {place} is not in the palette.
secretStartsWithZero: The secret may not start with 0.
secretExcluded: The rules exclude that code as a secret.
secretRepeats: '{name} repeats, and the secret may use each {noun} only once.'
secretRefused: The rules exclude that secret. {rules}
guessRepeats: '{name} repeats, and a guess may use each {noun} only once.'
guessPlayed: You played that in row {row}, so it cannot be the secret.
guessDoesNotFit: 'That cannot be the secret: it does not fit the reply in row {row}.'
hardMustStay: '{name} must stay in place {place}.'
hardMustUse:
  one: 'The guess must use {name}.'
  other: 'The guess must use {name} {count} times.'
replyNotCounts: A reply is two numbers, exact then partial, as in 1,2.
replyTooHigh:
  one: Exact and partial add up to more than the {count} peg of a row.
  other: Exact and partial add up to more than the {count} pegs of a row.
replyNotPositions: 'A reply has one sign for each peg: x (exact), o (partial) or . (neither). g, y and b work too.'

# A round of Mastermind
secretPrompt: '{name}, type the secret (it stays hidden):'
secretPromptAlone: 'Type your secret, or just press Enter to keep it in your head:'
secretIs: 'Secret: {secret}'
rowAndReply: 'Row {row}, {guess}: {reply}'
noGuessesYet: No guesses yet.
guessesLeft: { one: '{count} guess left', other: '{count} guesses left' }
rowTakenBack: Row {row} is taken back.
nothingToUndo: There is no row to take back.
noSecretDrawn: 'The random generator gave no legal secret in {count} draws. The last was refused: {reason}'
codemakerRefused: The Codemaker's secret is not legal. {reason}
scriptedSecretRefused: The scripted secret {typed} is not legal. {reason}
computerCannotGuess: The computer cannot guess. {reason}
computerBroke:
  one: The computer broke the code in {count} guess.
  other: The computer broke the code in {count} guesses.
playerBroke:
  one: '{name} broke the code in {count} guess.'
  other: '{name} broke the code in {count} guesses.'
codeHeldComputer: 'The code held: the computer is out of guesses.'
codeHeldPlayer: 'The code held: {name} is out of guesses.'
codeBroken:
  one: The code was broken in {count} guess.
  other: The code was broken in {count} guesses.
codeHeld: The code held.
secretWas: The secret was {secret}.
rowPutBack: Row {row} is put back.
nothingToRedo: There is no row to put back.
rowPlayedBefore: 'You played that in row {row}. Submit it again to spend a guess on it.'
hintReplacedHeld:
  one: 'The hint replaced the peg that you held.'
  other: 'The hint replaced {count} pegs that you held.'
notes: 'Crossed out: {crossed}. Certain: {certain}.'
untried: 'Not tried'
possible:
  one: '{count} secret is still possible.'
  other: '{count} secrets are still possible.'
aboutPossible: About {count} secrets are still possible.

# Scoring the computer's guesses
replyPrompt: 'Your reply (like {example}):'
computerGuess: "The computer's guess {number}: {guess}"
toBeScored: 'To be scored: {guess}'
scoreByCounts: 'Score each guess with two numbers: pegs in the right place, then right pegs in the wrong place.'
scoreByPositions: Score each peg with x (exact), o (partial) or . (neither).
scoreByText: Score each guess.
scoringCommands: /fix ROW REPLY corrects an earlier reply, and /secret CODE checks them all.
noSuchRow: There is no row {row}.
rowCorrected: Row {row} is corrected. Later guesses were built on it, and are taken back.
rowInClash: row {row}
noSecretFits: { one: 'No secret fits {rows}.', other: 'No secret fits {rows} together.' }
repliesClash: '{clash} Correct a reply, or give your secret to see which is wrong.'
misScored: 'You mis-scored row {row}: {guess} scores {right}, not {given}.'
repliesRight: All your replies were right.
gameScoresNow: From here on, the game does the scoring.
checkCanBeUndone: 'If you mistyped the secret, undo this.'
checkUndone: 'The check was taken back. You do the scoring again.'

# Hints and the solver
hint:
  one: Try {guess}. {count} secret remains, and at most {worstCase} will be left after it.
  other: Try {guess}. {count} secrets remain, and at most {worstCase} will be left after it.
hintEstimated: Try {guess}. {count} secrets remain, and the worst reply would leave about {worstCase}.
hintAllEstimated: Try {guess}. About {count} secrets remain, and the worst reply would leave about {worstCase}.
hintOnlySecret: 'Play {guess}: it is the only secret that fits.'
hintCouldWin: It could be the secret.
hintCannotWin: It cannot be the secret, but it narrows the field.
hintSampled: It is the best of a sample of guesses.
noLegalSecret: The rules leave no legal secret.
noUsefulGuess: The rules leave no legal guess that helps.
noOptimalMove: No optimal move was proved in the time. On this board, choose another strategy.
tooLarge: 'This board is too large for {work}: it has {size} codes, and the limit is {limit}.'
overPower: over 10^{power}
forSolver: the solver
forAdversary: the adversary
forReview: a review
forOptimalPlay: optimal play
forOptimalSearch: the optimal search
forLookahead: the lookahead search
forAnalysis: an analysis
thinking: Thinking…
stopped: Stopped.

# The review
typeReview: Type /review to see how good each guess was.
reviewComesLater: A review comes after the round.
nothingToReview: There is no guess to review.
noReviewHere: 'Only a round of Mastermind has a review.'
roundSkill: 'Skill in this round: {skill} of 100.'
verdictBest: best
verdictGood: good
verdictWeak: weak
verdictWasted: wasted
lessonNone: No guess was a real mistake.
lesson: 'Row {row}: {reason}'
rowLostNothing: 'Row {row} was the best move'
rowLostNothingAbout: Row {row} was the best move, by an estimate
rowLost: 'Row {row} lost {lost} guesses'
rowLostAbout: 'Row {row} lost about {lost} guesses'
rowLostChance: 'Row {row} lost a chance to win'
werePossible:
  one: '{count} secret was possible'
  other: '{count} secrets were possible'
aboutWerePossible: 'About {count} secrets were possible'
yourRow: 'Yours'
bestRow: 'Best'
guessesNeeded: '{guesses} guesses on average'
guessesNeededAbout: about {guesses} guesses on average
winsInTime: finds {count} of {all} in time
replyCame:
  one: The reply that came left {count} secret.
  other: The reply that came left {count} secrets.
chartKey: 'A bar for each reply: the secrets it leaves. ▲ marks the reply you got.'
ruledOutBy: '{guess} could not be the secret: row {row} would then have scored {would}, not {reply}.'
ruledOutByMarks: '{guess} could not be the secret: it does not fit the marks of row {row}.'
goodProbe: It was a good probe all the same.
poorProbe: It was a poor probe, too.
replyProved: The reply proved that {facts}.
factIs: place {place} is {name}
factNotAt: '{name} is not in place {places}'
factOut:
  one: '{names} is not in the secret'
  other: '{names} are not in the secret'
factIn:
  one: '{names} is in the secret'
  other: '{names} are in the secret'
factAtLeast: '{name} is there at least {count} times'
factAtMost:
  one: '{name} is there once at most'
  other: '{name} is there {count} times at most'
digitNamed: digit {name}
rowsNamed:
  one: row {rows}
  other: rows {rows}
placesNamed:
  one: place {places}
  other: places {places}
stepNoMarks: Row {row} has no marks, so {facts}.
stepNoExact: Row {row} has no {exact} marks, so {facts}.
stepExactTaken:
  one: The one {exact} mark of row {row} belongs to {places}, so {facts}.
  other: The {count} {exact} marks of row {row} belong to {places}, so {facts}.
stepExactNeeded:
  one: Only {places} can still earn the {exact} mark of row {row}, so {facts}.
  other: Only {places} can still earn the {count} {exact} marks of row {row}, so {facts}.
stepNoPartial: 'Row {row} has no {partial} marks, so its {name} cannot belong in another place: {facts}.'
stepNoPartialButIn: '{name} is in the secret, and row {row} has no {partial} marks, so {facts}.'
stepTooFewMarks:
  one: Row {row} has {name} {pegs} times but only {count} mark, so {facts}.
  other: Row {row} has {name} {pegs} times but only {count} marks, so {facts}.
stepMarksTaken:
  one: The one mark of row {row} is for {names}, so {facts}.
  other: The {count} marks of row {row} are for {names}, so {facts}.
stepMarksPartlyTaken: Of the {count} marks of row {row}, {taken} must go to {names}, so {facts}.
stepMarksNeeded:
  one: Row {row} has one mark, and only {names} can still earn it, so {facts}.
  other: Row {row} has {count} marks, and only {names} can still earn them, so {facts}.
stepAllMarked: Every peg of row {row} has a mark, so {facts}.
pegsOfColour: '{count}× {name}'
stepOthersFallShort: Row {row} has {count} marks, and without {name} it could earn only {most}, so {facts}.
stepMarkedExact: Row {row} marks {names} {exact}, so {facts}.
stepMarkedPartial: Row {row} marks {name} {partial}, so {facts}.
stepUnmarked: Row {row} has no mark on {anyOf}, so {facts}.
stepMarkedOnce: Row {row} marks {count} of its {pegs} pegs of {name}, so {facts}.
stepOnlyPlaces: After {rows}, {name} has nowhere else to go, so {facts}.
stepUsedUp: After {rows}, {name} is used up in {places}, so it is nowhere else.
stepAllFound: After {rows}, all {count} pegs are known to be {names}, so there is nothing else in the secret.
stepRestFallsShort: After {rows}, the rest can fill only {most} of the {count} places, so {facts}.
stepRowsDiffer:
  one: Row {row} has {gained} where row {other} has {lost}, and it gets {count} mark more, so {facts}.
  other: Row {row} has {gained} where row {other} has {lost}, and it gets {count} marks more, so {facts}.
stepSupposeIs: If place {place} were {name}, {failure}.
stepSupposeThen: If place {place} were {name}, row {first} would mean that {bridge}, and then row {second} could not score {reply}.
stepOtherwiseThen: '{facts}: if not, row {first} would mean that {bridge}, and then row {second} could not score {reply}.'
stepOtherwise: '{facts}: if not, {failure}.'
failsToScore:
  one: '{rows} could not score {replies}'
  other: 'one of {rows} would have scored differently'
stepByList: In every listed word that fits {rows}, {facts}.
stepLeaves: That leaves {name} for place {place}.
stepLeavesMore: Now {facts}.
stepNumber: Step {number} of {count}
soSecretIs: So the secret is {secret}.
clueLookAt: Look at {rows}. What must follow? Ask for a clue again to see it.
clueWrongNote:
  one: Your note that {facts} is wrong, as {rows} shows. It is taken off.
  other: Your note that {facts} is wrong, as {rows} show. It is taken off.
clueNothingMore: Nothing more follows from the rows. It is time to guess.
forDeduction: explaining
notesByPlace: 'By place: {facts}.'
noSuchPlace: There is no place {place}.
helpNot: Rule pegs out of one place, or back in
usageNot: PLACE PEGS
typeSolution: Type /review to see how it is solved.
rowAfterEnd: The round was over before this row.
badSecret: 'The secret: {reason}'
possibleWere: 'Possible: {secrets}.'
replyLeft: 'The reply left {secrets}.'
reasonOnlySecret: 'Only {best} still fitted all the replies, so it would have won.'
reasonLastGuess: 'It was the last guess, and your row could not be the secret. {best} could.'
reasonChance: 'Your row finds {count} of the {all} secrets in time, and {best} finds {other}.'
reasonLeavesMoreOnAverage: Your row leaves {count} secrets on average, and {best} only {other}.
reasonCouldNotWin: '{best} could have won at once, and your row could not.'
reasonFewerGroups: 'Your row sorts the secrets into {count} groups, and {best} into {other}.'
reasonHarder: 'The secrets that {best} leaves are easier to tell apart.'
keysReview: '↑↓ rows · R retry from there'
buttonEarlierRow: 'Earlier row'
buttonLaterRow: 'Later row'

# solve and analyse
solveHowTo: Type the reply that you got, or GUESS=REPLY if you played something else. /undo takes a row back, and /quit leaves.
solvePrompt: 'Row {row}:'
solveTryAgain: '{reason} Try again, or /undo an earlier row.'
solved: 'Solved: the secret is {secret}.'
stillPossible: 'Still possible: {secrets}.'
onlyListed: 'Try {guess}: it is the only listed secret that fits.'
unlistedFit:
  one: '{count} other word fits too, but is not listed as a secret.'
  other: '{count} other words fit too, but are not listed as secrets.'
noListedFits: No listed secret fits, so this goes on with the legal guesses that do.
onlyKnownWord: 'Try {guess}: no other word in the lists fits.'
noKnownWordFits: No word in the lists fits these rows. The secret may be one that they lack.
rowReadAsWin: 'Row {row} was read as a win. For a row with no marks, write 0.'
notARow: '{typed} is not of the form GUESS=REPLY, as in RRGG=1,0.'
badRow: Cannot read row {row}. {reason}
badOpening: Cannot play that --opening. {reason}
analysis:
  one: "{strategy} against {count} secret, opening with {opening}\nTotal guesses: {total}\nAverage: {average}\nWorst case: {worst}\nSecrets found, by number of guesses:"
  other: "{strategy} against {count} secrets, opening with {opening}\nTotal guesses: {total}\nAverage: {average}\nWorst case: {worst}\nSecrets found, by number of guesses:"
progress: '{percent}% after {time}. Ctrl-C stops.'
analysisStuck: '{strategy} does not find every secret: the legal guesses do not suffice, or it takes over {count} of them.'
noStrategyWithin:
  one: No strategy finds every secret within {count} guess.
  other: No strategy finds every secret within {count} guesses.
strategyNotWithin:
  one: '{strategy} does not find every secret within {count} guess.'
  other: '{strategy} does not find every secret within {count} guesses.'
fromThatOpening: That is from the opening given.
underScoring: The scoring is {name}.
repliesTellNothing: The replies of {name} tell no two secrets apart, so there is nothing to analyse.
codebreakerFailed: The codebreaker {name} failed against {secret}. {reason}
neverFinished: It had not found the secret after {count} guesses, and was stopped.
noTree: '{name} makes different guesses from the same rows, so it has no tree.'

# Hangman
hangmanHello: Welcome to Hangman!
hangmanGoal: Find the hidden word or phrase, one letter at a time.
hangmanMisses:
  one: A letter that is not in it is a miss, and the round is lost after {count} miss.
  other: A letter that is not in it is a miss, and the round is lost after {count} misses.
wordPrompt: 'Type the word (it stays hidden):'
letterPrompt: 'Your letter:'
showTheWord: Show the word (y/n)?
wordNotSet: The word is not set yet.
wordSoFar: { one: 'Word ({count} letter): {word}', other: 'Word ({count} letters): {word}' }
letterCount: { one: '{count} letter', other: '{count} letters' }
triedAndLeft: 'Tried: {letters}. Misses left: {left}.'
noneTried: none
missedLabel: 'Missed:'
missesLeftLabel: 'Misses left:'
computerTries: The computer tries {letter}.
letterHit: Yes, {letter} is in it.
letterMissed: There is no {letter}.
wordWas: The word was {secret}.
youFoundWord:
  one: You win! You found the word with {count} miss.
  other: You win! You found the word with {count} misses.
computerFoundWord:
  one: The computer found the word with {count} miss.
  other: The computer found the word with {count} misses.
playerFoundWord:
  one: '{name} found the word with {count} miss.'
  other: '{name} found the word with {count} misses.'
noMissesLeft: No misses left, so you lose.
wordHeldComputer: 'The word held: the computer has no misses left.'
wordHeldPlayer: 'The word held: {name} has no misses left.'
wordFound:
  one: The word was found with {count} miss.
  other: The word was found with {count} misses.
wordHeld: The word held.
meaningIs: '{word}: {meaning}'
letterInWords: 'Try {letter}: it is in {containing} of the {count} words that fit.'
letterInOnlyWord: 'Try {letter}: it is in the only word that fits.'
letterBySpelling: 'Try {letter}: no word in the list fits, but it is the likeliest beside the letters that show.'
noLetterTyped: You typed nothing. Type one letter.
notALetter: '{typed} is not a letter.'
oneLetterOnly: Guess one letter at a time, or the whole word with /word.
letterTried: You have already tried {letter}.
wordTooLong: It is longer than {count} characters.
strayInWord: '{typed} cannot be part of a word.'
wordNeedsLetter: A word needs at least one letter.
notUnicode: '{file} is not Unicode, and was read as {encoding}. If letters look wrong, save it as UTF-8.'
wordsGuessed: '{file}: the words were taken from column {column}, starting at line {line}. If that is wrong, make the first line a header, with "word" above the words.'
cluesGuessed: '{file}: the clues were taken from column {column}. To use another, call that one "clue".'
linesJoined: '{file}: quotation marks join line {line} and what follows into one entry.'
lineIsTitle: '{file}: line {line} was taken for a title, and is not played.'
lineMayBeTitle: '{file}: line {line} was taken for a word. If it is a title, put # before it.'
dashIsInPhrase: '{file}: line {line} is played whole, with its dash. For a clue, write word: clue.'
numbersDropped: '{file}: the numbers were taken for counts, and are not played. To keep them, make the first line "word" and save the file as .csv.'
commaIsInPhrase: '{file}: line {line} is played whole, with its comma. For a clue, write word: clue.'
commasPartWords: '{file}: line {line} is read as several words. To play it as one phrase, put it in double quotes.'
lineSkipped: '{file}: line {line} skipped. {reason}'
moreLinesSkipped:
  { one: '{file}: {count} more line skipped.', other: '{file}: {count} more lines skipped.' }
wordsGone: '{file} is gone, so hints and later rounds use the built-in words.'
gallowsEmpty: The gallows is empty.
figureHas: The figure on the gallows has its {parts}.
figureHead: head
figureBody: body
figureLeftArm: left arm
figureRightArm: right arm
figureLeftLeg: left leg
figureRightLeg: right leg
figureLeftHand: left hand
figureRightHand: right hand
figureLeftFoot: left foot
figureRightFoot: right foot
figureEyes: eyes
figureMouth: mouth

# Rounds and matches
roundNumber: Round {number}
wonAndLost: Won {won}, lost {lost}
roundsWon: Rounds won. {scores}
wonMeansFound: A round counts as won when the secret was found.
matchScore: Match score. {standing}.
matchWinner: 'Winner: {name}.'
matchDrawn: It is a draw.
roundPoints:
  one: '{name}: +{count} point.'
  other: '{name}: +{count} points.'
roundNeedsPair: One side has had a turn more. If the match ends now, this round does not count.
notInMatch: 'That is not allowed in a match, because it would change the points.'
hintsAreOff: Hints are turned off in these rules.
undoIsOff: Undo is turned off in these rules.
scoreIsFinal: 'The match is over, and its score is final.'
lastRoundPlayed:
  one: That was the last round.
  other: That was the last of {count} rounds.
pressToLeave: Press Enter to leave.
givenUp: The round was given up.
givenUpEarly: The round was given up before any guess, so it does not count.
leftCountsAsLost: The round that you left counts as lost.
ownSecretNext: In the next round, the secret is yours to set.
headlineSolved: Solved!
headlineUnsolved: Not solved
headlineWon: You win!
headlineLost: You lose
headlineWinner: '{name} wins!'
headlineSkipped: Round skipped
playersCannotStart: '{reason} Use fewer pegs or colours, or other players.'
adversaryHasNoSecret: The adversary commits to no secret, so it cannot be used with {setting}.
notNowReady: 'Not now: no round has started.'
notNowSecret: 'Not now: the secret has to be set first.'
notNowGuess: 'Not now: the round is waiting for a guess.'
notNowComputer: "Not now: it is the computer's turn."
notNowScore: 'Not now: the last guess has to be scored first.'
notNowOver: 'Not now: the round is over.'
notNowFinished: 'Not now: the game has ended.'
notNowBusy: 'Not now: the last move is still being played.'

# The daily puzzle
dailyOf: Daily puzzle {date}
dailyFirst: This is the puzzle of {date}.
dailyAgain: This is the puzzle of {date}. You have tried it before, so this try is practice and is not counted.
firstTryWas: 'Your first try:'
dailyMovedOn: The puzzle went on in another window, so that was not played.
dailySeats: The daily puzzle is made by the computer and broken by you. Choose those seats, or leave out --daily.
shareAssisted: '{score} (assisted)'
shareFound:
  { one: 'found with {missed} of {count} miss', other: 'found with {missed} of {count} misses' }
shareNotFound: not found
shareExact: exact
sharePartial: partial
shareNone: none
shareHit: hit
shareMiss: miss
shareOnLeaving: Your result to share is printed when you leave.

# Saved rounds
roundSaved: 'The round is saved. Continue it with: {command}'
matchSaved: 'The match is saved. Continue it with: {command}'
roundWaiting: 'An unfinished round is waiting: --resume continues it.'
otherGameWaiting: 'A round of the other game is waiting: {command}'
roundGoesOn: The round goes on where you left it.
nothingToResume: There is no round to resume.
nothingToResumeSoNew: There is no round to resume, so here is a new one.
resumeNeedsSaving: 'Saving is turned off, so a saved round cannot be resumed: its result would be lost.'
movesMade: { one: '{count} move', other: '{count} moves' }
waitingMatch: round {round} of a match, at {first}–{second}
waitingSeats: '{breaker} against {maker}'
roundTaken: That round has just been taken up in another window.
roundInPlay: '{file} is being played by process {process}.'
cannotResume: 'The round in {file} is kept, but cannot be resumed now. {reason}'
needsPlugIn: It needs the plug-in {name}, which {source} does not load.
otherRulesNow: 'It was played by other rules than the parts in force have: {rules}.'
plugInsRefuse: 'Its plug-ins now refuse it: {reason}'
newerFormat: '{file} was written by a newer version of Mastermind, and is left untouched. Install that version to use it.'
cannotRead: 'Cannot read {file}: {reason}.'
cannotSave: 'Cannot save in {folder}: {reason}.'
gameGoesOn: The game goes on, but may not be recorded.
causeNoPermission: permission denied
causeDiskFull: the disk is full
causeReadOnly: the disk is read-only
repliesChanged: Its Feedback has changed, and would now give other replies than it did.
damagedSave: The saved round {file} is damaged, and is skipped.
damagedRecords:
  one: 'Skipped line {lines} of {file}, which is damaged.'
  other: 'Skipped {count} damaged lines of {file}: {lines}.'

# Statistics
gameHasNoRounds: '{name}: no finished rounds yet.'
tally: played {played}, won {won}, lost {lost} ({percent}%)
currentStreak: Current streak
bestStreak: Best streak
dailyStreak: Daily streak
bestTime: Best time
noTime: none
assisted: Assisted
seconds: '{seconds} s'
minutes: '{minutes} min {seconds} s'
winsByGuesses: Wins, by number of guesses
dataKeptIn: The data is kept in {folder}

# The names of sets of rules
pegCount: { one: '{count} peg', other: '{count} pegs' }
colourCount: '{count} colours'
digitCount: '{count} digits'
guessCount: { one: '{count} guess', other: '{count} guesses' }
missCount: { one: '{count} miss', other: '{count} misses' }
labelNoRepeats: no repeats
labelNoRepeatsInSecret: no repeats in the secret
labelNoLeadingZero: no leading zero
labelExcluded: { one: '{count} code never the secret', other: '{count} codes never the secret' }
labelPositional: positional
labelStrict: strict
labelHardMode: hard mode
labelCustom: custom
labelOtherScoring: other scoring {name}
labelOtherRules: other rules {name}
labelEasyWords: easy words
labelNormalWords: normal words
labelHardWords: hard words
labelOwnWords: words from {name}
labelChallenges: 'challenges'
labelSetByPerson: set by a person
labelAdversary: against the adversary

# Settings
presetConfig: As in the config file
presetClassic: 'classic'
presetBeginner: 'beginner'
presetUnique: 'unique'
presetSuper: 'super'
presetBullsAndCows: 'bulls-and-cows'
presetMini: 'mini'
presetKids: 'kids'
presetBagels: 'bagels'
presetWords: 'words'
presetJotto: 'jotto'
aboutKids: '3 different animals, with a mark on each'
aboutWords: 'a five-letter word, with a mark on each letter'
aboutJotto: 'a five-letter word, by the letters in common'
strategyFirstConsistent: 'first-consistent'
strategyKnuth: 'knuth'
strategyMostParts: 'most-parts'
strategyExpectedSize: 'expected-size'
strategyEntropy: 'entropy'
strategyLookahead: lookahead
strategyOptimal: 'optimal'
fieldPegs: Pegs
fieldColours: Colours
fieldGuesses: Guesses
fieldRepeats: Repeats
fieldCodemaker: Codemaker
fieldCodebreaker: Codebreaker
fieldRoles: Roles
fieldStrategy: Strategy
fieldHints: Hints
fieldUndo: Undo
fieldMisses: Misses
fieldDifficulty: Difficulty
fieldWordBy: Word by
fieldGuesser: Guesser
repeatsAllowed: Allowed
repeatsBarred: Not allowed
repeatsInGuesses: In guesses only
rolesStay: Stay the same
rolesSwap: Swap each round
flagOn: 'On'
flagOff: 'Off'
seatComputer: The computer
seatPerson: A person
seatAdversary: The adversary
levelEasy: Easy
levelNormal: Normal
levelHard: Hard
ownWordsHaveNoDifficulty: All of your own list is used, whatever the difficulty.
outOfRange: '{field} must be from {minimum} to {maximum}.'
tooFewColours: Without repeats, {count} pegs need at least {count} colours. Add colours, use fewer pegs, or allow repeats.
languageAuto: As the system or browser

# The terminal
typeHelp: Type /help for the commands.
helpHelp: List the commands
helpRules: Show the rules again
helpBoard: List the moves so far
helpHint: Get a hint (the round counts as assisted)
helpUndo: Take a row back (the round counts as assisted)
helpReview: See how good each guess was
helpFix: Correct an earlier reply
usageFix: ROW REPLY
helpSecret: Give your secret. If you are scoring, your replies are checked
usageSecret: CODE
helpCustom: Set the secret of the next round yourself
helpNew: Start a new round (a loss, once you have guessed)
helpGiveUp: End this round (a loss, once you have guessed)
helpQuit: Leave the game; an unfinished round is no loss
commandUnknown: Unknown command {typed}. Type /help for the list.
commandMistyped: Unknown command {typed}. Did you mean {command}?
commandUsage: 'Type it like this: {usage}'
commandNeedsSlash: 'Commands start with a slash: type {command}.'
lineTooLong: 'That line is too long: the limit is {size} KB.'
pressForMore: Press Enter for more.
moreAbove: '{count} more: /board'
helpMenu: Other rules, roles, games and languages
helpDaily: Play today's puzzle
helpStats: Show your statistics
helpRedo: Put back a row that was taken back
helpCross: Cross pegs out, or take that note back
helpCertain: Mark pegs as certain, or take that note back
usagePegs: PEGS
helpCount: Count the secrets still possible (assisted)
keysMenu: Esc menu
keysHelp: '? help'
keysRow: ←↑↓→ pegs · Space hold · PgUp copy a row · -/+ notes · Tab commands
keysNotes: '←↑→↓ move · Space rules out · # done'
keyNotes: '# notes'
keyAgain: '{key} play again'
keyReview: R review
keySolution: R solution
keyLeave: '{key} leave'
keysSteps: ↑↓ steps
helpHasRest: '? has the rules and keys.'
enterResumes: A round is waiting. Press Enter to resume it.
keysList: ↑↓ or a number · Enter choose · Esc back
keyboardRows: QWERTYUIOP ASDFGHJKL ZXCVBNM
keysPage: Esc back
keysStop: Esc stops
pressToGoOn: Press Enter to go on.
chooseNumber: 'Type a number from 1 to {count}, or just press Enter to go back:'
roundPutAway: What you were playing is saved, and waits in the menu.

# The server
serverAt: Mastermind is at {address}
serverHowToQuit: Quit on the page, or press Ctrl-C.
noBrowser: Could not open a browser. Open the address yourself.
stillThinking: The computer is still thinking, so that was not played.
gameMovedOn: The game had moved on, so that was not played.

# Before a round or a match ends, or is put away
areYouSure: Are you sure?
roundWillCountAsLost: This ends the round, and it counts as a loss.
dailyWillEnd: This shows the secret and ends the day's first try.
roundWillWait: The round that you are playing is put away, and can be resumed. It is no loss.
roundWillBeLost: The round that you are playing is not saved, and will be gone. It is no loss.
matchWillWait: The match is put away with its score, and can be resumed.
matchWillBeLost: The match is not saved, and its score will be gone.
matchWillEnd: This ends the match, and the score is final.
matchWillEndUnpaired: This ends the match. One side has had a turn more, so the last round does not count.

# The page
statisticsTitle: Statistics
regionPages: Pages
regionStatus: Status
regionMessages: Messages
regionBoard: Board
regionMove: Your move
regionPalette: Palette
regionLetters: Letters
regionGame: Game
buttonSubmit: Submit guess
buttonErase: Erase
buttonHint: Hint
buttonUndo: Undo
buttonSetSecret: Set the secret
buttonKeepInHead: Keep it in my head
buttonScore: Score
buttonCheckReplies: Check my replies
buttonCheck: Check
buttonContinue: Continue
buttonStop: Stop
buttonPlayAgain: Play again
buttonReview: Review
buttonSolution: Solution
buttonEarlierStep: Earlier step
buttonLaterStep: Later step
noteCell: '{name} in place {place}'
buttonCopy: Copy result
buttonCopyFirstTry: 'Copy first result'
buttonCopied: Copied
buttonEndMatch: End the match
buttonNewGame: New game
buttonNewWord: New word
buttonOwnWord: Your own word
buttonSetWord: Set the word
buttonShowWord: Show the word
buttonGiveUp: Give up
buttonDaily: Daily puzzle
buttonResume: Resume
buttonDiscard: 'Discard'
buttonSettings: Settings
buttonStart: Start
buttonCancel: Cancel
buttonClose: Close
buttonQuit: Quit
fieldPreset: Preset
fieldForRow: For row
fieldReply: Reply, like {example}
fieldExact: '{label} (right place)'
fieldPartial: '{label} (wrong place)'
markNeither: Neither
fieldYourSecret: Your secret, like {example}
fieldWord: Word or phrase
keyExact: '{label}: right place'
keyPartial: '{label}: wrong place'
theSecret: The secret
theSecretCovered: The secret, covered
pegNumber: Peg {place}
slotSet: set
slotEmpty: empty
moreRows: { one: 'and {count} more row', other: 'and {count} more rows' }
lastReply: 'Last reply: {reply}'
pegsStayCovered: '{name}, the pegs stay covered as you pick them.'
computerWillBreak: The computer will try to break it.
computerIsBreaking: The computer is breaking the code.
computerPlays: The computer plays {guess}.
scoreThisGuess: Score this guess
adversaryDodges: The adversary dodges, but never lies.
missesLeft: { one: '{count} miss left', other: '{count} misses left' }
computerIsGuessing: The computer is guessing.
wordStaysHidden: It stays hidden as you type.
spokenSpace: space
spokenBlank: blank
skill: Skill
luck: Luck
roundsWaiting:
  { one: An unfinished round is waiting, other: '{count} unfinished rounds are waiting' }
howToPlay: How to play
howToUseKeys: Type the letters or pick from the palette. Enter submits, Backspace erases, the arrows move and change a peg, and Space holds one for the next row. A hint, an undo or the count makes a round assisted.
howToPickLetters: Type a letter, or pick it on the screen.
howLeavingWorks: Once you have guessed, a new round counts as a loss. The daily puzzle, the settings and Resume only put the round away.
noRoundsYet: No finished rounds yet.
loading: 'Loading…'
moreNotShown: '… and {count} more. To see all: {command}'
roundsPlayed:
  { one: '{count} round played, {won} won.', other: '{count} rounds played, {won} won.' }
tallyPlayed: Played
tallyWon: Won
tallyLost: Lost
tallyRate: Win rate
percent: '{percent}%'
requestFailed: 'The server did not answer. The board shows what it last had.'
quitFailed: Quit failed, because the server did not answer.
copyFailed: Copying failed, because the browser refused. The text is shown on the page, to copy by hand.
serverGone: 'The game server is gone. Start it again with: mastermind web'
keyNeeded: This address lacks the key. Open the whole address that mastermind web printed in the terminal.
thanksForPlaying: Thanks for playing
serverStopped: The server has stopped. You can close this tab.
buttonHold: Hold
buttonNotes: Notes
buttonCount: Count
buttonRedo: Redo
slotHeld: held for the next row
noteCrossed: crossed out
noteCertain: certain
howToNote: Pick a peg to cross it out, again to mark it as certain, and again to clear it.

# A preset's messages. One that a config holds word for word follows the language.
bullsAndCowsWelcome: Welcome to Bulls and Cows!
beginnerWelcome: WELCOME TO MASTERMIND
beginnerStart: LET'S PLAY!
beginnerSecretReady: Ok, I've selected my secret code. Try and guess it.
beginnerGuessPrompt: 'Enter guess #{number} (e.g., {example} ):'
beginnerInvalidGuess: "Please enter a valid guess of correct length and colors\n{reason}"
beginnerColoursCorrect: You have {count} colors correct
beginnerPositionsCorrect: '{count} are in the correct position'
beginnerWin: That's correct! You win this round. Bet you can't do it again!
beginnerLoss: No more guesses. Sorry you lose. My sequence was {secret}
beginnerPlayAgain: Play again (Y/N)?
beginnerInvalidAnswer: 'Please enter a valid response (Y/N):'
beginnerStatistics: "YOUR FINAL STATS:\nRounds Played: {played}\nWon: {won} Lost: {lost}\nWinning Pct: {percent}%"

# Names that a config gives in English. The first is shown; others after a comma get the same shade.
nameColour: colour
nameDigit: digit
nameSymbol: symbol
namePeg: peg
nameSavedRound: the saved round
nameNoPegs: No pegs
nameBulls: Bulls
nameCows: Cows
nameNothing: Nothing
nameRed: Red
nameGreen: Green
nameBlue: Blue
nameYellow: Yellow
nameOrange: Orange
namePurple: Purple
nameCyan: Cyan
nameWhite: White
nameMagenta: Magenta
nameTeal: Teal
nameLime: Lime
nameNavy: Navy
nameSilver: Silver
nameViolet: Violet
nameAquamarine: Aquamarine
nameFirebrick: Firebrick
nameKhaki: Khaki
nameIndigo: Indigo
nameEbony: Ebony
nameHoney: Honey
nameDenim: Denim
nameJade: Jade
nameUmber: Umber
nameQuartz: Quartz
nameXanthic: Xanthic
nameZinc: Zinc
nameBlack: Black
namePink: Pink
nameBrown: Brown
nameGrey: Grey
nameGold: Gold
nameTurquoise: Turquoise
nameSkyBlue: Sky Blue

# The terminal's menu
menuTitle: Menu
menuBack: Back to the round
menuNewRound: New round
dailyStays: A daily puzzle cannot be discarded. Resume it, and give up.
roundDiscarded: The round is discarded.
roundWillBeDiscarded: The round will be deleted, and will not count.
menuDiscard: Discard a round
menuWaiting: 'Waiting rounds ({count})'
menuDaily: 'Daily puzzle (streak: {streak})'
menuPresets: Presets
menuConfig: To change the rules for good, edit {file}
roleYouBreak: You guess the computer's secret
roleYouMake: The computer guesses yours
roleAdversary: Against the adversary, which dodges but never lies
roleTwoPeople: Two people
roleMatch: A match against the computer, swapping roles
roleMatchOfTwo: A match of two people, swapping roles
roleWatch: Watch the computer play itself

# Editions
ruleBlanks: A hole may stay empty; type _ for it.
ruleBlanksInGuesses: A hole may stay empty in a guess (type _), but not in the secret.
ruleAllListed: The secret and every guess come from a list.
ruleSecretListed: The secret comes from a list.
ruleEnglishWords: 'The words are English.'
secretHasBlank: The secret may not have an empty hole.
secretNotListed: That is not in the list of secrets.
guessNotListed: '{guess} is not in the list.'
noListedSecret: The rules allow no secret of the list. {reason}
listsRefuse: Its list has changed. {reason}
secretNowRefused: The round's secret is no longer legal. {reason}
rowNowRefused: The guess in row {row} is no longer legal. {reason}
listsGivePalette: The letters come from the lists.
listsGiveLength: 'The words of the lists all have one length.'
replyNotNumber: A reply is one number, from 0 to {count}.
inCommon: 'In common: {count}'
explainExactOnly: The reply says how many are in the right place, but not which.
explainTotalOnly: The reply says how many your guess has in common with the secret, in any place.
labelBlanks: blanks
labelBlanksInGuesses: blanks in guesses
labelSecretsFrom: secrets from {name}
labelGuessesFrom: guesses from {name}
labelAnyGuess: any guess
labelExactOnly: exact only
labelTotalOnly: total only
nameLetter: letter
nameBlank: Blank
nameCat: Cat
nameDog: Dog
nameFrog: Frog
nameLion: Lion
nameMouse: Mouse
namePig: Pig

# Hangman's clues, whole words and alphabets
helpWord: Guess the whole word (a wrong one is one miss)
usageWord: TEXT
helpClue: 'A clue: to the word, or to what the rows prove'
keysHangman: /word the whole word · /clue · /hint
clueIs: 'Clue: {clue}'
categoryIs: 'Category: {category}'
noClue: This word has no clue.
wordMissed: It is not {word}.
letterNotInAlphabet: "{letter} is not in this word's alphabet, so it costs nothing."
buttonClue: Clue
buttonWholeWord: Whole word
fieldCategory: Category
allCategories: All words
labelGerman: German
labelSpanish: Spanish
labelCategory: category {name}
labelAccentsApart: accents apart
labelLettersApart: '{name} apart'

# History, retries, puzzles and challenges
menuTraining: Training
menuHistory: History
menuEarlierDailies: An earlier daily puzzle
menuChallenge: Play a challenge
buttonPlayDay: Play that day
buttonShare: Challenge a friend
buttonCopyChallenge: Copy
buttonRetry: Retry from here
buttonBack: Go back
fieldCode: The challenge's code
helpRetry: Play on from just before that row, as practice
helpBack: Leave a retry, a puzzle or a past round
nothingToLeave: 'There is nothing to go back to. A round that you put away waits in the menu.'
usageRow: ROW
helpShare: Give the command that lets a friend play this round
typeRetry: /retry ROW plays on from there.
pressToGoBack: 'Press Enter to go back:'
typeBack: /back shows the round as you played it.
practice: Practice
playedOn: Played on {date}
retryStarts: Try another guess for row {row}. This is practice, and is not counted.
retryEnds: This is the round as you played it.
guessRated: '{guess}, {verdict}, skill {skill}, {count} left'
retryCompared: 'Now: {now}. Before: {before}.'
secretUnknown: The game was never told the secret.
pastWon: { one: 'won in {count} guess', other: 'won in {count} guesses' }
pastLost: { one: 'lost after {count} guess', other: 'lost after {count} guesses' }
pastNoBoard: no board
roundHasNoBoard: That round was kept without its board.
noSuchRound: 'There is no round {number}. Finished rounds: {count}.'
averageGuesses: Guesses per win
perfectAverage: Perfect play
skillOverTime: Skill in your latest rounds
forPuzzles: puzzles
puzzleOf: 'Puzzle: {level}'
puzzleGoal: Exactly one secret fits these rows. Which?
rulePuzzle: Deduce the secret from the given rows. You may answer as often as you like.
answerPrompt: 'Your answer:'
answerContradicts: 'That contradicts row {row}, whose reply would then be: {would}'
answerIsRow: That contradicts row {row}, which would then have won ({would}).
answerFitsButBarred: That fits every row, but it cannot be the secret, so it does not count. {reason}
puzzleFact: Place {place} holds {name}.
puzzleSolved:
  one: Right, with your first answer!
  other: Right, with answer {count}.
puzzleTally: 'Puzzles ({level}): {solved} of {played} solved, {atOnce} at once'
notADate: '{typed} is not a date. Write it as YYYY-MM-DD.'
dateInFuture: '{date} is still to come.'
challengeIs: 'Anyone can play this round with: {command}'
puzzleNotShared: 'A puzzle cannot be shared.'
shareComesLater: 'A round can be shared once it is over.'
dailyInvitation: 'Under the same rules, anyone can play this puzzle with: {command}'
dailyCommand: 'Anyone can play this puzzle with: {command}'
dailyNeedsLanguage: That puzzle has the words of another language. Choose {name} first.
challengeMistyped: That is not a challenge's code. Check it for a typo.
challengeNewer: That code is from a newer Mastermind.
challengeForOtherGame: That challenge is for {name}. Open it there.
challengeHasPlugIn: A challenge cannot carry these rules, because they need the plug-in {name}.
challengeHasLists: A challenge cannot carry these rules, because they have their own lists in codes or exclude.
