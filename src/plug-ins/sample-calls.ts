// Sample calls, so that a broken plug-in fails at start-up and not in the middle of a round.
import type { Slot } from '../config/slots.js';
import { range } from '../core/lists.js';
import { quoted } from '../core/text.js';
import { type Code, sameCode } from '../parts/code.js';
import type { ErrorChecker } from '../parts/error-checker/error-checker.js';
import { type Feedback, scoreRow } from '../parts/feedback/feedback.js';
import type { Line } from '../parts/line/line.js';
import { type Peg, hasRepeatedKey } from '../parts/peg/peg.js';
import type { Colour, Rules } from '../parts/rules.js';
import type { PlugIn } from './plug-in.js';

/** Throws under the plug-in's name if its part is broken. `feedback` is for a slot that comes after it. */
export function makeSampleCalls(
  plugIn: PlugIn,
  part: unknown,
  { pegs, colours }: Rules,
  feedback?: Feedback,
): void {
  const codes = colours.map((_, first) => range(pegs).map((at) => (first + at) % colours.length));
  // A sample draw or move could use up one that the game needs, so the other slots are only built.
  const trials: Partial<Record<Slot, () => string | undefined>> = {
    peg: () => tryPeg(part as Peg, colours.length),
    line: () => tryLine(part as Line, codes),
    feedback: () => tryFeedback(part as Feedback, codes),
    errorChecker: () => tryErrorChecker(part as ErrorChecker, feedback!, codes),
  };
  const cause = trials[plugIn.slot]?.();
  if (cause) throw plugIn.fault(cause);
}

/** Any answer is allowed, so only a call that throws can fail. */
function tryErrorChecker(
  checker: ErrorChecker,
  feedback: Feedback,
  codes: readonly Code[],
): undefined {
  const row = scoreRow(feedback, codes[1]!, codes[0]!);
  checker.explain?.();
  for (const code of codes) {
    checker.checkSecret(code);
    checker.checkGuess(code, [row]);
  }
}

function tryPeg(peg: Peg, colours: number): string | undefined {
  const { noun, faces } = peg;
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
  return hasRepeatedKey(peg) ? 'two faces have the same key.' : undefined;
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
