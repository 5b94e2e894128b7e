// Sample calls, so that a broken plug-in fails at start-up and not in the middle of a round.
import type { Container } from 'inversify';
import { range } from '../core/lists.js';
import { RandomGenerator } from '../core/random.js';
import { quoted } from '../core/text.js';
import { type Code, sameCode } from '../mastermind/code.js';
import { ErrorChecker } from '../mastermind/error-checker.js';
import { Feedback, checkGuess } from '../mastermind/feedback.js';
import { Line } from '../mastermind/line.js';
import { folded } from '../mastermind/palette.js';
import { Peg } from '../mastermind/peg.js';
import { type Colour, Rules } from '../mastermind/rules.js';
import { SLOTS, type Slot } from '../config/config.js';
import type { PlugIns } from './plug-in.js';

type Trial = (container: Container, codes: readonly Code[]) => string | undefined;

const TRIALS: Readonly<Record<Slot, Trial>> = {
  peg: (container) => tryPeg(container.get(Peg), container.get(Rules).colours.length),
  line: (container, codes) => tryLine(container.get(Line), codes),
  feedback: (container, codes) => tryFeedback(container.get(Feedback), codes),
  errorChecker(container, codes) {
    const checker = container.get(ErrorChecker);
    const row = checkGuess(container.get(Feedback), codes[1]!, codes[0]!);
    for (const code of codes) {
      checker.checkSecret(code);
      checker.checkGuess(code, [row]);
    }
    return undefined;
  },
  // A sample draw could use up a number that the game needs. The first secret is its trial.
  randomGenerator: (container) => void container.get(RandomGenerator),
};

export function tryOut(container: Container, plugIns: PlugIns): void {
  const { pegs, colours } = container.get(Rules);
  const codes = range(colours.length).map((first) =>
    range(pegs).map((at) => (first + at) % colours.length),
  );
  for (const slot of SLOTS) {
    const cause = plugIns[slot] && TRIALS[slot](container, codes);
    if (cause) throw plugIns[slot]!.fault(cause);
  }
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
    if (feedback.score(secret, codes[0]!) !== reply)
      return 'score gave two replies to the same guess.';
    feedback.describe(reply);
    feedback.marks?.(reply);
    const read = feedback.read(feedback.write(reply));
    if (!read.ok || read.value !== reply)
      return `read does not read back ${quoted(feedback.write(reply))}, which write wrote.`;
  }
  return undefined;
}
