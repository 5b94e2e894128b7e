// What a part does on a fixed sample of codes. This is how a wrapper that passes everything through
// is told from a change of the rules: by asking it, and not by its class or name.
import { range, repeated } from '../core/lists.js';
import { type Code, drawCode } from './code.js';
import type { ErrorChecker } from './error-checker/error-checker.js';
import { type Feedback, scoreRow } from './feedback/feedback.js';
import { SeededGenerator } from './random-generator/built-ins.js';
import type { Rules } from './rules.js';

/** Every code of the classic board. */
const SAMPLE_SIZE = 1_296;
const HISTORY_LENGTH = 12;

function sampleCodes({ pegs, colours: { length: colours }, listed }: Rules): Code[] {
  // Nearly any other code would be refused before a plug-in has its say.
  if (listed)
    return listed.secrets.filter((_, at, all) => at % Math.ceil(all.length / SAMPLE_SIZE) === 0);
  if (colours ** pegs <= SAMPLE_SIZE) {
    return range(colours ** pegs).map((index) =>
      range(pegs).map((place) => Math.floor(index / colours ** place) % colours),
    );
  }
  const random = new SeededGenerator('behaviour');
  const drawn = range(SAMPLE_SIZE).map((index) =>
    drawCode(random, pegs, colours, index % 2 === 0 && pegs <= colours),
  );
  return [...range(colours).map((colour) => repeated(colour, pegs)), ...drawn];
}

/** A few codes from all over the sample. */
function partnersOf(codes: readonly Code[], index: number, count: number): Code[] {
  return range(count).map((step) => codes[(index * 31 + step * 211) % codes.length]!);
}

export function* scoresOf(feedback: Feedback, rules: Rules): Iterable<number> {
  const codes = sampleCodes(rules);
  for (const [index, secret] of codes.entries()) {
    for (const guess of [secret, ...partnersOf(codes, index, 3)])
      yield feedback.score(secret, guess);
  }
}

/** Which rows are refused: as a secret, an opening, a later guess and a repeated one. */
export function* refusalsOf(
  checker: ErrorChecker,
  feedback: Feedback,
  rules: Rules,
): Iterable<string | undefined> {
  const codes = sampleCodes(rules);
  for (const [index, code] of codes.entries()) {
    const [secret, ...guesses] = partnersOf(codes, index, 2 + (index % HISTORY_LENGTH));
    yield checker.checkSecret(code);
    for (const played of [[], guesses, [code]]) {
      yield checker.checkGuess(
        code,
        played.map((guess) => scoreRow(feedback, secret!, guess)),
      );
    }
  }
}

/** A part that throws on the sample does not behave like one that does not. */
export function behaveAlike(one: Iterable<unknown>, other: Iterable<unknown>): boolean {
  const expected = other[Symbol.iterator]();
  try {
    for (const answer of one) if ((answer || 0) !== (expected.next().value || 0)) return false;
    return true;
  } catch {
    return false;
  }
}
