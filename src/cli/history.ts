import type { Command } from 'commander';
import { inject, injectable, multiInject } from 'inversify';
import { Language } from '../config/language.js';
import { orThrow, SetupError } from '../core/errors.js';
import { ActiveSession } from '../session/active-session.js';
import { GameLauncher } from '../session/launcher.js';
import { PastRounds } from '../session/records/past-rounds.js';
import { describerOfFinished, Records } from '../session/records/records.js';
import type { FinishedRound } from '../store/recorder.js';
import type { LatestFirst } from '../store/round-log.js';
import { cutTo } from '../terminal/layout.js';
import { Presenter } from '../terminal/presenter.js';
import { Wording } from '../wording/wording.js';
import type { CommandResolver } from './command-resolver.js';
import { type OutputFlags, wholeNumber, withLanguageFlag, withOutputFlags } from './options.js';
import { Printer } from './printer.js';

const ROUNDS_ON_A_SCREEN = 20;
const LINES_AT_ONCE = 500;

@injectable()
export class HistoryCommand {
  constructor(
    @inject(Records) private readonly records: Records,
    @inject(PastRounds) private readonly past: PastRounds,
    @inject(GameLauncher) private readonly launcher: GameLauncher,
    @inject(ActiveSession) private readonly session: ActiveSession,
    @multiInject(Presenter) private readonly presenters: readonly Presenter[],
    @inject(Wording) private readonly wording: Wording,
    @inject(Language) private readonly language: Language,
    @inject(Printer) private readonly printer: Printer,
  ) {}

  async run(number: number | undefined, flags: OutputFlags): Promise<void> {
    const all = this.records.finished();
    if (number === undefined) return flags.json ? this.printJson(all.rounds) : this.printList(all);
    let place = 0;
    for (const round of all.rounds)
      if (++place === number) return flags.json ? this.printJson([round]) : this.printRound(round);
    throw new SetupError(this.wording.say('noSuchRound', { number, count: all.count }));
  }

  private async printJson(rounds: Iterable<FinishedRound>): Promise<void> {
    // JSON is the same in every language.
    this.language.choose('en');
    let separator = '';
    await this.printer.printPart('[');
    for (const round of rounds) {
      const { game, rules, at, won, guesses } = round;
      const transcript = await this.past.transcript(round);
      const listed = { game, rules, at, won, guesses, ...(transcript.ok && transcript.value) };
      await this.printer.printPart(separator + JSON.stringify(listed));
      separator = ',';
    }
    this.printer.print(']');
  }

  private async printList({ count, rounds }: LatestFirst): Promise<void> {
    const { wording, printer } = this;
    if (count === 0) return printer.print(wording.say('noRoundsYet'));
    // A terminal gets one screen, and a pipe everything.
    const shown = printer.isPlain ? count : Math.min(count, ROUNDS_ON_A_SCREEN);
    const describe = describerOfFinished(wording);
    const fit = (line: string): string =>
      printer.isPlain ? line : cutTo(line, printer.columns - 1);
    const digits = String(shown).length;
    let [place, text] = [0, ''];
    for (const round of rounds) {
      text += `${fit(`${String(++place).padStart(digits)}  ${describe(round)}`)}\n`;
      if (place === shown) break;
      if (place % LINES_AT_ONCE > 0) continue;
      await printer.printPart(text);
      text = '';
    }
    await printer.printPart(text);
    if (count > shown)
      printer.print(
        fit(wording.say('moreNotShown', { count: count - shown, command: 'history --plain' })),
      );
  }

  private async printRound(round: FinishedRound): Promise<void> {
    const { wording, printer } = this;
    printer.print(describerOfFinished(wording)(round));
    if (!round.settings) return printer.print(wording.say('roundHasNoBoard'));
    this.session.main = orThrow(await this.launcher.create(round.game, { past: round.id }), Error);
    const { game, first } = this.session.main;
    orThrow(await game.act(first), Error);
    const presenter = this.presenters.find((each) => each.game === round.game)!;
    const revealed = presenter.tell('revealed', game.view(), false);
    await game.act({ type: 'review' });
    printer.print(...presenter.recap(game.view()), ...revealed);
  }
}

export function addHistory(program: Command, resolver: CommandResolver): void {
  withOutputFlags(withLanguageFlag(program.command('history')))
    .description('list finished rounds, or show one with its review')
    .argument('[n]', 'the round, from the latest', wholeNumber(1, 1e9))
    .option('--config <file>', 'the config that loads the plug-ins of those rounds')
    .action(async (number: number | undefined, flags: OutputFlags) => {
      const command = await resolver.resolve(HistoryCommand, resolver.configOf(flags));
      await command.run(number, flags);
    });
}
