import { inject, injectable } from 'inversify';
import { Config } from '../config/config.js';
import { SLOTS } from '../config/slots.js';
import { toSlotSetting } from '../config/write.js';
import { inline } from '../config/yaml/inline.js';
import { range } from '../core/lists.js';
import { factoryOf } from '../core/token.js';
import { MastermindLabel } from '../mastermind/game/rules.js';
import { Round } from '../mastermind/round.js';
import type { Code } from '../parts/code.js';
import { Feedback } from '../parts/feedback/feedback.js';
import { Line } from '../parts/line/line.js';
import { SeededGenerator } from '../parts/random-generator/built-ins.js';
import { describeLabel } from '../session/rules/describe-label.js';
import { Wording } from '../wording/wording.js';

const SAMPLE_DRAWS = 20;
const NAME_WIDTH = 17;

/** What a config makes: its rules, the part in each slot, and a guess with its reply. */
@injectable()
export class RulesSummary {
  constructor(
    @inject(Config) private readonly config: Pick<Config, 'implementations'>,
    @inject(MastermindLabel) private readonly label: MastermindLabel,
    @inject(factoryOf(Round)) private readonly newRound: () => Round,
    @inject(Line) private readonly line: Line,
    @inject(Feedback) private readonly feedback: Feedback,
    @inject(Wording) private readonly wording: Wording,
  ) {}

  lines(): string[] {
    const { config, label, wording } = this;
    const slots = SLOTS.map((slot) => {
      const setting = toSlotSetting(config.implementations[slot]);
      const text = typeof setting === 'string' ? setting : inline(setting);
      return `  ${`${slot}:`.padEnd(NAME_WIDTH)}${text}`;
    });
    return [`Rules: ${describeLabel(label.text, wording)}`, ...slots, ...this.sample()];
  }

  /** Of a few legal codes, the guess is the one whose reply has the most kinds of mark. */
  private sample(): string[] {
    const { line, feedback } = this;
    const round = this.newRound();
    // Not the config's generator, so that the sample is always the same and gives no secret away.
    const random = new SeededGenerator('config check');
    const [secret, ...guesses] = range(SAMPLE_DRAWS)
      .map(() => round.drawSecret(random))
      .flatMap((code) => (code.ok ? [code.value] : []));
    if (!secret) return [];
    const kindsOfMark = (guess: Code): number => {
      const marks = feedback.marks?.(feedback.score(secret, guess));
      return new Set(marks?.filter((mark) => mark !== 'none')).size;
    };
    const [guess = secret] = guesses.toSorted((a, b) => kindsOfMark(b) - kindsOfMark(a));
    const reply = feedback.describe(feedback.score(secret, guess));
    return [
      `If the secret is ${line.format(secret)}, the guess ${line.format(guess)} gets:`,
      reply.replace(/^/gm, '  '),
    ];
  }
}
