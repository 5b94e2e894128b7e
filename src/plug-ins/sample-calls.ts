// Sample calls, so that a broken plug-in fails at start-up and not in the middle of a round.
import type { Slot } from '../config/slots.js';
import { range } from '../core/lists.js';
import { quoted } from '../core/text.js';
import type { Token } from '../core/token.js';
import { type Code, sameCode } from '../parts/code.js';
import { ErrorChecker } from '../parts/error-checker/error-checker.js';
import { Feedback, scoreRow } from '../parts/feedback/feedback.js';
import { Line } from '../parts/line/line.js';
import { folded } from '../parts/peg/palette.js';
import { Peg } from '../parts/peg/peg.js';
import { type Colour, Rules } from '../parts/rules.js';
import { CONTRACTS } from './contracts.js';
import type { PlugIn } from './plug-in.js';

type Get = <T>(token: Token<T>) => T;
type Trial = (get: Get, codes: readonly Code[]) => string | undefined;

// A sample draw or move could use up one that the game needs, so the other slots are only built.
const TRIALS: Readonly<Partial<Record<Slot, Trial>>> = {
  peg: (get) => tryPeg(get(Peg), get(Rules).colours.length),
  line: (get, codes) => tryLine(get(Line), codes),
  feedback: (get, codes) => tryFeedback(get(Feedback), codes),
  errorChecker(get, codes) {
    const checker = get(ErrorChecker);
    const row = scoreRow(get(Feedback), codes[1]!, codes[0]!);
    checker.explain?.();
    for (const code of codes) {
      checker.checkSecret(code);
      checker.checkGuess(code, [row]);
    }
    return undefined;
  },
};

/** Throws under the plug-in's name, if the part that `get` gives for its slot is broken. */
export function makeSampleCalls(plugIn: PlugIn, get: Get): void {
  const { pegs, colours } = get(Rules);
  const codes = colours.map((_, first) => range(pegs).map((at) => (first + at) % colours.length));
  get(CONTRACTS[plugIn.slot].token);
  const cause = TRIALS[plugIn.slot]?.(get, codes);
  if (cause) throw plugIn.fault(cause);
}

function tryPeg({ noun, faces }: Peg, colours: number): string | undefined {
  const isText = (value: unknown): boolean => typeof value === 'string' && value.trim() !== '';
  const isFace = (face: Colour | undefined): boolean =>
    isText(face?.name) &&
    isText(face?.key) &&
    [face?.symbol, face?.image].every((text) => text === undefined || isText(text)) &&
    /^#[\da-f]{6}$/i.test(face?.hex ?? '#000000');
  if (!isText(noun)) return 'noun must be text.';
  if (faces?.length !== colours || !faces.every?.(isFace)) {
    return `faces must list ${colours} of { name, key }, one for each colour, and any hex as #rrggbb.`;
  }
  return new Set(faces.map(({ key }) => folded(key))).size < colours
    ? 'two faces have the same key.'
    : undefined;
}

function tryLine(line: Line, codes: readonly Code[]): string | undefined {
  const misread = codes.find((code) => {
    const read = line.parse(line.format(code));
    return !read.ok || !sameCode(read.value, code);
  });
  return misread && `parse does not read back ${quoted(line.format(misread))}, which format wrote.`;
}

function tryFeedback(feedback: Feedback, codes: readonly Code[]): string | undefined {
  feedback.explain();
  for (const secret of codes) {
    const reply = feedback.score(secret, codes[0]!);
    if (range(4).some(() => feedback.score(secret, codes[0]!) !== reply))
      return 'score gave two replies to the same guess.';
    feedback.describe(reply);
    feedback.marks?.(reply);
    feedback.extraMarks?.(reply);
    const read = feedback.read(feedback.write(reply));
    if (!read.ok || read.value !== reply)
      return `read does not read back ${quoted(feedback.write(reply))}, which write wrote.`;
  }
  return undefined;
}
