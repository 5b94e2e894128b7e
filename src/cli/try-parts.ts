// Sample calls for `config check`, so that a broken plug-in fails there and not in the middle of a round.
import type { Slot } from '../config/slots.js';
import { SetupError } from '../core/errors.js';
import { quoted } from '../core/text.js';
import type { Parts } from '../mastermind/parts.js';
import { type Code, sameCode } from '../parts/code.js';
import { SeededGenerator } from '../parts/random-generator/built-ins.js';

const SAMPLE_SIZE = 200;

/** Not by the config's generator, so that the sample is always the same and gives no secret away. */
export function sampleSecrets(parts: Parts): Code[] {
  const [round, random] = [parts.newRound(), new SeededGenerator('config check')];
  const secrets: Code[] = [];
  while (secrets.length < SAMPLE_SIZE) {
    const secret = round.drawSecret(random);
    if (!secret.ok) break;
    secrets.push(secret.value);
  }
  return secrets;
}

/** Throws under the name of the part that fails. */
export function tryParts(parts: Parts, secrets: readonly Code[]): void {
  const trials = { line: tryLine, feedback: tryFeedback, errorChecker: tryChecker };
  for (const [slot, trial] of Object.entries(trials)) {
    const cause = secrets.map((secret) => trial(parts, secret, secrets[0]!)).find(Boolean);
    const { use } = parts.config.implementations[slot as Slot];
    if (cause) throw new SetupError(`The ${slot} plug-in ${use} is broken: ${cause}`);
  }
}

function tryLine({ line }: Parts, code: Code): string | undefined {
  const read = line.parse(line.format(code));
  if (read.ok && sameCode(read.value, code)) return undefined;
  return `parse does not read back ${quoted(line.format(code))}, which format wrote.`;
}

function tryFeedback({ feedback }: Parts, secret: Code, guess: Code): string | undefined {
  const reply = feedback.score(secret, guess);
  if (feedback.score(secret, guess) !== reply) return 'score gave two replies to the same guess.';
  feedback.describe(reply);
  feedback.marks?.(reply);
  feedback.extraMarks?.(reply);
  const read = feedback.read(feedback.write(reply));
  if (read.ok && read.value === reply) return undefined;
  return `read does not read back ${quoted(feedback.write(reply))}, which write wrote.`;
}

function tryChecker({ checker, line }: Parts, secret: Code): string | undefined {
  if (!checker.checkGuess(secret, [])) return undefined;
  return `${line.format(secret)} can be the secret but not a guess, so that round could not be won. Refuse it in checkSecret too.`;
}
