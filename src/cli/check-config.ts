import { inject, injectable, multiInject, optional } from 'inversify';
import { Config } from '../config/config.js';
import { inline } from '../config/yaml/inline.js';
import { SetupError } from '../core/errors.js';
import { fail } from '../core/result.js';
import { quoted } from '../core/text.js';
import { type Token, token } from '../core/token.js';
import { hexOfName } from '../parts/peg/palette.js';
import { Peg } from '../parts/peg/peg.js';
import { withoutBlank } from '../parts/rules.js';
import { RuleSet } from '../session/rules/rule-set.js';
import { Printer } from './printer.js';
import { RulesSummary } from './rules-summary.js';

/** Says how a feature read a file that the config names, where there is something to say. */
export type ListReading = () => string | undefined;
export const ListReading: Token<ListReading> = token('ListReading');

@injectable()
export class CheckConfigCommand {
  constructor(
    @inject(Config) private readonly config: Config,
    @inject(RuleSet) private readonly rules: RuleSet,
    @inject(Peg) private readonly peg: Peg,
    @inject(RulesSummary) private readonly summary: RulesSummary,
    @inject(Printer) private readonly printer: Printer,
    @multiInject(ListReading) @optional() private readonly readings: readonly ListReading[] = [],
  ) {}

  async run(): Promise<void> {
    const { config, rules, peg, printer } = this;
    printer.printError(...(config.warnings ?? []));
    const isShaded = peg.faces.some(({ hex }) => hex);
    for (const { name, hex, image } of isShaded ? withoutBlank(config) : []) {
      if (!hex && !image && !hexOfName(name))
        printer.printError(
          `${quoted(name)} is not a colour that the game knows. To choose its shade: { name: ${inline(name)}, hex: "#rrggbb" }`,
        );
    }
    for (const game of rules.games) {
      const factory = game.newRoundFactory();
      const refusal = rules.checkPlayers(game.name, false);
      const round = refusal
        ? fail(refusal)
        : await factory.create({ origin: { kind: 'new' }, seats: factory.players });
      if (!round.ok) throw new SetupError(`${config.source}: ${round.error}`);
      printer.printError(...factory.warnings);
    }
    printer.print(
      ...this.summary.lines(),
      ...(config.readings ?? []),
      ...(config.listed?.readings ?? []),
      ...this.readings.flatMap((reading) => reading() ?? []),
      `${config.source} is valid.`,
    );
  }
}
