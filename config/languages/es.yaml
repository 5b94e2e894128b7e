# Spanish, model-translated from en.yaml, which explains the format.
locale: es

# The main messages
welcome: ¡Te damos la bienvenida a Mastermind!
start: ¡A jugar!
secretReady: El código secreto está listo. ¿Puedes descifrarlo?
guessPrompt: 'Intento {number} de {guesses} (restantes: {left}):'
invalidGuess: '{reason}'
coloursCorrect: 'Colores acertados: {count}'
positionsCorrect: 'En la posición correcta: {count}'
win: '¡Has ganado! El intento {number} descifró el código: {secret}.'
loss: 'No quedan intentos: has perdido. El código era {secret}.'
playAgain: ¿Otra ronda (s/n)?
invalidAnswer: 'Responde s o n:'
statistics: "Estadísticas finales\nJugadas: {played}\nGanadas: {won}\nPerdidas: {lost}\nVictorias: {percent} %"
fieldLanguage: Idioma
secretUnreadable: Eso no es una fila de estas fichas. Escríbela otra vez.
boundsSoFar: Mejor {best}, mínimo {least}.
lowerBound: Mínimo {least}.

# What is taken for yes and no, beside y, yes, n and no
yesWords: s, sí, si
noWords: n, no

# Games and players
mastermind: Mastermind
hangman: Ahorcado
you: Tú
computer: Ordenador
player1: Jugador 1
player2: Jugador 2
computer1: Ordenador 1
computer2: Ordenador 2
asAdversary: '{name}, un adversario que esquiva pero nunca miente'
mastermindSeats: 'Crea el código: {maker}. Lo descifra: {breaker}.'
hangmanSeats: 'Elige la palabra: {maker}. La adivina: {breaker}.'
promptFor: '{name}: {prompt}'

# The rules
ruleGoal:
  one: Descubre la fila secreta de {row} en {count} intento.
  other: Descubre la fila secreta de {row} en {count} intentos como máximo.
nounCount:
  pegOne: '{count} ficha'
  peg: '{count} fichas'
  digitOne: '{count} cifra'
  digit: '{count} cifras'
  symbolOne: '{count} símbolo'
  symbol: '{count} símbolos'
  letterOne: '{count} letra'
  letter: '{count} letras'
  other: '{count} × {noun}'
ruleRepeats:
  colour: Un color puede aparecer más de una vez.
  digit: Una cifra puede aparecer más de una vez.
  letter: Una letra puede aparecer más de una vez.
  other: Cada {noun} puede aparecer más de una vez.
ruleNoRepeats: Cada {noun} puede aparecer una sola vez.
ruleRepeatsInGuesses: En el código, cada {noun} aparece una sola vez, pero tus intentos pueden tener repeticiones.
ruleNoLeadingZero: El código nunca empieza por 0.
ruleExcluded: El código nunca es {codes}.
otherExcluded:
  one: '{count} código excluido más'
  other: uno de otros {count} excluidos
ruleStrict: Cada intento debe encajar con las respuestas anteriores.
ruleHard: 'Modo difícil: lo que está en su sitio debe seguir ahí, y lo que va en otro debe usarse de nuevo.'
explainExact: '{label}: aciertas {noun} y posición.'
explainPartial: '{label}: aciertas {noun}, pero no posición.'
explainUnordered: El orden de las marcas no significa nada.
explainPositional: Cada marca corresponde a la ficha de su misma posición.
explainCounts:
  colour: La respuesta dice cuántos colores aciertas y cuántos están en su sitio, pero no cuáles.
  other: La respuesta dice cuántas veces aciertas {noun} y cuántas también la posición, pero no dónde.
legend:
  colour: 'Colores: {entries}'
  digit: 'Cifras: {entries}'
  symbol: 'Símbolos: {entries}'
  letter: 'Letras: {entries}'
  other: '{noun}: {entries}'
howToType: 'Escribe una fila así: {example}'
rulesFrom: 'Reglas: {source}'
editUsed: '{file} ha cambiado: {changes}.'
editUnderChoice: 'Se mantiene tu elección para {keys}.'
ownRulesBack: 'Vuelven tus propias reglas: {changes}.'
editAfterMatch: '{file} ha cambiado. Esta partida mantiene sus reglas hasta el final.'
editNotUsed: "El cambio no se puede usar, así que siguen las últimas reglas válidas.\n{reason}"
plugInNeedsRestart: '{file} ha cambiado. El código nuevo de un complemento requiere reiniciar.'
keyNeedsRestart: 'Un cambio de {key} requiere reiniciar.'

# Mistakes in a row or a reply
unknownPeg:
  colour: '{typed} no es ninguno de los colores ({keys}).'
  digit: '{typed} no es ninguna de las cifras ({keys}).'
  letter: '{typed} no es ninguna de las letras ({keys}).'
  other: '{typed} no vale como {noun} ({keys}).'
checkSpelling: Si querías decir {name}, revisa cómo lo has escrito.
wrongLength:
  one: Una fila necesita {count} ficha, y esa tiene {typed}.
  other: Una fila necesita {count} fichas, y esa tiene {typed}.
emptyRow:
  one: Una fila necesita {count} ficha, y esa no tiene ninguna.
  other: Una fila necesita {count} fichas, y esa no tiene ninguna.
notInPalette: La ficha {place} no está en la paleta.
secretStartsWithZero: El código no puede empezar por 0.
secretExcluded: Las reglas excluyen ese código como secreto.
secretRepeats: '{name} se repite, y el código solo puede usar cada {noun} una vez.'
secretRefused: Las reglas excluyen ese código. {rules}
guessRepeats: '{name} se repite, y un intento solo puede usar cada {noun} una vez.'
guessPlayed: Ya lo jugaste en la fila {row}, así que no puede ser el código.
guessDoesNotFit: 'Ese no puede ser el código: no encaja con la respuesta de la fila {row}.'
hardMustStay: '{name} debe seguir en la posición {place}.'
hardMustUse:
  one: 'El intento debe usar {name}.'
  other: 'El intento debe usar {name} {count} veces.'
replyNotCounts: Una respuesta son dos números, primero exactas y luego parciales, como 1,2.
replyTooHigh:
  one: Exactas y parciales suman más que la fila, que tiene {count} ficha.
  other: Exactas y parciales suman más que las {count} fichas de una fila.
replyNotPositions: 'Una respuesta lleva un signo por ficha: x (exacta), o (parcial) o . (ninguna). También valen g, y, b.'

# A round of Mastermind
secretPrompt: '{name}, escribe el código (no se verá):'
secretPromptAlone: 'Escribe tu código, o pulsa Intro para guardarlo en la cabeza:'
secretIs: 'Secreto: {secret}'
rowAndReply: 'Fila {row}, {guess}: {reply}'
noGuessesYet: Aún no hay intentos.
guessesLeft:
  one: Queda {count} intento
  other: Quedan {count} intentos
rowTakenBack: Se ha retirado la fila {row}.
nothingToUndo: No hay ninguna fila que retirar.
noSecretDrawn: 'El generador aleatorio no dio ningún código válido en {count} sorteos. El último se rechazó: {reason}'
codemakerRefused: El código del Codemaker no es válido. {reason}
scriptedSecretRefused: El código fijado {typed} no es válido. {reason}
computerCannotGuess: El ordenador no puede jugar. {reason}
computerBroke:
  one: El ordenador descifró el código en {count} intento.
  other: El ordenador descifró el código en {count} intentos.
playerBroke:
  one: '{name} descifró el código en {count} intento.'
  other: '{name} descifró el código en {count} intentos.'
codeHeldComputer: 'El código resistió: el ordenador se quedó sin intentos.'
codeHeldPlayer: 'El código resistió: {name} se quedó sin intentos.'
codeBroken:
  one: El código se descifró en {count} intento.
  other: El código se descifró en {count} intentos.
codeHeld: El código resistió.
secretWas: El código era {secret}.
rowPutBack: Se ha repuesto la fila {row}.
nothingToRedo: No hay ninguna fila que reponer.
rowPlayedBefore: 'Ya jugaste eso en la fila {row}. Envíalo otra vez para gastar un intento.'
hintReplacedHeld:
  one: 'La pista ha sustituido la ficha que tenías fijada.'
  other: 'La pista ha sustituido {count} fichas que tenías fijadas.'
notes: 'Tachado: {crossed}. Seguro: {certain}.'
untried: 'Sin probar'
possible:
  one: Aún es posible {count} código.
  other: Aún son posibles {count} códigos.
aboutPossible: Aún son posibles unos {count} códigos.

# Scoring the computer's guesses
replyPrompt: 'Tu respuesta (como {example}):'
computerGuess: 'Intento {number} del ordenador: {guess}'
toBeScored: 'Por puntuar: {guess}'
scoreByCounts: 'Puntúa cada intento con dos números: fichas en su sitio y fichas correctas fuera de sitio.'
scoreByPositions: Puntúa cada ficha con x (exacta), o (parcial) o . (ninguna).
scoreByText: Puntúa cada intento.
scoringCommands: /fix FILA RESPUESTA corrige una respuesta anterior, y /secret CÓDIGO las comprueba todas.
noSuchRow: No hay fila {row}.
rowCorrected: Fila {row} corregida. Los intentos posteriores se basaban en ella y se retiran.
rowInClash: la fila {row}
noSecretFits:
  one: Ningún código encaja con {rows}.
  other: Ningún código encaja a la vez con {rows}.
repliesClash: '{clash} Corrige una respuesta, o di tu código para ver cuál está mal.'
misScored: 'Puntuaste mal la fila {row}: {guess} vale {right}, no {given}.'
repliesRight: Todas tus respuestas eran correctas.
gameScoresNow: A partir de ahora puntúa el juego.
checkCanBeUndone: 'Si escribiste mal el código, deshaz esto.'
checkUndone: 'Se ha retirado la comprobación. Vuelves a puntuar tú.'

# Hints and the solver
hint:
  one: Prueba {guess}. Queda {count} código posible; después, {worstCase} como máximo.
  other: Prueba {guess}. Quedan {count} códigos posibles; después, {worstCase} como máximo.
hintEstimated: Prueba {guess}. Quedan {count} códigos posibles; con la peor respuesta, unos {worstCase}.
hintAllEstimated: Prueba {guess}. Quedan unos {count} códigos posibles; con la peor respuesta, unos {worstCase}.
hintOnlySecret: 'Juega {guess}: es el único código que encaja.'
hintCouldWin: Podría ser el código.
hintCannotWin: No puede ser el código, pero reduce las opciones.
hintSampled: Es el mejor de una muestra de intentos.
noLegalSecret: Las reglas no dejan ningún código válido.
noUsefulGuess: Las reglas no dejan ningún intento que ayude.
noOptimalMove: No dio tiempo a demostrar una jugada óptima. Para este tablero, elige otra estrategia.
tooLarge: 'Este tablero es demasiado grande para {work}: tiene {size} códigos y el límite es {limit}.'
overPower: más de 10^{power}
forSolver: el solucionador
forAdversary: el adversario
forReview: un repaso
forOptimalPlay: el juego óptimo
forOptimalSearch: la búsqueda óptima
forLookahead: la búsqueda con anticipación
forAnalysis: un análisis
thinking: Pensando…
stopped: Detenido.

# The review
typeReview: Escribe /review para ver qué tal fue cada intento.
reviewComesLater: El repaso llega al acabar la ronda.
nothingToReview: No hay ningún intento que repasar.
noReviewHere: 'Solo una ronda de Mastermind tiene repaso.'
roundSkill: 'Habilidad en esta ronda: {skill} de 100.'
verdictBest: óptima
verdictGood: buena
verdictWeak: floja
verdictWasted: perdida
lessonNone: Ningún intento fue un error de verdad.
lesson: 'Fila {row}: {reason}'
rowLostNothing: 'La fila {row} fue la mejor jugada'
rowLostNothingAbout: La fila {row} fue la mejor jugada, según una estimación
rowLost: 'La fila {row} perdió {lost} intentos'
rowLostAbout: 'La fila {row} perdió unos {lost} intentos'
rowLostChance: 'La fila {row} perdió una ocasión de ganar'
werePossible:
  one: '{count} código era posible'
  other: '{count} códigos eran posibles'
aboutWerePossible: 'Unos {count} códigos eran posibles'
yourRow: 'Tuya'
bestRow: 'Mejor'
guessesNeeded: '{guesses} intentos de media'
guessesNeededAbout: unos {guesses} intentos de media
winsInTime: encuentra {count} de {all} a tiempo
replyCame:
  one: La respuesta dejó {count} código.
  other: La respuesta dejó {count} códigos.
chartKey: 'Una barra por respuesta: los códigos que deja. ▲ marca la que recibiste.'
ruledOutBy: '{guess} no podía ser el código: la fila {row} habría dado {would}, no {reply}.'
ruledOutByMarks: '{guess} no podía ser el código: no encaja con las marcas de la fila {row}.'
goodProbe: Aun así, fue un buen sondeo.
poorProbe: Tampoco fue un buen sondeo.
replyProved: La respuesta demostró que {facts}.
factIs: la posición {place} es {name}
factNotAt: '{name} no está en la posición {places}'
factOut:
  one: '{names} no está en el código'
  other: '{names} no están en el código'
factIn:
  one: '{names} está en el código'
  other: '{names} están en el código'
factAtLeast: '{name} aparece al menos {count} veces'
factAtMost:
  one: '{name} aparece como mucho una vez'
  other: '{name} aparece como mucho {count} veces'
digitNamed: el dígito {name}
rowsNamed:
  one: la fila {rows}
  other: las filas {rows}
placesNamed:
  one: la posición {places}
  other: las posiciones {places}
stepNoMarks: La fila {row} no tiene marcas, así que {facts}.
stepNoExact: La fila {row} no tiene marcas «{exact}», así que {facts}.
stepExactTaken:
  one: La única marca «{exact}» de la fila {row} ya tiene dueño ({places}), así que {facts}.
  other: Las {count} marcas «{exact}» de la fila {row} ya tienen dueño ({places}), así que {facts}.
stepExactNeeded:
  one: Solo {places} puede dar la marca «{exact}» de la fila {row}, así que {facts}.
  other: Solo {places} pueden dar las {count} marcas «{exact}» de la fila {row}, así que {facts}.
stepNoPartial: 'La fila {row} no tiene marcas «{partial}», así que {name} no va en otro sitio: {facts}.'
stepNoPartialButIn: '{name} está en el código y la fila {row} no tiene marcas «{partial}», así que {facts}.'
stepTooFewMarks:
  one: La fila {row} tiene {name} {pegs} veces pero solo {count} marca, así que {facts}.
  other: La fila {row} tiene {name} {pegs} veces pero solo {count} marcas, así que {facts}.
stepMarksTaken:
  one: La única marca de la fila {row} es por {names}, así que {facts}.
  other: Las {count} marcas de la fila {row} son por {names}, así que {facts}.
stepMarksPartlyTaken: De las {count} marcas de la fila {row}, a {names} le corresponden {taken}, así que {facts}.
stepMarksNeeded:
  one: La fila {row} tiene una marca y solo {names} puede darla, así que {facts}.
  other: La fila {row} tiene {count} marcas y solo quedan {names} para darlas, así que {facts}.
stepAllMarked: Cada ficha de la fila {row} tiene marca, así que {facts}.
pegsOfColour: '{count}× {name}'
stepOthersFallShort: La fila {row} tiene {count} marcas, y sin {name} tendría como mucho {most}, así que {facts}.
stepMarkedExact: La fila {row} marca {names} con «{exact}», así que {facts}.
stepMarkedPartial: La fila {row} marca {name} con «{partial}», así que {facts}.
stepUnmarked: La fila {row} no marca {anyOf}, así que {facts}.
stepMarkedOnce: La fila {row} marca {name} {count} de {pegs} veces, así que {facts}.
stepOnlyPlaces: Tras {rows}, {name} no cabe en otro sitio, así que {facts}.
stepUsedUp: Tras {rows}, {name} se agota en {places}, así que no está en otro sitio.
stepAllFound: Tras {rows}, se conocen las {count} fichas ({names}), así que no hay nada más en el código.
stepRestFallsShort: Tras {rows}, el resto solo llena {most} de las {count} posiciones, así que {facts}.
stepRowsDiffer:
  one: La fila {row} tiene {gained} donde la fila {other} tiene {lost} y recibe {count} marca más, así que {facts}.
  other: La fila {row} tiene {gained} donde la fila {other} tiene {lost} y recibe {count} marcas más, así que {facts}.
stepSupposeIs: Si la posición {place} fuera {name}, {failure}.
stepSupposeThen: Si la posición {place} fuera {name}, la fila {first} implicaría que {bridge}, y la fila {second} no podría dar {reply}.
stepOtherwiseThen: '{facts}: si no, la fila {first} implicaría que {bridge}, y la fila {second} no podría dar {reply}.'
stepOtherwise: '{facts}: si no, {failure}.'
failsToScore:
  one: '{rows} no podría dar {replies}'
  other: '{rows} no podrían cumplirse a la vez'
stepByList: En toda palabra de la lista que encaja con {rows}, {facts}.
stepLeaves: Eso deja {name} para la posición {place}.
stepLeavesMore: Ahora {facts}.
stepNumber: Paso {number} de {count}
soSecretIs: Así que el código es {secret}.
clueLookAt: Mira {rows}. ¿Qué se deduce? Pide otra pista para verlo.
clueWrongNote:
  one: Tu nota de que {facts} es errónea, como muestra {rows}. Se ha quitado.
  other: Tu nota de que {facts} es errónea, como muestran {rows}. Se ha quitado.
clueNothingMore: De las filas no se deduce nada más. Es hora de probar.
forDeduction: las explicaciones
notesByPlace: 'Por posición: {facts}.'
noSuchPlace: No hay posición {place}.
helpNot: Descartar fichas en una posición, o volver a admitirlas
usageNot: POSICIÓN FICHAS
typeSolution: Escribe /review para ver cómo se resuelve.
rowAfterEnd: La ronda había terminado antes de esta fila.
badSecret: 'El código: {reason}'
possibleWere: 'Posibles: {secrets}.'
replyLeft: 'La respuesta dejó {secrets}.'
reasonOnlySecret: 'Solo {best} encajaba aún con todas las respuestas, así que habría ganado.'
reasonLastGuess: 'Era el último intento y tu fila no podía ser el código. {best} sí.'
reasonChance: 'Tu fila encuentra a tiempo {count} de los {all} códigos, y {best} encuentra {other}.'
reasonLeavesMoreOnAverage: Tu fila deja {count} códigos de media, y {best} solo {other}.
reasonCouldNotWin: '{best} podía ganar en el acto, y tu fila no.'
reasonFewerGroups: 'Tu fila reparte los códigos en {count} grupos, y {best} en {other}.'
reasonHarder: 'Los códigos que deja {best} son más fáciles de distinguir.'
keysReview: '↑↓ filas · R repetir desde ahí'
buttonEarlierRow: 'Fila anterior'
buttonLaterRow: 'Fila siguiente'

# solve and analyse
solveHowTo: Escribe la respuesta que recibiste, o INTENTO=RESPUESTA si jugaste otra cosa. /undo retira una fila y /quit sale.
solvePrompt: 'Fila {row}:'
solveTryAgain: '{reason} Vuelve a intentarlo, o retira una fila con /undo.'
solved: 'Resuelto: el código es {secret}.'
stillPossible: 'Aún son posibles: {secrets}.'
onlyListed: 'Prueba {guess}: es el único código de la lista que encaja.'
unlistedFit:
  one: 'Encaja también {count} palabra que no está en la lista de códigos.'
  other: 'Encajan también {count} palabras que no están en la lista de códigos.'
noListedFits: Ningún código de la lista encaja, así que se sigue con los intentos válidos que sí.
onlyKnownWord: 'Prueba {guess}: ninguna otra palabra de las listas encaja.'
noKnownWordFits: Ninguna palabra de las listas encaja con estas filas. Quizá les falte el código.
rowReadAsWin: 'La fila {row} se ha leído como acierto. Para una fila sin marcas, escribe 0.'
notARow: '{typed} no tiene la forma INTENTO=RESPUESTA, como RRGG=1,0.'
badRow: No se entiende la fila {row}. {reason}
badOpening: No se puede jugar esa apertura (--opening). {reason}
analysis:
  one: "{strategy} contra {count} código, abriendo con {opening}\nIntentos en total: {total}\nMedia: {average}\nPeor caso: {worst}\nCódigos hallados, por número de intentos:"
  other: "{strategy} contra {count} códigos, abriendo con {opening}\nIntentos en total: {total}\nMedia: {average}\nPeor caso: {worst}\nCódigos hallados, por número de intentos:"
progress: '{percent} % tras {time}. Ctrl-C lo detiene.'
analysisStuck: '{strategy} no halla todos los códigos: los intentos válidos no bastan, o hacen falta más de {count}.'
noStrategyWithin:
  one: Ninguna estrategia halla todos los códigos en {count} intento.
  other: Ninguna estrategia halla todos los códigos en {count} intentos.
strategyNotWithin:
  one: '{strategy} no halla todos los códigos en {count} intento.'
  other: '{strategy} no halla todos los códigos en {count} intentos.'
fromThatOpening: Eso es con la apertura indicada.
underScoring: La puntuación es {name}.
repliesTellNothing: Las respuestas de {name} no distinguen un código de otro, así que no hay nada que analizar.
codebreakerFailed: El codebreaker {name} falló contra {secret}. {reason}
neverFinished: No había hallado el código tras {count} intentos y se le detuvo.
noTree: '{name} hace intentos distintos con las mismas filas, así que no tiene árbol.'

# Hangman
hangmanHello: ¡Te damos la bienvenida al ahorcado!
hangmanGoal: Descubre la palabra o frase oculta, letra a letra.
hangmanMisses:
  one: Una letra que no está es un fallo, y la ronda se pierde con {count} fallo.
  other: Una letra que no está es un fallo, y la ronda se pierde con {count} fallos.
wordPrompt: 'Escribe la palabra (no se verá):'
letterPrompt: 'Tu letra:'
showTheWord: ¿Mostrar la palabra (s/n)?
wordNotSet: Aún no hay palabra.
wordSoFar:
  one: 'Palabra ({count} letra): {word}'
  other: 'Palabra ({count} letras): {word}'
letterCount:
  one: '{count} letra'
  other: '{count} letras'
triedAndLeft: 'Probadas: {letters}. Fallos restantes: {left}.'
noneTried: ninguna
missedLabel: 'Falladas:'
missesLeftLabel: 'Fallos restantes:'
computerTries: El ordenador prueba la {letter}.
letterHit: Sí, la {letter} está.
letterMissed: No hay ninguna {letter}.
wordWas: La palabra era {secret}.
youFoundWord:
  one: ¡Has ganado! Acertaste la palabra con {count} fallo.
  other: ¡Has ganado! Acertaste la palabra con {count} fallos.
computerFoundWord:
  one: El ordenador acertó la palabra con {count} fallo.
  other: El ordenador acertó la palabra con {count} fallos.
playerFoundWord:
  one: '{name} acertó la palabra con {count} fallo.'
  other: '{name} acertó la palabra con {count} fallos.'
noMissesLeft: 'No te quedan fallos: has perdido.'
wordHeldComputer: 'La palabra resistió: al ordenador no le quedan fallos.'
wordHeldPlayer: 'La palabra resistió: a {name} no le quedan fallos.'
wordFound:
  one: La palabra se encontró con {count} fallo.
  other: La palabra se encontró con {count} fallos.
wordHeld: La palabra resistió.
meaningIs: '{word}: {meaning}'
letterInWords: 'Prueba la {letter}: está en {containing} de las {count} palabras que encajan.'
letterInOnlyWord: 'Prueba la {letter}: está en la única palabra que encaja.'
letterBySpelling: 'Prueba la {letter}: no encaja ninguna palabra de la lista, pero es la más probable junto a las letras visibles.'
noLetterTyped: No has escrito nada. Escribe una letra.
notALetter: '{typed} no es una letra.'
oneLetterOnly: Prueba una letra cada vez, o la palabra entera con /word.
letterTried: Ya has probado la {letter}.
wordTooLong: Tiene más de {count} caracteres.
strayInWord: '{typed} no puede formar parte de una palabra.'
wordNeedsLetter: Una palabra necesita al menos una letra.
notUnicode: '{file} no está en Unicode y se ha leído como {encoding}. Si alguna letra se ve mal, guárdalo como UTF-8.'
wordsGuessed: '{file}: las palabras se han tomado de la columna {column}, desde la línea {line}. Si no es así, empieza con un encabezado que ponga «palabra» sobre las palabras.'
cluesGuessed: '{file}: las pistas se han tomado de la columna {column}. Para usar otra, llámala «pista».'
linesJoined: '{file}: unas comillas unen la línea {line} y lo que sigue en una sola entrada.'
lineIsTitle: '{file}: la línea {line} se ha leído como título y no se juega.'
lineMayBeTitle: '{file}: la línea {line} se ha leído como palabra. Si es un título, pon # delante.'
dashIsInPhrase: '{file}: la línea {line} se juega entera, con su guion. Para dar una pista, escribe palabra: pista.'
numbersDropped: '{file}: los números se tomaron por frecuencias y no se juegan. Para conservarlos, pon "palabra" en la primera línea y guarda el archivo como .csv.'
commaIsInPhrase: '{file}: la línea {line} se juega entera, con su coma. Para una pista, escribe palabra: pista.'
commasPartWords: '{file}: la línea {line} se lee como varias palabras. Para jugarla como una frase, ponla entre comillas dobles.'
lineSkipped: '{file}: se omite la línea {line}. {reason}'
moreLinesSkipped:
  one: '{file}: se omite {count} línea más.'
  other: '{file}: se omiten {count} líneas más.'
wordsGone: '{file} ya no existe, así que las pistas y las próximas rondas usan las palabras incluidas.'
gallowsEmpty: La horca está vacía.
figureHas: La figura de la horca tiene {parts}.
figureHead: cabeza
figureBody: cuerpo
figureLeftArm: brazo izquierdo
figureRightArm: brazo derecho
figureLeftLeg: pierna izquierda
figureRightLeg: pierna derecha
figureLeftHand: mano izquierda
figureRightHand: mano derecha
figureLeftFoot: pie izquierdo
figureRightFoot: pie derecho
figureEyes: ojos
figureMouth: boca

# Rounds and matches
roundNumber: Ronda {number}
wonAndLost: Ganadas {won}, perdidas {lost}
roundsWon: Rondas ganadas. {scores}
wonMeansFound: Una ronda cuenta como ganada si se descubre el secreto.
matchScore: Marcador. {standing}.
matchWinner: 'Victoria: {name}.'
matchDrawn: Hay empate.
roundPoints:
  one: '{name}: +{count} punto.'
  other: '{name}: +{count} puntos.'
roundNeedsPair: Un lado ha tenido un turno más. Si la partida termina ahora, esta ronda no cuenta.
notInMatch: 'Eso no se permite en una partida, porque cambiaría los puntos.'
hintsAreOff: Las pistas están desactivadas en estas reglas.
undoIsOff: Deshacer está desactivado en estas reglas.
scoreIsFinal: 'La partida ha terminado y el marcador es definitivo.'
lastRoundPlayed:
  one: Esa era la última ronda.
  other: Esa era la última de {count} rondas.
pressToLeave: Pulsa Intro para salir.
givenUp: Se abandonó la ronda.
givenUpEarly: Se abandonó la ronda antes del primer intento, así que no cuenta.
leftCountsAsLost: La ronda que dejaste cuenta como perdida.
ownSecretNext: En la próxima ronda, el secreto lo eliges tú.
headlineSolved: ¡Resuelto!
headlineUnsolved: Sin resolver
headlineWon: ¡Has ganado!
headlineLost: Has perdido
headlineWinner: ¡Gana {name}!
headlineSkipped: Ronda omitida
playersCannotStart: '{reason} Usa menos fichas o colores, u otros jugadores.'
adversaryHasNoSecret: El adversario no fija ningún secreto, así que no puede usarse con {setting}.
notNowReady: 'Ahora no: no ha empezado ninguna ronda.'
notNowSecret: 'Ahora no: primero hay que fijar el secreto.'
notNowGuess: 'Ahora no: la ronda espera un intento.'
notNowComputer: 'Ahora no: le toca al ordenador.'
notNowScore: 'Ahora no: primero hay que puntuar el último intento.'
notNowOver: 'Ahora no: la ronda ha terminado.'
notNowFinished: 'Ahora no: el juego ha terminado.'
notNowBusy: 'Ahora no: la última jugada sigue en curso.'

# The daily puzzle
dailyOf: Reto diario {date}
dailyFirst: Este es el reto del {date}.
dailyAgain: Este es el reto del {date}. Ya lo has intentado, así que ahora es práctica y no cuenta.
firstTryWas: 'Tu primer intento:'
dailyMovedOn: El reto continuó en otra ventana, así que eso no se jugó.
dailySeats: El reto diario lo crea el ordenador y lo resuelves tú. Elige esos papeles, o quita --daily.
shareAssisted: '{score} (con ayuda)'
shareFound:
  one: acertada con {missed} de {count} fallo
  other: acertada con {missed} de {count} fallos
shareNotFound: no acertada
shareExact: exacta
sharePartial: parcial
shareNone: nada
shareHit: acierto
shareMiss: fallo
shareOnLeaving: Tu resultado para compartir se mostrará al salir.

# Saved rounds
roundSaved: 'La ronda está guardada. Continúala con: {command}'
matchSaved: 'La partida está guardada. Continúala con: {command}'
roundWaiting: 'Hay una ronda a medias: --resume la continúa.'
otherGameWaiting: 'Hay una ronda del otro juego a medias: {command}'
roundGoesOn: La ronda sigue donde la dejaste.
nothingToResume: No hay ninguna ronda que continuar.
nothingToResumeSoNew: No hay ninguna ronda que continuar, así que empieza una nueva.
resumeNeedsSaving: 'El guardado está desactivado, así que no se puede reanudar una ronda: su resultado se perdería.'
movesMade:
  one: '{count} jugada'
  other: '{count} jugadas'
waitingMatch: ronda {round} de una partida, con {first}–{second}
waitingSeats: '{breaker} contra {maker}'
roundTaken: Esa ronda acaba de retomarse en otra ventana.
roundInPlay: '{file} se está jugando en el proceso {process}.'
cannotResume: La ronda de {file} se conserva, pero ahora no puede continuarse. {reason}
needsPlugIn: Necesita el complemento {name}, que {source} no carga.
otherRulesNow: 'Se jugó con reglas distintas de las actuales: {rules}.'
plugInsRefuse: 'Sus complementos ahora la rechazan: {reason}'
newerFormat: '{file} es de una versión más reciente de Mastermind y se deja intacto. Instala esa versión para usarlo.'
cannotRead: 'No se puede leer {file}: {reason}.'
cannotSave: 'No se puede guardar en {folder}: {reason}.'
gameGoesOn: El juego continúa, pero quizá no quede registrado.
causeNoPermission: permiso denegado
causeDiskFull: el disco está lleno
causeReadOnly: el disco es de solo lectura
repliesChanged: Su Feedback ha cambiado y ahora daría otras respuestas que entonces.
damagedSave: La ronda guardada {file} está dañada y se omite.
damagedRecords:
  one: 'Se omitió la línea {lines} de {file}, que está dañada.'
  other: 'Se omitieron {count} líneas dañadas de {file}: {lines}.'

# Statistics
gameHasNoRounds: '{name}: aún no hay rondas terminadas.'
tally: jugadas {played}, ganadas {won}, perdidas {lost} ({percent} %)
currentStreak: Racha actual
bestStreak: Mejor racha
dailyStreak: Racha diaria
bestTime: Mejor tiempo
noTime: ninguno
assisted: Con ayuda
seconds: '{seconds} s'
minutes: '{minutes} min {seconds} s'
winsByGuesses: Victorias por número de intentos
dataKeptIn: Los datos se guardan en {folder}

# The names of sets of rules
pegCount:
  one: '{count} ficha'
  other: '{count} fichas'
colourCount: '{count} colores'
digitCount: '{count} cifras'
guessCount:
  one: '{count} intento'
  other: '{count} intentos'
missCount:
  one: '{count} fallo'
  other: '{count} fallos'
labelNoRepeats: sin repeticiones
labelNoRepeatsInSecret: sin repeticiones en el código
labelNoLeadingZero: sin cero inicial
labelExcluded:
  one: '{count} código excluido'
  other: '{count} códigos excluidos'
labelPositional: una marca por ficha
labelStrict: estricto
labelHardMode: modo difícil
labelCustom: reglas propias
labelOtherScoring: otra puntuación {name}
labelOtherRules: otras reglas {name}
labelEasyWords: palabras fáciles
labelNormalWords: palabras normales
labelHardWords: palabras difíciles
labelOwnWords: palabras de {name}
labelChallenges: 'desafíos'
labelSetByPerson: puesto por una persona
labelAdversary: contra el adversario

# Settings
presetConfig: Como en el archivo de configuración
presetClassic: 'Clásico'
presetBeginner: 'Principiante'
presetUnique: 'Sin repetir'
presetSuper: 'Súper'
presetBullsAndCows: 'Toros y vacas'
presetMini: 'Mini'
presetKids: 'Infantil'
presetBagels: 'Bagels'
presetWords: 'Palabras en inglés'
presetJotto: 'Jotto'
aboutKids: '3 animales distintos, con una marca en cada uno'
aboutWords: 'una palabra de cinco letras, con una marca en cada una'
aboutJotto: 'una palabra de cinco letras, por las letras en común'
strategyFirstConsistent: 'Primer código posible'
strategyKnuth: 'Knuth'
strategyMostParts: 'Más grupos'
strategyExpectedSize: 'Tamaño esperado'
strategyEntropy: 'Entropía'
strategyLookahead: Anticipación
strategyOptimal: 'Óptima'
fieldPegs: Fichas
fieldColours: Colores
fieldGuesses: Intentos
fieldRepeats: Repeticiones
fieldCodemaker: Crea el código
fieldCodebreaker: Lo descifra
fieldRoles: Papeles
fieldStrategy: Estrategia
fieldHints: Pistas
fieldUndo: Deshacer
fieldMisses: Fallos
fieldDifficulty: Dificultad
fieldWordBy: Elige la palabra
fieldGuesser: La adivina
repeatsAllowed: Permitidas
repeatsBarred: No permitidas
repeatsInGuesses: Solo en los intentos
rolesStay: No cambian
rolesSwap: Cambian cada ronda
flagOn: Sí
flagOff: 'No'
seatComputer: El ordenador
seatPerson: Una persona
seatAdversary: El adversario
levelEasy: Fácil
levelNormal: Normal
levelHard: Difícil
ownWordsHaveNoDifficulty: Tu propia lista se usa entera, sea cual sea la dificultad.
outOfRange: '{field}: debe ser de {minimum} a {maximum}.'
tooFewColours: Sin repeticiones, {count} fichas necesitan al menos {count} colores. Añade colores, usa menos fichas o permite repeticiones.
languageAuto: Como el sistema o el navegador

# The terminal
typeHelp: Escribe /help para ver los comandos.
helpHelp: Lista los comandos
helpRules: Vuelve a mostrar las reglas
helpBoard: Lista las jugadas hechas
helpHint: Pedir una pista (cuenta como ayuda)
helpUndo: Retira una fila (cuenta como ayuda)
helpReview: Muestra qué tal fue cada intento
helpFix: Corrige una respuesta anterior
usageFix: FILA RESPUESTA
helpSecret: Di tu código. Si puntúas tú, se comprueban tus respuestas
usageSecret: CÓDIGO
helpCustom: Elige tú el secreto de la próxima ronda
helpNew: Empieza otra ronda (derrota, si ya has hecho un intento)
helpGiveUp: Abandona la ronda (derrota, si ya has hecho un intento)
helpQuit: Sale del juego; una ronda a medias no es derrota
commandUnknown: 'Comando desconocido: {typed}. Escribe /help para ver la lista.'
commandMistyped: 'Comando desconocido: {typed}. ¿Querías decir {command}?'
commandUsage: 'Escríbelo así: {usage}'
commandNeedsSlash: 'Los comandos empiezan por una barra: escribe {command}.'
lineTooLong: 'La línea es demasiado larga: el límite es {size} KB.'
pressForMore: Pulsa Intro para seguir.
moreAbove: '{count} más: /board'
helpMenu: Otras reglas, papeles, juegos e idiomas
helpDaily: Juega el reto diario
helpStats: Muestra tus estadísticas
helpRedo: Repone una fila retirada
helpCross: Tacha fichas, o quita esa nota
helpCertain: Marca fichas como seguras, o quita esa nota
usagePegs: FICHAS
helpCount: Contar los códigos aún posibles (cuenta como ayuda)
keysMenu: Esc menú
keysHelp: '? ayuda'
keysRow: ←↑↓→ fichas · Espacio fijar · RePág copiar fila · -/+ notas · Tab comandos
keysNotes: '←↑→↓ mover · Espacio descarta · # listo'
keyNotes: '# notas'
keyAgain: '{key} otra vez'
keyReview: R repaso
keySolution: R solución
keyLeave: '{key} salir'
keysSteps: ↑↓ pasos
helpHasRest: '? muestra reglas y teclas.'
enterResumes: Hay una ronda en espera. Pulsa Intro para reanudarla.
keysList: ↑↓ o un número · Intro elegir · Esc volver
keyboardRows: QWERTYUIOP ASDFGHJKLÑ ZXCVBNM
keysPage: Esc volver
keysStop: Esc lo detiene
pressToGoOn: Pulsa Intro para seguir.
chooseNumber: 'Escribe un número del 1 al {count}, o pulsa Intro para volver:'
roundPutAway: Lo que estabas jugando queda guardado y te espera en el menú.

# The server
serverAt: Mastermind está en {address}
serverHowToQuit: Sal desde la página, o pulsa Ctrl-C.
noBrowser: No se pudo abrir un navegador. Abre tú la dirección.
stillThinking: El ordenador sigue pensando, así que eso no se jugó.
gameMovedOn: El juego ya había avanzado, así que eso no se jugó.

# Before a round or a match ends, or is put away
areYouSure: ¿Seguro?
roundWillCountAsLost: Esto termina la ronda, y cuenta como derrota.
dailyWillEnd: Esto muestra el secreto y agota la primera oportunidad del día.
roundWillWait: La ronda en curso se guarda y podrás continuarla. No es una derrota.
roundWillBeLost: La ronda en curso no está guardada y desaparecerá. No es una derrota.
matchWillWait: La partida se guarda con su marcador y podrás continuarla.
matchWillBeLost: La partida no está guardada, y su marcador desaparecerá.
matchWillEnd: Esto termina la partida, y el marcador es definitivo.
matchWillEndUnpaired: Esto termina la partida. Un lado ha tenido un turno más, así que la última ronda no cuenta.

# The page
statisticsTitle: Estadísticas
regionPages: Páginas
regionStatus: Estado
regionMessages: Mensajes
regionBoard: Tablero
regionMove: Tu jugada
regionPalette: Paleta
regionLetters: Letras
regionGame: Juego
buttonSubmit: Probar
buttonErase: Borrar
buttonHint: Pista
buttonUndo: Deshacer
buttonSetSecret: Fijar el código
buttonKeepInHead: Lo memorizo
buttonScore: Puntuar
buttonCheckReplies: Revisar respuestas
buttonCheck: Revisar
buttonContinue: Seguir
buttonStop: Parar
buttonPlayAgain: Otra ronda
buttonReview: Repaso
buttonSolution: Solución
buttonEarlierStep: Paso anterior
buttonLaterStep: Paso siguiente
noteCell: '{name} en la posición {place}'
buttonCopy: Copiar resultado
buttonCopyFirstTry: 'Copiar el primer resultado'
buttonCopied: Copiado
buttonEndMatch: Terminar partida
buttonNewGame: Nueva ronda
buttonNewWord: Otra palabra
buttonOwnWord: Tu propia palabra
buttonSetWord: Fijar la palabra
buttonShowWord: Ver la palabra
buttonGiveUp: Rendirse
buttonDaily: Reto diario
buttonResume: Continuar
buttonDiscard: 'Descartar'
buttonSettings: Ajustes
buttonStart: Empezar
buttonCancel: Cancelar
buttonClose: Cerrar
buttonQuit: Salir
fieldPreset: Variante
fieldForRow: Para la fila
fieldReply: Respuesta, como {example}
fieldExact: '{label} (en su sitio)'
fieldPartial: '{label} (fuera de sitio)'
markNeither: Ninguna
fieldYourSecret: Tu código, como {example}
fieldWord: Palabra o frase
keyExact: '{label}: en su sitio'
keyPartial: '{label}: fuera de sitio'
theSecret: El código
theSecretCovered: El código, tapado
pegNumber: Ficha {place}
slotSet: puesta
slotEmpty: vacía
moreRows:
  one: y {count} fila más
  other: y {count} filas más
lastReply: 'Última respuesta: {reply}'
pegsStayCovered: '{name}, las fichas quedan tapadas mientras las eliges.'
computerWillBreak: El ordenador intentará descifrarlo.
computerIsBreaking: El ordenador está descifrando el código.
computerPlays: El ordenador juega {guess}.
scoreThisGuess: Puntúa este intento
adversaryDodges: El adversario esquiva, pero nunca miente.
missesLeft:
  one: Queda {count} fallo
  other: Quedan {count} fallos
computerIsGuessing: El ordenador está adivinando.
wordStaysHidden: No se verá mientras la escribes.
spokenSpace: espacio
spokenBlank: hueco
skill: Habilidad
luck: Suerte
roundsWaiting:
  one: Hay una ronda a medias
  other: Hay {count} rondas a medias
howToPlay: Cómo se juega
howToUseKeys: Escribe las letras o elige de la paleta. Intro envía, Retroceso borra, las flechas mueven y cambian una ficha, y Espacio la fija para la próxima fila. Pista, Deshacer y Contar cuentan como ayuda.
howToPickLetters: Escribe una letra, o elígela en la pantalla.
howLeavingWorks: Tras el primer intento, empezar otra ronda cuenta como derrota. El reto diario, los ajustes y Continuar solo la dejan guardada.
noRoundsYet: Aún no hay rondas terminadas.
loading: 'Cargando…'
moreNotShown: '… y {count} más. Para ver todo: {command}'
roundsPlayed:
  one: '{count} ronda jugada; ganadas: {won}.'
  other: '{count} rondas jugadas; ganadas: {won}.'
tallyPlayed: Jugadas
tallyWon: Ganadas
tallyLost: Perdidas
tallyRate: Victorias
percent: '{percent} %'
requestFailed: 'El servidor no respondió. El tablero muestra su último estado.'
quitFailed: No se pudo salir porque el servidor no respondió.
copyFailed: El navegador no permitió copiar. El texto aparece en la página, para copiarlo a mano.
serverGone: 'El servidor del juego ya no está. Vuelve a iniciarlo con: mastermind web'
keyNeeded: A esta dirección le falta la clave. Abre la dirección completa que mastermind web mostró en la terminal.
thanksForPlaying: Gracias por jugar
serverStopped: El servidor se ha detenido. Puedes cerrar esta pestaña.
buttonHold: Fijar
buttonNotes: Notas
buttonCount: Contar
buttonRedo: Rehacer
slotHeld: fijada para la próxima fila
noteCrossed: tachada
noteCertain: segura
howToNote: Elige una ficha para tacharla, otra vez para darla por segura y otra para quitar la nota.

# A preset's messages. One that a config holds word for word follows the language.
bullsAndCowsWelcome: ¡Te damos la bienvenida a Toros y vacas!
beginnerWelcome: TE DAMOS LA BIENVENIDA A MASTERMIND
beginnerStart: ¡A JUGAR!
beginnerSecretReady: Bien, ya he elegido mi código secreto. Intenta adivinarlo.
beginnerGuessPrompt: 'Escribe el intento {number} (p. ej., {example}):'
beginnerInvalidGuess: "Escribe un intento con la longitud y los colores correctos\n{reason}"
beginnerColoursCorrect:
  one: Has acertado {count} color
  other: Has acertado {count} colores
beginnerPositionsCorrect:
  one: '{count} está en la posición correcta'
  other: '{count} están en la posición correcta'
beginnerWin: ¡Correcto! Ganas esta ronda. ¡A que no lo repites!
beginnerLoss: No quedan intentos. Lo siento, has perdido. Mi código era {secret}
beginnerPlayAgain: ¿Otra ronda (S/N)?
beginnerInvalidAnswer: 'Escribe una respuesta válida (S/N):'
beginnerStatistics: "TUS ESTADÍSTICAS FINALES:\nRondas jugadas: {played}\nGanadas: {won} Perdidas: {lost}\nVictorias: {percent} %"

# Names that a config gives in English. The first is shown; others after a comma get the same shade.
nameColour: color
nameDigit: cifra
nameSymbol: símbolo
namePeg: ficha
nameSavedRound: la ronda guardada
nameNoPegs: Sin aciertos
nameBulls: Toros
nameCows: Vacas
nameNothing: Nada
nameRed: Rojo, Roja
nameGreen: Verde
nameBlue: Azul
nameYellow: Amarillo, Amarilla
nameOrange: Naranja, Anaranjado
namePurple: Morado, Púrpura
nameCyan: Cian
nameWhite: Blanco, Blanca
nameMagenta: Magenta, Fucsia
nameTeal: Verde azulado
nameLime: Lima, Verde claro
nameNavy: Azul marino, Marino
nameSilver: Plata, Plateado
nameViolet: Violeta
nameAquamarine: Aguamarina
nameFirebrick: Ladrillo, Granate
nameKhaki: Caqui
nameIndigo: Índigo, Añil
nameEbony: Ébano
nameHoney: Miel
nameDenim: Azul vaquero
nameJade: Jade, Verde oscuro
nameUmber: Sombra
nameQuartz: Cuarzo
nameXanthic: Amarillo claro
nameZinc: Cinc
nameBlack: Negro, Negra
namePink: Rosa, Rosado
nameBrown: Marrón, Café
nameGrey: Gris
nameGold: Oro, Dorado
nameTurquoise: Turquesa
nameSkyBlue: Celeste, Azul claro

# The terminal's menu
menuTitle: Menú
menuBack: Volver a la ronda
menuNewRound: Nueva ronda
dailyStays: El reto diario no se puede descartar. Continúalo y ríndete.
roundDiscarded: La ronda se ha descartado.
roundWillBeDiscarded: La ronda se borrará y no contará.
menuDiscard: Descartar una ronda
menuWaiting: 'Rondas en espera ({count})'
menuDaily: 'Reto diario (racha: {streak})'
menuPresets: Variantes
menuConfig: Para cambiar las reglas de forma permanente, edita {file}
roleYouBreak: Tú adivinas el secreto del ordenador
roleYouMake: El ordenador adivina el tuyo
roleAdversary: Contra el adversario, que esquiva pero nunca miente
roleTwoPeople: Dos personas
roleMatch: Una partida contra el ordenador, alternando papeles
roleMatchOfTwo: Una partida entre dos personas, alternando papeles
roleWatch: Ver al ordenador jugar solo

# Editions
ruleBlanks: Un hueco puede quedar vacío; escribe _.
ruleBlanksInGuesses: En un intento puede quedar un hueco vacío (escribe _), pero no en el código.
ruleAllListed: La solución y cada intento salen de una lista.
ruleSecretListed: La solución sale de una lista.
ruleEnglishWords: 'Las palabras son en inglés.'
secretHasBlank: El código no puede tener huecos vacíos.
secretNotListed: Eso no está en la lista de soluciones.
guessNotListed: '{guess} no está en la lista.'
noListedSecret: Las reglas no admiten ninguna solución de la lista. {reason}
listsRefuse: Su lista ha cambiado. {reason}
secretNowRefused: El código de la ronda ya no es válido. {reason}
rowNowRefused: El intento de la fila {row} ya no es válido. {reason}
listsGivePalette: Las letras salen de las listas.
listsGiveLength: 'Todas las palabras de las listas tienen la misma longitud.'
replyNotNumber: Una respuesta es un número de 0 a {count}.
inCommon: 'En común: {count}'
explainExactOnly: La respuesta dice cuántos aciertos hay en su sitio, pero no cuáles.
explainTotalOnly: La respuesta dice cuántas coincidencias tiene tu intento con la solución, en cualquier sitio.
labelBlanks: con huecos
labelBlanksInGuesses: huecos solo en los intentos
labelSecretsFrom: soluciones de {name}
labelGuessesFrom: intentos de {name}
labelAnyGuess: cualquier intento
labelExactOnly: solo aciertos
labelTotalOnly: solo el total
nameLetter: letra
nameBlank: Vacío
nameCat: Gato
nameDog: Perro
nameFrog: Rana
nameLion: León
nameMouse: Ratón
namePig: Cerdo

# Hangman's clues, whole words and alphabets
helpWord: Adivinar la palabra entera (si no lo es, cuenta un fallo)
usageWord: TEXTO
helpClue: 'Una pista: sobre la palabra o sobre lo que prueban las filas'
keysHangman: /word palabra entera · /clue definición · /hint pista
clueIs: 'Definición: {clue}'
categoryIs: 'Categoría: {category}'
noClue: Esta palabra no tiene definición ni categoría.
wordMissed: No es {word}.
letterNotInAlphabet: '{letter} no es del alfabeto de esta palabra, así que no cuenta.'
buttonClue: Definición
buttonWholeWord: Palabra entera
fieldCategory: Categoría
allCategories: Todas las palabras
labelGerman: alemán
labelSpanish: español
labelCategory: categoría {name}
labelAccentsApart: las tildes cuentan
labelLettersApart: '{name} aparte'

# History, retries, puzzles and challenges
menuTraining: Entrenar
menuHistory: Historial
menuEarlierDailies: Un reto diario anterior
menuChallenge: Aceptar un desafío
buttonPlayDay: Jugar ese día
buttonShare: Desafiar a alguien
buttonCopyChallenge: Copiar
buttonRetry: Reintentar desde aquí
buttonBack: Volver
fieldCode: Código del desafío
helpRetry: Seguir desde justo antes de esa fila, como práctica
helpBack: Salir de un reintento, un acertijo o una ronda anterior
nothingToLeave: 'No hay adónde volver. Una ronda que apartaste espera en el menú.'
usageRow: FILA
helpShare: Dar la orden con la que otra persona juega esta ronda
typeRetry: /retry FILA sigue desde ahí.
pressToGoBack: 'Pulsa Intro para volver:'
typeBack: /back muestra la ronda tal como la jugaste.
practice: Práctica
playedOn: Jugada el {date}
retryStarts: Prueba otro intento en la fila {row}. Es una práctica y no cuenta.
retryEnds: Esta es la ronda tal como la jugaste.
guessRated: '{guess}, {verdict}, habilidad {skill}, quedan {count}'
retryCompared: 'Ahora: {now}. Antes: {before}.'
secretUnknown: El juego no conoce el código.
pastWon: { one: 'ganada en {count} intento', other: 'ganada en {count} intentos' }
pastLost: { one: 'perdida tras {count} intento', other: 'perdida tras {count} intentos' }
pastNoBoard: sin tablero
roundHasNoBoard: Esa ronda se guardó sin su tablero.
noSuchRound: 'No hay ronda {number}. Rondas terminadas: {count}.'
averageGuesses: Intentos por victoria
perfectAverage: Juego perfecto
skillOverTime: Habilidad en tus últimas rondas
forPuzzles: los acertijos
puzzleOf: 'Acertijo: {level}'
puzzleGoal: Solo un código encaja con estas filas. ¿Cuál?
rulePuzzle: Deduce el código a partir de las filas dadas. Puedes responder tantas veces como quieras.
answerPrompt: 'Tu respuesta:'
answerContradicts: 'Eso contradice la fila {row}, cuya respuesta sería: {would}'
answerIsRow: Eso contradice la fila {row}, que entonces habría ganado ({would}).
answerFitsButBarred: Encaja con todas las filas, pero no puede ser el código, así que no cuenta. {reason}
puzzleFact: En el sitio {place} va {name}.
puzzleSolved:
  one: ¡Correcto, a la primera!
  other: Correcto, con la respuesta {count}.
puzzleTally: 'Acertijos ({level}): {solved} de {played} resueltos, {atOnce} a la primera'
notADate: '{typed} no es una fecha. Escribe AAAA-MM-DD.'
dateInFuture: El {date} aún no ha llegado.
challengeIs: 'Cualquiera puede jugar esta ronda con: {command}'
puzzleNotShared: 'Un acertijo no se puede compartir.'
shareComesLater: 'Una ronda se puede compartir cuando termina.'
dailyInvitation: 'Con las mismas reglas, cualquiera puede jugar este reto con: {command}'
dailyCommand: 'Cualquiera puede jugar este reto con: {command}'
dailyNeedsLanguage: Ese reto usa las palabras de otro idioma. Elige primero {name}.
challengeMistyped: Ese no es el código de un desafío. Comprueba si hay una errata.
challengeNewer: Ese código es de un Mastermind más reciente.
challengeForOtherGame: Ese desafío es de {name}. Ábrelo allí.
challengeHasPlugIn: Un desafío no puede llevar estas reglas, porque necesitan el complemento {name}.
challengeHasLists: Un desafío no puede llevar estas reglas, porque tienen listas propias en codes o exclude.
