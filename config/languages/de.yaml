# German, model-translated from en.yaml, which explains the format.
locale: de

# The main messages
welcome: Willkommen bei Mastermind!
start: Los geht’s.
secretReady: Der Geheimcode steht. Kannst du ihn knacken?
guessPrompt: 'Versuch {number} von {guesses} (noch {left}):'
invalidGuess: '{reason}'
coloursCorrect: 'Richtige Farben: {count}'
positionsCorrect: 'An der richtigen Stelle: {count}'
win: 'Gewonnen! Versuch {number} hat den Code geknackt: {secret}.'
loss: Keine Versuche mehr, du hast verloren. Der Code war {secret}.
playAgain: Noch eine Runde (j/n)?
invalidAnswer: 'Bitte antworte mit j oder n:'
statistics: "Endstand\nGespielt: {played}\nGewonnen: {won}\nVerloren: {lost}\nSiegquote: {percent} %"
fieldLanguage: Sprache
secretUnreadable: Das ist keine Reihe aus diesen Stiften. Tippe sie noch einmal.
boundsSoFar: Bisher {best}, mindestens {least}.
lowerBound: Mindestens {least}.

# What is taken for yes and no, beside y, yes, n and no
yesWords: j, ja
noWords: n, nein

# Games and players
mastermind: Mastermind
hangman: Galgenraten
you: Du
computer: Computer
player1: Person 1
player2: Person 2
computer1: Computer 1
computer2: Computer 2
asAdversary: '{name}, ein Gegenspieler, der ausweicht, aber nie lügt'
mastermindSeats: 'Code: {maker}. Raten: {breaker}.'
hangmanSeats: 'Wort: {maker}. Raten: {breaker}.'
promptFor: '{name}: {prompt}'

# The rules
ruleGoal:
  one: Finde die geheime Reihe ({row}) in {count} Versuch.
  other: Finde die geheime Reihe ({row}) in höchstens {count} Versuchen.
nounCount:
  pegOne: '{count} Stift'
  peg: '{count} Stifte'
  digitOne: '{count} Ziffer'
  digit: '{count} Ziffern'
  symbolOne: '{count} Symbol'
  symbol: '{count} Symbole'
  letterOne: '{count} Buchstabe'
  letter: '{count} Buchstaben'
  other: '{count} × {noun}'
ruleRepeats:
  colour: Eine Farbe darf mehrmals vorkommen.
  digit: Eine Ziffer darf mehrmals vorkommen.
  symbol: Ein Symbol darf mehrmals vorkommen.
  letter: Ein Buchstabe darf mehrmals vorkommen.
  other: Wiederholungen ({noun}) sind erlaubt.
ruleNoRepeats:
  colour: Keine Farbe darf doppelt vorkommen.
  digit: Keine Ziffer darf doppelt vorkommen.
  symbol: Kein Symbol darf doppelt vorkommen.
  letter: Kein Buchstabe darf doppelt vorkommen.
  other: Wiederholungen ({noun}) sind nicht erlaubt.
ruleRepeatsInGuesses:
  colour: Im Code kommt keine Farbe doppelt vor, in deinen Versuchen darf sie es.
  digit: Im Code kommt keine Ziffer doppelt vor, in deinen Versuchen darf sie es.
  letter: In der Lösung kommt kein Buchstabe doppelt vor, in deinen Versuchen darf er es.
  other: Der Code hat keine Wiederholungen ({noun}), deine Versuche dürfen welche haben.
ruleNoLeadingZero: Der Code beginnt nie mit 0.
ruleExcluded: Der Code ist nie {codes}.
otherExcluded:
  one: '{count} weiterer ausgeschlossener Code'
  other: einer von {count} weiteren
ruleStrict: Jeder Versuch muss zu den bisherigen Antworten passen.
ruleHard: 'Schwerer Modus: Was am richtigen Platz ist, muss dort bleiben, und was woanders hingehört, muss wieder vorkommen.'
explainExact: '{label}: {noun} und Stelle stimmen.'
explainPartial: '{label}: {noun} stimmt, Stelle nicht.'
explainUnordered: Die Reihenfolge der Marken bedeutet nichts.
explainPositional: Jede Marke gehört zum Stift an derselben Stelle.
explainCounts:
  colour: Die Antwort sagt, wie viele Farben stimmen und wie viele davon an der richtigen Stelle stehen, aber nicht welche.
  other: Die Antwort sagt, wie oft {noun} stimmt und wie oft auch die Stelle, aber nicht wo.
legend:
  colour: 'Farben: {entries}'
  digit: 'Ziffern: {entries}'
  symbol: 'Symbole: {entries}'
  letter: 'Buchstaben: {entries}'
  other: '{noun}: {entries}'
howToType: 'Tippe eine Reihe so: {example}'
rulesFrom: 'Regeln: {source}'
editUsed: '{file} wurde geändert: {changes}.'
editUnderChoice: 'Für {keys} bleibt deine eigene Wahl.'
ownRulesBack: 'Deine eigenen Regeln gelten wieder: {changes}.'
editAfterMatch: '{file} wurde geändert. Diese Partie behält ihre Regeln bis zum Ende.'
editNotUsed: "Die Änderung ist nicht verwendbar, also bleiben die letzten gültigen Regeln.\n{reason}"
plugInNeedsRestart: '{file} wurde geändert. Neuer Code in einem Plug-in braucht einen Neustart.'
keyNeedsRestart: 'Eine Änderung von {key} braucht einen Neustart.'

# Mistakes in a row or a reply
unknownPeg:
  colour: '{typed} ist keine der Farben ({keys}).'
  digit: '{typed} ist keine der Ziffern ({keys}).'
  symbol: '{typed} ist keines der Symbole ({keys}).'
  letter: '{typed} ist keiner der Buchstaben ({keys}).'
  other: '{typed} steht nicht zur Wahl ({noun}: {keys}).'
checkSpelling: Falls du {name} meinst, prüfe die Schreibweise.
wrongLength:
  one: Eine Reihe braucht {count} Stift, diese hat {typed}.
  other: Eine Reihe braucht {count} Stifte, diese hat {typed}.
emptyRow:
  one: Eine Reihe braucht {count} Stift, diese hat keinen.
  other: Eine Reihe braucht {count} Stifte, diese hat keinen.
notInPalette: Stift {place} gehört nicht zur Auswahl.
secretStartsWithZero: Der Code darf nicht mit 0 beginnen.
secretExcluded: Die Regeln schließen diesen Code aus.
secretRepeats:
  colour: '{name} kommt doppelt vor, im Code ist jede Farbe nur einmal erlaubt.'
  digit: '{name} kommt doppelt vor, im Code ist jede Ziffer nur einmal erlaubt.'
  other: '{name} kommt doppelt vor, im Code sind Wiederholungen ({noun}) nicht erlaubt.'
secretRefused: Die Regeln schließen diesen Code aus. {rules}
guessRepeats:
  colour: '{name} kommt doppelt vor, im Versuch ist jede Farbe nur einmal erlaubt.'
  digit: '{name} kommt doppelt vor, im Versuch ist jede Ziffer nur einmal erlaubt.'
  other: '{name} kommt doppelt vor, im Versuch sind Wiederholungen ({noun}) nicht erlaubt.'
guessPlayed: Das hast du schon in Reihe {row} gespielt, es kann also nicht der Code sein.
guessDoesNotFit: 'Das kann nicht der Code sein: Es passt nicht zur Antwort in Reihe {row}.'
hardMustStay: '{name} muss auf Platz {place} bleiben.'
hardMustUse:
  one: 'Der Versuch muss {name} enthalten.'
  other: 'Der Versuch muss {name} {count}-mal enthalten.'
replyNotCounts: Eine Antwort besteht aus zwei Zahlen, erst Volltreffer, dann Halbtreffer, etwa 1,2.
replyTooHigh:
  one: Voll- und Halbtreffer ergeben zusammen mehr als den {count} Stift einer Reihe.
  other: Voll- und Halbtreffer ergeben zusammen mehr als die {count} Stifte einer Reihe.
replyNotPositions: 'Eine Antwort hat ein Zeichen je Stift: x (Volltreffer), o (Halbtreffer) oder . (keins). Auch g, y und b gehen.'

# A round of Mastermind
secretPrompt: '{name}, tippe den Code (er bleibt verdeckt):'
secretPromptAlone: 'Tippe deinen Code, oder drücke nur Enter und merke ihn dir:'
secretIs: 'Lösung: {secret}'
rowAndReply: 'Reihe {row}, {guess}: {reply}'
noGuessesYet: Noch keine Versuche.
guessesLeft:
  one: Noch {count} Versuch
  other: Noch {count} Versuche
rowTakenBack: Reihe {row} ist zurückgenommen.
nothingToUndo: Es gibt keine Reihe zum Zurücknehmen.
noSecretDrawn: 'Der Zufallsgenerator hat in {count} Ziehungen keinen gültigen Code geliefert. Der letzte wurde abgelehnt: {reason}'
codemakerRefused: Der Code des Codemakers ist ungültig. {reason}
scriptedSecretRefused: Der vorgegebene Code {typed} ist ungültig. {reason}
computerCannotGuess: Der Computer kann nicht raten. {reason}
computerBroke:
  one: Der Computer hat den Code mit {count} Versuch geknackt.
  other: Der Computer hat den Code mit {count} Versuchen geknackt.
playerBroke:
  one: '{name} hat den Code mit {count} Versuch geknackt.'
  other: '{name} hat den Code mit {count} Versuchen geknackt.'
codeHeldComputer: 'Der Code hat gehalten: Der Computer hat keine Versuche mehr.'
codeHeldPlayer: 'Der Code hat gehalten: {name} hat keine Versuche mehr.'
codeBroken:
  one: Der Code wurde mit {count} Versuch geknackt.
  other: Der Code wurde mit {count} Versuchen geknackt.
codeHeld: Der Code hat gehalten.
secretWas: Der Code war {secret}.
rowPutBack: Reihe {row} ist wiederhergestellt.
nothingToRedo: Es gibt keine Reihe zum Wiederherstellen.
rowPlayedBefore: 'Das hast du schon in Reihe {row} gespielt. Gib es noch einmal ab, um einen Versuch dafür zu nutzen.'
hintReplacedHeld:
  one: 'Der Tipp hat den gehaltenen Stift ersetzt.'
  other: 'Der Tipp hat {count} gehaltene Stifte ersetzt.'
notes: 'Gestrichen: {crossed}. Sicher: {certain}.'
untried: 'Nicht versucht'
possible:
  one: '{count} Code ist noch möglich.'
  other: '{count} Codes sind noch möglich.'
aboutPossible: Etwa {count} Codes sind noch möglich.

# Scoring the computer's guesses
replyPrompt: 'Deine Antwort (etwa {example}):'
computerGuess: 'Versuch {number} des Computers: {guess}'
toBeScored: 'Noch zu bewerten: {guess}'
scoreByCounts: 'Bewerte jeden Versuch mit zwei Zahlen: Stifte an der richtigen Stelle, dann richtige Stifte an der falschen.'
scoreByPositions: Bewerte jeden Stift mit x (Volltreffer), o (Halbtreffer) oder . (keins).
scoreByText: Bewerte jeden Versuch.
scoringCommands: /fix REIHE ANTWORT korrigiert eine frühere Antwort, /secret CODE prüft sie alle.
noSuchRow: Es gibt keine Reihe {row}.
rowCorrected: Reihe {row} ist korrigiert. Spätere Versuche bauten darauf auf und sind zurückgenommen.
rowInClash: Reihe {row}
noSecretFits:
  one: Kein Code passt zu {rows}.
  other: Kein Code passt zugleich zu {rows}.
repliesClash: '{clash} Korrigiere eine Antwort, oder nenne deinen Code, um die falsche zu finden.'
misScored: 'Reihe {row} hast du falsch bewertet: {guess} ergibt {right}, nicht {given}.'
repliesRight: Alle deine Antworten waren richtig.
gameScoresNow: Ab jetzt bewertet das Spiel.
checkCanBeUndone: 'Hast du dich beim Code vertippt, nimm das zurück.'
checkUndone: 'Die Prüfung ist zurückgenommen. Du bewertest wieder selbst.'

# Hints and the solver
hint:
  one: Versuche {guess}. {count} Code ist noch möglich, danach höchstens {worstCase}.
  other: Versuche {guess}. {count} Codes sind noch möglich, danach höchstens {worstCase}.
hintEstimated: Versuche {guess}. {count} Codes sind noch möglich, nach der ungünstigsten Antwort etwa {worstCase}.
hintAllEstimated: Versuche {guess}. Etwa {count} Codes sind noch möglich, nach der ungünstigsten Antwort etwa {worstCase}.
hintOnlySecret: 'Spiele {guess}: Nur dieser Code passt noch.'
hintCouldWin: Es könnte der Code sein.
hintCannotWin: Es kann nicht der Code sein, grenzt ihn aber ein.
hintSampled: Es ist der beste Versuch einer Stichprobe.
noLegalSecret: Die Regeln lassen keinen gültigen Code übrig.
noUsefulGuess: Die Regeln lassen keinen Versuch übrig, der weiterhilft.
noOptimalMove: In der Zeit ließ sich kein optimaler Zug beweisen. Wähle für dieses Brett eine andere Strategie.
tooLarge: 'Dieses Brett ist zu groß für {work}: Es hat {size} Codes, die Grenze liegt bei {limit}.'
overPower: über 10^{power}
forSolver: den Löser
forAdversary: den Gegenspieler
forReview: eine Rückschau
forOptimalPlay: optimales Spiel
forOptimalSearch: die optimale Suche
forLookahead: die Suche mit Vorausschau
forAnalysis: eine Analyse
thinking: Denke nach …
stopped: Abgebrochen.

# The review
typeReview: Mit /review siehst du, wie gut jeder Versuch war.
reviewComesLater: Die Rückschau gibt es nach der Runde.
nothingToReview: Es gibt keinen Versuch für eine Rückschau.
noReviewHere: 'Eine Rückschau gibt es nur für eine Runde Mastermind.'
roundSkill: 'Können in dieser Runde: {skill} von 100.'
verdictBest: optimal
verdictGood: gut
verdictWeak: schwach
verdictWasted: vertan
lessonNone: Kein Versuch war ein echter Fehler.
lesson: 'Reihe {row}: {reason}'
rowLostNothing: 'Reihe {row} war der beste Zug'
rowLostNothingAbout: Reihe {row} war geschätzt der beste Zug
rowLost: 'Reihe {row} kostete {lost} Versuche'
rowLostAbout: 'Reihe {row} kostete etwa {lost} Versuche'
rowLostChance: 'Reihe {row} vergab eine Siegchance'
werePossible:
  one: '{count} Code war möglich'
  other: '{count} Codes waren möglich'
aboutWerePossible: 'Etwa {count} Codes waren möglich'
yourRow: 'Deine'
bestRow: 'Beste'
guessesNeeded: im Schnitt {guesses} Versuche
guessesNeededAbout: im Schnitt etwa {guesses} Versuche
winsInTime: findet {count} von {all} rechtzeitig
replyCame:
  one: Die Antwort ließ {count} Code übrig.
  other: Die Antwort ließ {count} Codes übrig.
chartKey: 'Ein Balken je Antwort: so viele Codes bleiben. ▲ zeigt deine Antwort.'
ruledOutBy: '{guess} konnte nicht der Code sein: Reihe {row} hätte dann {would} ergeben, nicht {reply}.'
ruledOutByMarks: '{guess} konnte nicht der Code sein: Es passt nicht zu den Marken von Reihe {row}.'
goodProbe: Als Test war es trotzdem gut.
poorProbe: Auch als Test taugte es wenig.
replyProved: 'Die Antwort hat bewiesen: {facts}.'
factIs: Platz {place} ist {name}
factNotAt: '{name} steht nicht auf Platz {places}'
factOut:
  one: '{names} kommt nicht vor'
  other: '{names} kommen nicht vor'
factIn:
  one: '{names} kommt vor'
  other: '{names} kommen vor'
factAtLeast: '{name} kommt mindestens {count}-mal vor'
factAtMost:
  one: '{name} kommt höchstens einmal vor'
  other: '{name} kommt höchstens {count}-mal vor'
digitNamed: Ziffer {name}
rowsNamed:
  one: Reihe {rows}
  other: Reihen {rows}
placesNamed:
  one: Platz {places}
  other: Plätze {places}
stepNoMarks: 'Reihe {row} hat keine Marke, also gilt: {facts}.'
stepNoExact: 'Reihe {row} hat keine Marke „{exact}“, also gilt: {facts}.'
stepExactTaken:
  one: 'Die eine Marke „{exact}“ von Reihe {row} ist vergeben ({places}), also gilt: {facts}.'
  other: 'Die {count} Marken „{exact}“ von Reihe {row} sind vergeben ({places}), also gilt: {facts}.'
stepExactNeeded:
  one: 'Für die Marke „{exact}“ von Reihe {row} bleibt nur {places}, also gilt: {facts}.'
  other: 'Für die {count} Marken „{exact}“ von Reihe {row} bleiben nur {places}, also gilt: {facts}.'
stepNoPartial: 'Reihe {row} hat keine Marke „{partial}“, also gehört {name} an keinen anderen Platz: {facts}.'
stepNoPartialButIn: '{name} kommt vor, und Reihe {row} hat keine Marke „{partial}“, also gilt: {facts}.'
stepTooFewMarks:
  one: 'Reihe {row} hat {name} {pegs}-mal, aber nur {count} Marke, also gilt: {facts}.'
  other: 'Reihe {row} hat {name} {pegs}-mal, aber nur {count} Marken, also gilt: {facts}.'
stepMarksTaken:
  one: 'Die eine Marke von Reihe {row} gehört zu {names}, also gilt: {facts}.'
  other: 'Die {count} Marken von Reihe {row} gehören zu {names}, also gilt: {facts}.'
stepMarksPartlyTaken: 'Von den {count} Marken der Reihe {row} entfallen auf {names} schon {taken}, also gilt: {facts}.'
stepMarksNeeded:
  one: 'Reihe {row} hat eine Marke, und dafür bleibt nur {names}, also gilt: {facts}.'
  other: 'Reihe {row} hat {count} Marken, und dafür bleiben nur {names}, also gilt: {facts}.'
stepAllMarked: 'Jeder Stift in Reihe {row} hat eine Marke, also gilt: {facts}.'
pegsOfColour: '{count}× {name}'
stepOthersFallShort: 'Reihe {row} hat {count} Marken, und ohne {name} wären es höchstens {most}, also gilt: {facts}.'
stepMarkedExact: 'Reihe {row} markiert {names} mit „{exact}“, also gilt: {facts}.'
stepMarkedPartial: 'Reihe {row} markiert {name} mit „{partial}“, also gilt: {facts}.'
stepUnmarked: 'Reihe {row} hat keine Marke auf {anyOf}, also gilt: {facts}.'
stepMarkedOnce: 'Reihe {row} markiert {name} {count}-mal von {pegs}, also gilt: {facts}.'
stepOnlyPlaces: 'Nach {rows} bleibt für {name} kein anderer Platz, also gilt: {facts}.'
stepUsedUp: Nach {rows} ist {name} verbraucht ({places}) und steht nirgends sonst.
stepAllFound: Nach {rows} sind alle {count} Stifte bekannt ({names}), also kommt nichts anderes vor.
stepRestFallsShort: 'Nach {rows} füllt der Rest höchstens {most} der {count} Plätze, also gilt: {facts}.'
stepRowsDiffer:
  one: 'Reihe {row} hat {gained} statt {lost} wie Reihe {other} und bekommt {count} Marke mehr, also gilt: {facts}.'
  other: 'Reihe {row} hat {gained} statt {lost} wie Reihe {other} und bekommt {count} Marken mehr, also gilt: {facts}.'
stepSupposeIs: Wäre Platz {place} {name}, {failure}.
stepSupposeThen: 'Wäre Platz {place} {name}, folgte aus Reihe {first}: {bridge}, und Reihe {second} könnte nicht {reply} ergeben.'
stepOtherwiseThen: '{facts}: Sonst folgte aus Reihe {first}: {bridge}, und Reihe {second} könnte nicht {reply} ergeben.'
stepOtherwise: '{facts}: Wäre es anders, {failure}.'
failsToScore:
  one: könnte {rows} nicht {replies} ergeben
  other: könnten {rows} nicht zugleich stimmen
stepByList: 'Für jedes Wort der Liste, das passt ({rows}), gilt: {facts}.'
stepLeaves: Damit bleibt für Platz {place} nur {name}.
stepLeavesMore: 'Damit gilt: {facts}.'
stepNumber: Schritt {number} von {count}
soSecretIs: Der Code ist also {secret}.
clueLookAt: Sieh dir {rows} an. Was folgt daraus? Ein weiterer Hinweis zeigt es.
clueWrongNote:
  one: Deine Notiz „{facts}“ ist falsch, wie {rows} zeigt. Sie ist gelöscht.
  other: Deine Notiz „{facts}“ ist falsch, wie {rows} zeigen. Sie ist gelöscht.
clueNothingMore: Aus den Reihen folgt nichts weiter. Zeit für einen Versuch.
forDeduction: Erklärungen
notesByPlace: 'Nach Plätzen: {facts}.'
noSuchPlace: Es gibt keinen Platz {place}.
helpNot: Stifte für einen Platz ausschließen oder wieder zulassen
usageNot: PLATZ STIFTE
typeSolution: Mit /review siehst du den Lösungsweg.
rowAfterEnd: Die Runde war vor dieser Reihe vorbei.
badSecret: 'Der Code: {reason}'
possibleWere: 'Möglich: {secrets}.'
replyLeft: 'Nach der Antwort übrig: {secrets}.'
reasonOnlySecret: 'Nur {best} passte noch zu allen Antworten und hätte gewonnen.'
reasonLastGuess: 'Es war der letzte Versuch, und deine Reihe konnte nicht der Code sein. {best} schon.'
reasonChance: 'Deine Reihe findet {count} der {all} Codes rechtzeitig, {best} findet {other}.'
reasonLeavesMoreOnAverage: Deine Reihe lässt im Schnitt {count} Codes übrig, {best} nur {other}.
reasonCouldNotWin: '{best} hätte sofort gewinnen können, deine Reihe nicht.'
reasonFewerGroups: 'Deine Reihe teilt die Codes in {count} Gruppen, {best} in {other}.'
reasonHarder: 'Die Codes, die {best} übrig lässt, sind leichter zu unterscheiden.'
keysReview: '↑↓ Reihen · R ab dort neu'
buttonEarlierRow: 'Reihe davor'
buttonLaterRow: 'Reihe danach'

# solve and analyse
solveHowTo: Tippe die Antwort, die du bekommen hast, oder VERSUCH=ANTWORT, falls du anders gespielt hast. /undo nimmt eine Reihe zurück, /quit beendet.
solvePrompt: 'Reihe {row}:'
solveTryAgain: '{reason} Versuche es noch einmal, oder nimm mit /undo eine Reihe zurück.'
solved: 'Gelöst: Der Code ist {secret}.'
stillPossible: 'Noch möglich: {secrets}.'
onlyListed: 'Versuche {guess}: Nur dieser Code aus der Liste passt.'
unlistedFit:
  one: '{count} weiteres Wort passt auch, steht aber nicht in der Liste der Codes.'
  other: '{count} weitere Wörter passen auch, stehen aber nicht in der Liste der Codes.'
noListedFits: Kein Code aus der Liste passt, also geht es mit den erlaubten Versuchen weiter, die passen.
onlyKnownWord: 'Versuche {guess}: Kein anderes Wort der Listen passt.'
noKnownWordFits: Kein Wort der Listen passt zu diesen Reihen. Vielleicht fehlt ihnen der Code.
rowReadAsWin: 'Reihe {row} wurde als Sieg gelesen. Für eine Reihe ohne Treffer schreibe 0.'
notARow: '{typed} hat nicht die Form VERSUCH=ANTWORT, etwa RRGG=1,0.'
badRow: Reihe {row} ist nicht lesbar. {reason}
badOpening: Diese Eröffnung (--opening) ist nicht spielbar. {reason}
analysis:
  one: "{strategy} gegen {count} Code, Eröffnung {opening}\nVersuche insgesamt: {total}\nDurchschnitt: {average}\nSchlechtester Fall: {worst}\nGefundene Codes nach Zahl der Versuche:"
  other: "{strategy} gegen {count} Codes, Eröffnung {opening}\nVersuche insgesamt: {total}\nDurchschnitt: {average}\nSchlechtester Fall: {worst}\nGefundene Codes nach Zahl der Versuche:"
progress: '{percent} % nach {time}. Strg-C bricht ab.'
analysisStuck: '{strategy} findet nicht jeden Code: Die erlaubten Versuche reichen nicht, oder es braucht mehr als {count}.'
noStrategyWithin:
  one: Keine Strategie findet jeden Code mit {count} Versuch.
  other: Keine Strategie findet jeden Code in {count} Versuchen.
strategyNotWithin:
  one: '{strategy} findet nicht jeden Code mit {count} Versuch.'
  other: '{strategy} findet nicht jeden Code in {count} Versuchen.'
fromThatOpening: Das gilt für die angegebene Eröffnung.
underScoring: Bewertet wird mit {name}.
repliesTellNothing: Die Antworten von {name} unterscheiden keine zwei Codes, es gibt also nichts zu analysieren.
codebreakerFailed: Der Codebreaker {name} ist an {secret} gescheitert. {reason}
neverFinished: Er hatte den Code nach {count} Versuchen nicht gefunden und wurde gestoppt.
noTree: '{name} rät bei denselben Reihen verschieden und hat daher keinen Baum.'

# Hangman
hangmanHello: Willkommen beim Galgenraten!
hangmanGoal: Errate das versteckte Wort oder die Wendung, Buchstabe für Buchstabe.
hangmanMisses:
  one: Ein Buchstabe, der nicht vorkommt, ist ein Fehler. Nach {count} Fehler ist die Runde verloren.
  other: Ein Buchstabe, der nicht vorkommt, ist ein Fehler. Nach {count} Fehlern ist die Runde verloren.
wordPrompt: 'Tippe das Wort (es bleibt verdeckt):'
letterPrompt: 'Dein Buchstabe:'
showTheWord: Wort zeigen (j/n)?
wordNotSet: Das Wort steht noch nicht fest.
wordSoFar:
  one: 'Wort ({count} Buchstabe): {word}'
  other: 'Wort ({count} Buchstaben): {word}'
letterCount:
  one: '{count} Buchstabe'
  other: '{count} Buchstaben'
triedAndLeft: 'Versucht: {letters}. Fehler frei: {left}.'
noneTried: nichts
missedLabel: 'Daneben:'
missesLeftLabel: 'Fehler frei:'
computerTries: Der Computer versucht {letter}.
letterHit: Ja, {letter} kommt vor.
letterMissed: '{letter} kommt nicht vor.'
wordWas: Das Wort war {secret}.
youFoundWord:
  one: Gewonnen! Du hast das Wort mit {count} Fehler gefunden.
  other: Gewonnen! Du hast das Wort mit {count} Fehlern gefunden.
computerFoundWord:
  one: Der Computer hat das Wort mit {count} Fehler gefunden.
  other: Der Computer hat das Wort mit {count} Fehlern gefunden.
playerFoundWord:
  one: '{name} hat das Wort mit {count} Fehler gefunden.'
  other: '{name} hat das Wort mit {count} Fehlern gefunden.'
noMissesLeft: Kein Fehler mehr frei, du hast verloren.
wordHeldComputer: 'Das Wort hat gehalten: Der Computer hat keinen Fehler mehr frei.'
wordHeldPlayer: 'Das Wort hat gehalten: {name} hat keinen Fehler mehr frei.'
wordFound:
  one: Das Wort wurde mit {count} Fehler gefunden.
  other: Das Wort wurde mit {count} Fehlern gefunden.
wordHeld: Das Wort hat gehalten.
meaningIs: '{word}: {meaning}'
letterInWords: 'Versuche {letter}: Es steckt in {containing} der {count} passenden Wörter.'
letterInOnlyWord: 'Versuche {letter}: Es steckt im einzigen passenden Wort.'
letterBySpelling: 'Versuche {letter}: Kein Wort der Liste passt, aber neben den sichtbaren Buchstaben ist es am wahrscheinlichsten.'
noLetterTyped: Du hast nichts getippt. Tippe einen Buchstaben.
notALetter: '{typed} ist kein Buchstabe.'
oneLetterOnly: Rate einzelne Buchstaben, oder mit /word das ganze Wort.
letterTried: '{letter} hast du schon versucht.'
wordTooLong: Es ist länger als {count} Zeichen.
strayInWord: '{typed} kann nicht Teil eines Wortes sein.'
wordNeedsLetter: Ein Wort braucht mindestens einen Buchstaben.
notUnicode: '{file} ist nicht in Unicode und wurde als {encoding} gelesen. Falls Buchstaben falsch aussehen, speichere die Datei als UTF-8.'
wordsGuessed: '{file}: Die Wörter stammen aus Spalte {column}, ab Zeile {line}. Falls das nicht stimmt, beginne mit einer Kopfzeile, in der „Wort“ über den Wörtern steht.'
cluesGuessed: '{file}: Die Hinweise stammen aus Spalte {column}. Soll es eine andere sein, nenne sie „Hinweis“.'
linesJoined: '{file}: Anführungszeichen verbinden Zeile {line} mit dem Folgenden zu einem Eintrag.'
lineIsTitle: '{file}: Zeile {line} wurde als Titel gelesen und wird nicht gespielt.'
lineMayBeTitle: '{file}: Zeile {line} wurde als Wort gelesen. Falls sie ein Titel ist, setze # davor.'
dashIsInPhrase: '{file}: Zeile {line} wird samt Gedankenstrich gespielt. Für einen Hinweis schreibe Wort: Hinweis.'
numbersDropped: '{file}: Die Zahlen galten als Häufigkeiten und werden nicht gespielt. Um sie zu behalten, schreibe "Wort" in die erste Zeile und speichere die Datei als .csv.'
commaIsInPhrase: '{file}: Zeile {line} wird ganz gespielt, mit ihrem Komma. Für einen Hinweis schreibe Wort: Hinweis.'
commasPartWords: '{file}: Zeile {line} wird als mehrere Wörter gelesen. Für eine einzige Wendung setze sie in doppelte Anführungszeichen.'
lineSkipped: '{file}: Zeile {line} übersprungen. {reason}'
moreLinesSkipped:
  one: '{file}: {count} weitere Zeile übersprungen.'
  other: '{file}: {count} weitere Zeilen übersprungen.'
wordsGone: '{file} fehlt, daher nutzen Tipps und spätere Runden die eingebauten Wörter.'
gallowsEmpty: Der Galgen ist leer.
figureHas: 'Von der Figur am Galgen ist zu sehen: {parts}.'
figureHead: Kopf
figureBody: Rumpf
figureLeftArm: linker Arm
figureRightArm: rechter Arm
figureLeftLeg: linkes Bein
figureRightLeg: rechtes Bein
figureLeftHand: linke Hand
figureRightHand: rechte Hand
figureLeftFoot: linker Fuß
figureRightFoot: rechter Fuß
figureEyes: Augen
figureMouth: Mund

# Rounds and matches
roundNumber: Runde {number}
wonAndLost: '{won} gewonnen, {lost} verloren'
roundsWon: Gewonnene Runden. {scores}
wonMeansFound: Eine Runde gilt als gewonnen, wenn die Lösung gefunden wurde.
matchScore: Spielstand. {standing}.
matchWinner: 'Sieg: {name}.'
matchDrawn: Unentschieden.
roundPoints:
  one: '{name}: +{count} Punkt.'
  other: '{name}: +{count} Punkte.'
roundNeedsPair: Eine Seite war einmal öfter dran. Endet die Partie jetzt, zählt diese Runde nicht.
notInMatch: 'Das ist in einer Partie nicht erlaubt, weil es die Punkte ändern würde.'
hintsAreOff: Tipps sind in diesen Regeln ausgeschaltet.
undoIsOff: Zurücknehmen ist in diesen Regeln ausgeschaltet.
scoreIsFinal: 'Die Partie ist vorbei, und der Stand ist endgültig.'
lastRoundPlayed:
  one: Das war die letzte Runde.
  other: Das war die letzte von {count} Runden.
pressToLeave: Mit Enter beenden.
givenUp: Die Runde wurde aufgegeben.
givenUpEarly: Die Runde wurde vor dem ersten Versuch aufgegeben und zählt nicht.
leftCountsAsLost: Die verlassene Runde zählt als verloren.
ownSecretNext: In der nächsten Runde legst du die Lösung fest.
headlineSolved: Gelöst!
headlineUnsolved: Nicht gelöst
headlineWon: Gewonnen!
headlineLost: Verloren
headlineWinner: '{name} gewinnt!'
headlineSkipped: Runde übersprungen
playersCannotStart: '{reason} Nimm weniger Stifte oder Farben, oder andere Rollen.'
adversaryHasNoSecret: Der Gegenspieler legt sich auf keine Lösung fest und geht daher nicht mit {setting}.
notNowReady: 'Jetzt nicht: Es läuft noch keine Runde.'
notNowSecret: 'Jetzt nicht: Erst muss die Lösung feststehen.'
notNowGuess: 'Jetzt nicht: Die Runde wartet auf einen Versuch.'
notNowComputer: 'Jetzt nicht: Der Computer ist am Zug.'
notNowScore: 'Jetzt nicht: Erst muss der letzte Versuch bewertet werden.'
notNowOver: 'Jetzt nicht: Die Runde ist vorbei.'
notNowFinished: 'Jetzt nicht: Das Spiel ist beendet.'
notNowBusy: 'Jetzt nicht: Der letzte Zug läuft noch.'

# The daily puzzle
dailyOf: Tagesrätsel {date}
dailyFirst: Das ist das Rätsel vom {date}.
dailyAgain: Das ist das Rätsel vom {date}. Du hast es schon versucht, also ist dies eine Übung und zählt nicht.
firstTryWas: 'Dein erster Anlauf:'
dailyMovedOn: Das Rätsel ging in einem anderen Fenster weiter, daher wurde das nicht gespielt.
dailySeats: Das Tagesrätsel stellt der Computer, und du löst es. Wähle diese Rollen, oder lass --daily weg.
shareAssisted: '{score} (mit Hilfe)'
shareFound:
  one: gefunden mit {missed} von {count} Fehler
  other: gefunden mit {missed} von {count} Fehlern
shareNotFound: nicht gefunden
shareExact: voll
sharePartial: halb
shareNone: nichts
shareHit: Treffer
shareMiss: daneben
shareOnLeaving: Dein Ergebnis zum Teilen erscheint beim Beenden.

# Saved rounds
roundSaved: 'Die Runde ist gespeichert. Weiter geht es mit: {command}'
matchSaved: 'Die Partie ist gespeichert. Weiter geht es mit: {command}'
roundWaiting: 'Eine angefangene Runde wartet: --resume setzt sie fort.'
otherGameWaiting: 'Eine Runde des anderen Spiels wartet: {command}'
roundGoesOn: Die Runde geht weiter, wo du aufgehört hast.
nothingToResume: Es gibt keine Runde zum Fortsetzen.
nothingToResumeSoNew: Es gibt keine Runde zum Fortsetzen, hier ist eine neue.
resumeNeedsSaving: 'Speichern ist ausgeschaltet, also lässt sich keine Runde fortsetzen: Ihr Ergebnis ginge verloren.'
movesMade:
  one: '{count} Zug'
  other: '{count} Züge'
waitingMatch: Runde {round} einer Partie, Stand {first}:{second}
waitingSeats: '{breaker} gegen {maker}'
roundTaken: Diese Runde wurde gerade in einem anderen Fenster fortgesetzt.
roundInPlay: '{file} wird gerade von Prozess {process} gespielt.'
cannotResume: Die Runde in {file} bleibt erhalten, lässt sich aber jetzt nicht fortsetzen. {reason}
needsPlugIn: Sie braucht das Plug-in {name}, das {source} nicht lädt.
otherRulesNow: 'Sie wurde nach anderen Regeln gespielt als den jetzigen: {rules}.'
plugInsRefuse: 'Ihre Plug-ins lehnen sie jetzt ab: {reason}'
newerFormat: '{file} stammt von einer neueren Mastermind-Version und bleibt unangetastet. Installiere diese Version, um die Datei zu nutzen.'
cannotRead: '{file} ist nicht lesbar: {reason}.'
cannotSave: 'Speichern in {folder} geht nicht: {reason}.'
gameGoesOn: Das Spiel geht weiter, wird aber vielleicht nicht aufgezeichnet.
causeNoPermission: keine Berechtigung
causeDiskFull: der Datenträger ist voll
causeReadOnly: der Datenträger ist schreibgeschützt
repliesChanged: Ihr Feedback hat sich geändert und gäbe jetzt andere Antworten als damals.
damagedSave: Die gespeicherte Runde {file} ist beschädigt und wird übersprungen.
damagedRecords:
  one: 'Zeile {lines} von {file} ist beschädigt und wurde übersprungen.'
  other: '{count} beschädigte Zeilen von {file} übersprungen: {lines}.'

# Statistics
gameHasNoRounds: '{name}: noch keine beendeten Runden.'
tally: gespielt {played}, gewonnen {won}, verloren {lost} ({percent} %)
currentStreak: Aktuelle Serie
bestStreak: Beste Serie
dailyStreak: Tagesserie
bestTime: Bestzeit
noTime: keine
assisted: Mit Hilfe
seconds: '{seconds} s'
minutes: '{minutes} min {seconds} s'
winsByGuesses: Siege nach Zahl der Versuche
dataKeptIn: Die Daten liegen in {folder}

# The names of sets of rules
pegCount:
  one: '{count} Stift'
  other: '{count} Stifte'
colourCount: '{count} Farben'
digitCount: '{count} Ziffern'
guessCount:
  one: '{count} Versuch'
  other: '{count} Versuche'
missCount:
  one: '{count} Fehler'
  other: '{count} Fehler'
labelNoRepeats: ohne Wiederholungen
labelNoRepeatsInSecret: Code ohne Wiederholungen
labelNoLeadingZero: ohne führende Null
labelExcluded:
  one: '{count} Code ausgeschlossen'
  other: '{count} Codes ausgeschlossen'
labelPositional: Marke je Stift
labelStrict: streng
labelHardMode: schwerer Modus
labelCustom: eigene Regeln
labelOtherScoring: andere Wertung {name}
labelOtherRules: andere Regeln {name}
labelEasyWords: leichte Wörter
labelNormalWords: mittlere Wörter
labelHardWords: schwere Wörter
labelOwnWords: Wörter aus {name}
labelChallenges: 'Herausforderungen'
labelSetByPerson: von einer Person gestellt
labelAdversary: gegen den Gegenspieler

# Settings
presetConfig: Wie in der Konfigurationsdatei
presetClassic: 'Klassisch'
presetBeginner: 'Einsteiger'
presetUnique: 'Keine Farbe doppelt'
presetSuper: 'Super'
presetBullsAndCows: 'Bullen und Kühe'
presetMini: 'Mini'
presetKids: 'Kinder'
presetBagels: 'Bagels'
presetWords: 'Englische Wörter'
presetJotto: 'Jotto'
aboutKids: '3 verschiedene Tiere, jedes mit eigener Antwort'
aboutWords: 'ein Wort mit fünf Buchstaben, jeder mit eigener Antwort'
aboutJotto: 'ein Wort mit fünf Buchstaben, nach den gemeinsamen Buchstaben'
strategyFirstConsistent: 'Erster passender Code'
strategyKnuth: 'Knuth'
strategyMostParts: 'Meiste Gruppen'
strategyExpectedSize: 'Erwartete Größe'
strategyEntropy: 'Entropie'
strategyLookahead: Vorausschau
strategyOptimal: 'Optimal'
fieldPegs: Stifte
fieldColours: Farben
fieldGuesses: Versuche
fieldRepeats: Wiederholungen
fieldCodemaker: Code von
fieldCodebreaker: Es rät
fieldRoles: Rollen
fieldStrategy: Strategie
fieldHints: Tipps
fieldUndo: Zurücknehmen
fieldMisses: Fehler
fieldDifficulty: Schwierigkeit
fieldWordBy: Wort von
fieldGuesser: Es rät
repeatsAllowed: Erlaubt
repeatsBarred: Nicht erlaubt
repeatsInGuesses: Nur in Versuchen
rolesStay: Bleiben gleich
rolesSwap: Wechseln jede Runde
flagOn: An
flagOff: Aus
seatComputer: Computer
seatPerson: Mensch
seatAdversary: Gegenspieler
levelEasy: Leicht
levelNormal: Mittel
levelHard: Schwer
ownWordsHaveNoDifficulty: Deine eigene Liste wird ganz genutzt, egal bei welcher Schwierigkeit.
outOfRange: '{field}: Erlaubt sind {minimum} bis {maximum}.'
tooFewColours: Ohne Wiederholungen brauchen {count} Stifte mindestens {count} Farben. Nimm mehr Farben oder weniger Stifte, oder erlaube Wiederholungen.
languageAuto: Wie System oder Browser

# The terminal
typeHelp: Mit /help siehst du die Befehle.
helpHelp: Befehle auflisten
helpRules: Regeln noch einmal zeigen
helpBoard: Bisherige Züge auflisten
helpHint: Einen Tipp bekommen (zählt als Hilfe)
helpUndo: Eine Reihe zurücknehmen (zählt als Hilfe)
helpReview: Sehen, wie gut jeder Versuch war
helpFix: Eine frühere Antwort korrigieren
usageFix: REIHE ANTWORT
helpSecret: Deinen Code nennen. Wenn du bewertest, werden deine Antworten geprüft
usageSecret: CODE
helpCustom: Die Lösung der nächsten Runde selbst festlegen
helpNew: Neue Runde beginnen (nach dem ersten Versuch eine Niederlage)
helpGiveUp: Runde aufgeben (nach dem ersten Versuch eine Niederlage)
helpQuit: Spiel verlassen; eine offene Runde ist keine Niederlage
commandUnknown: Unbekannter Befehl {typed}. /help zeigt die Liste.
commandMistyped: Unbekannter Befehl {typed}. Meinst du {command}?
commandUsage: 'Tippe es so: {usage}'
commandNeedsSlash: 'Befehle beginnen mit einem Schrägstrich: Tippe {command}.'
lineTooLong: 'Die Zeile ist zu lang: Die Grenze liegt bei {size} KB.'
pressForMore: Weiter mit Enter.
moreAbove: '{count} weitere: /board'
helpMenu: Andere Regeln, Rollen, Spiele und Sprachen
helpDaily: Das Tagesrätsel spielen
helpStats: Deine Statistik zeigen
helpRedo: Eine zurückgenommene Reihe wiederherstellen
helpCross: Stifte streichen, oder die Notiz entfernen
helpCertain: Stifte als sicher markieren, oder die Notiz entfernen
usagePegs: STIFTE
helpCount: Die noch möglichen Codes zählen (gilt als Hilfe)
keysMenu: Esc Menü
keysHelp: '? Hilfe'
keysRow: ←↑↓→ Stifte · Leertaste halten · Bild↑ Reihe kopieren · -/+ Notizen · Tab Befehle
keysNotes: '←↑→↓ bewegen · Leertaste schließt aus · # fertig'
keyNotes: '# Notizen'
keyAgain: '{key} noch einmal'
keyReview: R Auswertung
keySolution: R Lösungsweg
keyLeave: '{key} beenden'
keysSteps: ↑↓ Schritte
helpHasRest: '? zeigt Regeln und Tasten.'
enterResumes: Eine Runde wartet. Mit Enter geht sie weiter.
keysList: ↑↓ oder Zahl · Enter wählen · Esc zurück
keyboardRows: QWERTZUIOPÜ ASDFGHJKLÖÄ YXCVBNMß
keysPage: Esc zurück
keysStop: Esc bricht ab
pressToGoOn: Weiter mit Enter.
chooseNumber: 'Tippe eine Zahl von 1 bis {count}, oder drücke nur Enter, um zurückzugehen:'
roundPutAway: Was du gespielt hast, ist gespeichert und wartet im Menü.

# The server
serverAt: Mastermind läuft unter {address}
serverHowToQuit: Beende es auf der Seite oder mit Strg-C.
noBrowser: Der Browser ließ sich nicht öffnen. Öffne die Adresse selbst.
stillThinking: Der Computer denkt noch nach, daher wurde das nicht gespielt.
gameMovedOn: Das Spiel war schon weiter, daher wurde das nicht gespielt.

# Before a round or a match ends, or is put away
areYouSure: Bist du sicher?
roundWillCountAsLost: Das beendet die Runde, und sie zählt als verloren.
dailyWillEnd: Das zeigt die Lösung und beendet den ersten Anlauf des Tages.
roundWillWait: Die laufende Runde wird beiseitegelegt und lässt sich fortsetzen. Sie zählt nicht als verloren.
roundWillBeLost: Die laufende Runde ist nicht gespeichert und geht verloren. Sie zählt nicht als Niederlage.
matchWillWait: Die Partie wird mit ihrem Spielstand beiseitegelegt und lässt sich fortsetzen.
matchWillBeLost: Die Partie ist nicht gespeichert, ihr Spielstand geht verloren.
matchWillEnd: Das beendet die Partie, und der Spielstand ist endgültig.
matchWillEndUnpaired: Das beendet die Partie. Eine Seite war einmal öfter dran, also zählt die letzte Runde nicht.

# The page
statisticsTitle: Statistik
regionPages: Seiten
regionStatus: Status
regionMessages: Meldungen
regionBoard: Brett
regionMove: Dein Zug
regionPalette: Auswahl
regionLetters: Buchstaben
regionGame: Spiel
buttonSubmit: Raten
buttonErase: Löschen
buttonHint: Tipp
buttonUndo: Zurück
buttonSetSecret: Code festlegen
buttonKeepInHead: Im Kopf behalten
buttonScore: Bewerten
buttonCheckReplies: Antworten prüfen
buttonCheck: Prüfen
buttonContinue: Weiter
buttonStop: Stopp
buttonPlayAgain: Noch einmal
buttonReview: Rückschau
buttonSolution: Lösungsweg
buttonEarlierStep: Voriger Schritt
buttonLaterStep: Nächster Schritt
noteCell: '{name} auf Platz {place}'
buttonCopy: Ergebnis kopieren
buttonCopyFirstTry: 'Erstes Ergebnis kopieren'
buttonCopied: Kopiert
buttonEndMatch: Partie beenden
buttonNewGame: Neues Spiel
buttonNewWord: Neues Wort
buttonOwnWord: Eigenes Wort
buttonSetWord: Wort festlegen
buttonShowWord: Wort zeigen
buttonGiveUp: Aufgeben
buttonDaily: Tagesrätsel
buttonResume: Fortsetzen
buttonDiscard: 'Verwerfen'
buttonSettings: Einstellungen
buttonStart: Starten
buttonCancel: Abbrechen
buttonClose: Schließen
buttonQuit: Beenden
fieldPreset: Variante
fieldForRow: Für Reihe
fieldReply: Antwort, etwa {example}
fieldExact: '{label} (richtige Stelle)'
fieldPartial: '{label} (falsche Stelle)'
markNeither: Keins
fieldYourSecret: Dein Code, etwa {example}
fieldWord: Wort oder Wendung
keyExact: '{label}: richtige Stelle'
keyPartial: '{label}: falsche Stelle'
theSecret: Der Code
theSecretCovered: Der Code, verdeckt
pegNumber: Stift {place}
slotSet: gesetzt
slotEmpty: leer
moreRows:
  one: und {count} weitere Reihe
  other: und {count} weitere Reihen
lastReply: 'Letzte Antwort: {reply}'
pegsStayCovered: '{name}, die Stifte bleiben verdeckt, während du sie wählst.'
computerWillBreak: Der Computer wird versuchen, ihn zu knacken.
computerIsBreaking: Der Computer knackt den Code.
computerPlays: Der Computer spielt {guess}.
scoreThisGuess: Bewerte diesen Versuch
adversaryDodges: Der Gegenspieler weicht aus, lügt aber nie.
missesLeft:
  one: Noch {count} Fehler frei
  other: Noch {count} Fehler frei
computerIsGuessing: Der Computer rät.
wordStaysHidden: Es bleibt beim Tippen verdeckt.
spokenSpace: Leerzeichen
spokenBlank: Lücke
skill: Können
luck: Glück
roundsWaiting:
  one: Eine angefangene Runde wartet
  other: '{count} angefangene Runden warten'
howToPlay: Spielanleitung
howToUseKeys: Tippe die Buchstaben oder wähle die Stifte aus. Enter gibt ab, die Rücktaste löscht, die Pfeile bewegen und ändern einen Stift, die Leertaste hält ihn für die nächste Reihe. Tipp, Zurück und Zählen gelten als Hilfe.
howToPickLetters: Tippe einen Buchstaben, oder wähle ihn auf dem Bildschirm.
howLeavingWorks: Nach dem ersten Versuch zählt eine neue Runde als Niederlage. Tagesrätsel, Einstellungen und Fortsetzen legen die Runde nur beiseite.
noRoundsYet: Noch keine beendeten Runden.
loading: 'Wird geladen …'
moreNotShown: '… und {count} weitere. Alle zeigt: {command}'
roundsPlayed:
  one: '{count} Runde gespielt, {won} gewonnen.'
  other: '{count} Runden gespielt, {won} gewonnen.'
tallyPlayed: Gespielt
tallyWon: Gewonnen
tallyLost: Verloren
tallyRate: Siegquote
percent: '{percent} %'
requestFailed: 'Der Server hat nicht geantwortet. Das Brett zeigt seinen letzten Stand.'
quitFailed: Beenden hat nicht geklappt, weil der Server nicht geantwortet hat.
copyFailed: Der Browser hat das Kopieren abgelehnt. Der Text steht auf der Seite und lässt sich von Hand kopieren.
serverGone: 'Der Spielserver läuft nicht mehr. Starte ihn neu mit: mastermind web'
keyNeeded: Dieser Adresse fehlt der Schlüssel. Öffne die ganze Adresse, die mastermind web im Terminal ausgegeben hat.
thanksForPlaying: Danke fürs Spielen
serverStopped: Der Server ist beendet. Du kannst diesen Tab schließen.
buttonHold: Halten
buttonNotes: Notizen
buttonCount: Zählen
buttonRedo: Vor
slotHeld: für die nächste Reihe gehalten
noteCrossed: gestrichen
noteCertain: sicher
howToNote: Wähle einen Stift, um ihn zu streichen, noch einmal für „sicher“ und noch einmal zum Entfernen.

# A preset's messages. One that a config holds word for word follows the language.
bullsAndCowsWelcome: Willkommen bei Bullen und Kühe!
beginnerWelcome: WILLKOMMEN BEI MASTERMIND
beginnerStart: LOS GEHT’S!
beginnerSecretReady: Gut, ich habe meinen Geheimcode gewählt. Versuche, ihn zu erraten.
beginnerGuessPrompt: 'Gib Versuch {number} ein (z. B. {example}):'
beginnerInvalidGuess: "Bitte gib einen Versuch mit der richtigen Länge und gültigen Farben ein\n{reason}"
beginnerColoursCorrect:
  one: Du hast {count} Farbe richtig
  other: Du hast {count} Farben richtig
beginnerPositionsCorrect:
  one: '{count} steht an der richtigen Stelle'
  other: '{count} stehen an der richtigen Stelle'
beginnerWin: Richtig! Du gewinnst diese Runde. Wetten, das schaffst du nicht noch einmal?
beginnerLoss: Keine Versuche mehr, leider verloren. Mein Code war {secret}
beginnerPlayAgain: Noch eine Runde (J/N)?
beginnerInvalidAnswer: 'Bitte gib eine gültige Antwort ein (J/N):'
beginnerStatistics: "DEIN ENDSTAND:\nGespielte Runden: {played}\nGewonnen: {won} Verloren: {lost}\nSiegquote: {percent} %"

# Names that a config gives in English. The first is shown; others after a comma get the same shade.
nameColour: Farbe
nameDigit: Ziffer
nameSymbol: Symbol
namePeg: Stift
nameSavedRound: die gespeicherte Runde
nameNoPegs: Keine Treffer
nameBulls: Bullen
nameCows: Kühe
nameNothing: Nichts
nameRed: Rot
nameGreen: Grün
nameBlue: Blau
nameYellow: Gelb
nameOrange: Orange
namePurple: Lila, Purpur
nameCyan: Cyan
nameWhite: Weiß
nameMagenta: Magenta
nameTeal: Petrol, Blaugrün
nameLime: Hellgrün, Limette
nameNavy: Dunkelblau, Marine
nameSilver: Silber
nameViolet: Violett, Flieder
nameAquamarine: Aquamarin
nameFirebrick: Ziegelrot, Dunkelrot
nameKhaki: Khaki
nameIndigo: Indigo
nameEbony: Ebenholz
nameHoney: Honig
nameDenim: Jeansblau
nameJade: Jade, Dunkelgrün
nameUmber: Umbra
nameQuartz: Quarz
nameXanthic: Hellgelb
nameZinc: Zink
nameBlack: Schwarz
namePink: Rosa
nameBrown: Braun
nameGrey: Grau
nameGold: Gold
nameTurquoise: Türkis
nameSkyBlue: Hellblau, Himmelblau

# The terminal's menu
menuTitle: Menü
menuBack: Zurück zur Runde
menuNewRound: Neue Runde
dailyStays: Ein Tagesrätsel lässt sich nicht verwerfen. Setze es fort und gib auf.
roundDiscarded: Die Runde ist verworfen.
roundWillBeDiscarded: Die Runde wird gelöscht und zählt nicht.
menuDiscard: Eine Runde verwerfen
menuWaiting: 'Wartende Runden ({count})'
menuDaily: 'Tagesrätsel (Serie: {streak})'
menuPresets: Varianten
menuConfig: Dauerhaft änderst du die Regeln in {file}
roleYouBreak: Du rätst die Lösung des Computers
roleYouMake: Der Computer rät deine
roleAdversary: Gegen den Gegenspieler, der ausweicht, aber nie lügt
roleTwoPeople: Zu zweit
roleMatch: Eine Partie gegen den Computer, mit Rollenwechsel
roleMatchOfTwo: Eine Partie zu zweit, mit Rollenwechsel
roleWatch: Dem Computer zuschauen

# Editions
ruleBlanks: Ein Loch darf leer bleiben; tippe dafür _.
ruleBlanksInGuesses: In einem Versuch darf ein Loch leer bleiben (tippe _), im Code nicht.
ruleAllListed: Die Lösung und jeder Versuch stammen aus einer Liste.
ruleSecretListed: Die Lösung stammt aus einer Liste.
ruleEnglishWords: 'Die Wörter sind englisch.'
secretHasBlank: Im Code darf kein Loch leer sein.
secretNotListed: Das steht nicht in der Liste der Lösungen.
guessNotListed: '{guess} steht nicht in der Liste.'
noListedSecret: Die Regeln erlauben keine Lösung aus der Liste. {reason}
listsRefuse: Ihre Liste hat sich geändert. {reason}
secretNowRefused: Der Code der Runde ist nicht mehr erlaubt. {reason}
rowNowRefused: Der Versuch in Reihe {row} ist nicht mehr erlaubt. {reason}
listsGivePalette: Die Buchstaben kommen aus den Listen.
listsGiveLength: 'Die Wörter der Listen sind alle gleich lang.'
replyNotNumber: Eine Antwort ist eine Zahl von 0 bis {count}.
inCommon: 'Gemeinsam: {count}'
explainExactOnly: Die Antwort sagt, wie viele an der richtigen Stelle stehen, aber nicht welche.
explainTotalOnly: Die Antwort sagt, wie viele dein Versuch mit der Lösung gemeinsam hat, egal an welcher Stelle.
labelBlanks: mit Lücken
labelBlanksInGuesses: Lücken nur in Versuchen
labelSecretsFrom: Lösungen aus {name}
labelGuessesFrom: Versuche aus {name}
labelAnyGuess: jeder Versuch erlaubt
labelExactOnly: nur Volltreffer
labelTotalOnly: nur die Summe
nameLetter: Buchstabe
nameBlank: Leer
nameCat: Katze
nameDog: Hund
nameFrog: Frosch
nameLion: Löwe
nameMouse: Maus
namePig: Schwein

# Hangman's clues, whole words and alphabets
helpWord: Das ganze Wort raten (ein falsches ist ein Fehler)
usageWord: TEXT
helpClue: 'Ein Hinweis: zum Wort oder dazu, was die Reihen beweisen'
keysHangman: /word ganzes Wort · /clue Hinweis · /hint Tipp
clueIs: 'Hinweis: {clue}'
categoryIs: 'Kategorie: {category}'
noClue: Zu diesem Wort gibt es keinen Hinweis.
wordMissed: Es ist nicht {word}.
letterNotInAlphabet: '{letter} gehört nicht zum Alphabet dieses Wortes und kostet nichts.'
buttonClue: Hinweis
buttonWholeWord: Ganzes Wort
fieldCategory: Kategorie
allCategories: Alle Wörter
labelGerman: Deutsch
labelSpanish: Spanisch
labelCategory: Kategorie {name}
labelAccentsApart: Akzente zählen
labelLettersApart: '{name} eigenständig'

# History, retries, puzzles and challenges
menuTraining: Training
menuHistory: Verlauf
menuEarlierDailies: Ein früheres Tagesrätsel
menuChallenge: Herausforderung annehmen
buttonPlayDay: Diesen Tag spielen
buttonShare: Jemanden herausfordern
buttonCopyChallenge: Kopieren
buttonRetry: Ab hier neu versuchen
buttonBack: Zurückgehen
fieldCode: Code der Herausforderung
helpRetry: Vor dieser Reihe neu ansetzen, zur Übung
helpBack: Eine Übung, eine Denkaufgabe oder eine frühere Runde verlassen
nothingToLeave: 'Es gibt nichts, wohin es zurückgeht. Eine weggelegte Runde wartet im Menü.'
usageRow: REIHE
helpShare: Den Befehl zeigen, mit dem andere diese Runde spielen
typeRetry: /retry REIHE setzt dort neu an.
pressToGoBack: 'Zurück mit Enter:'
typeBack: /back zeigt die Runde, wie du sie gespielt hast.
practice: Übung
playedOn: Gespielt am {date}
retryStarts: Versuche in Reihe {row} etwas anderes. Das ist eine Übung und zählt nicht.
retryEnds: Das ist die Runde, wie du sie gespielt hast.
guessRated: '{guess}, {verdict}, Können {skill}, {count} übrig'
retryCompared: 'Jetzt: {now}. Vorher: {before}.'
secretUnknown: Das Spiel kennt den Code nicht.
pastWon: { one: 'gewonnen in {count} Versuch', other: 'gewonnen in {count} Versuchen' }
pastLost: { one: 'verloren nach {count} Versuch', other: 'verloren nach {count} Versuchen' }
pastNoBoard: ohne Brett
roundHasNoBoard: Diese Runde wurde ohne ihr Brett gespeichert.
noSuchRound: 'Es gibt keine Runde {number}. Beendete Runden: {count}.'
averageGuesses: Versuche je Sieg
perfectAverage: Perfektes Spiel
skillOverTime: Können in deinen letzten Runden
forPuzzles: Denkaufgaben
puzzleOf: 'Denkaufgabe: {level}'
puzzleGoal: Genau ein Code passt zu diesen Reihen. Welcher?
rulePuzzle: Schließe aus den vorgegebenen Reihen auf den Code. Du darfst beliebig oft antworten.
answerPrompt: 'Deine Lösung:'
answerContradicts: 'Das widerspricht Reihe {row}, deren Antwort dann wäre: {would}'
answerIsRow: Das widerspricht Reihe {row}, die dann gewonnen hätte ({would}).
answerFitsButBarred: Das passt zu allen Reihen, kann aber nicht der Code sein und zählt daher nicht. {reason}
puzzleFact: An Stelle {place} steht {name}.
puzzleSolved:
  one: Richtig, gleich beim ersten Mal!
  other: Richtig, im {count}. Anlauf.
puzzleTally: 'Denkaufgaben ({level}): {solved} von {played} gelöst, {atOnce} auf Anhieb'
notADate: '{typed} ist kein Datum. Schreibe JJJJ-MM-TT.'
dateInFuture: Der {date} kommt erst noch.
challengeIs: 'Diese Runde zum Nachspielen: {command}'
puzzleNotShared: 'Eine Denkaufgabe lässt sich nicht teilen.'
shareComesLater: 'Eine Runde lässt sich teilen, sobald sie vorbei ist.'
dailyInvitation: 'Mit denselben Regeln können alle dieses Rätsel so spielen: {command}'
dailyCommand: 'Dieses Rätsel können alle so spielen: {command}'
dailyNeedsLanguage: Dieses Rätsel hat die Wörter einer anderen Sprache. Wähle zuerst {name}.
challengeMistyped: Das ist kein Code einer Herausforderung. Prüfe ihn auf Tippfehler.
challengeNewer: Dieser Code stammt aus einem neueren Mastermind.
challengeForOtherGame: Diese Herausforderung ist für {name}. Öffne sie dort.
challengeHasPlugIn: Eine Herausforderung kann diese Regeln nicht tragen, weil sie das Plug-in {name} brauchen.
challengeHasLists: Eine Herausforderung kann diese Regeln nicht tragen, weil sie eigene Listen in codes oder exclude haben.
