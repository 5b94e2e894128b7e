import type { Command } from 'commander';
import { inject, injectable, multiInject } from 'inversify';
import { Language } from '../config/language.js';
import { SetupError, orThrow } from '../core/errors.js';
import { ActiveSession } from '../session/active-session.js';
import { GameLauncher } from '../session/launcher.js';
import { PastRounds } from '../session/records/past-rounds.js';
import { Records, describeFinished } from '../session/records/records.js';
import type { FinishedRound } from '../store/recorder.js';
import { cutTo } from '../terminal/layout.js';
import { Presenter } from '../terminal/presenter.js';
import { Wording } from '../wording/wording.js';
import type { CommandResolver } from './command-resolver.js';
import { type OutputFlags, wholeNumber, withLanguageFlag, withOutputFlags } from './options.js';
import { Printer } from './printer.js';

const ROUNDS_ON_A_SCREEN = 20;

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
    const round = number === undefined ? undefined : all[number - 1];
    if (number !== undefined && !round)
      throw new SetupError(this.wording.say('noSuchRound', { number, count: all.length }));
    if (flags.json) return this.printJson(round ? [round] : all);
    return round ? this.printRound(round) : this.printList(all);
  }

  private async printJson(rounds: readonly FinishedRound[]): Promise<void> {
    // JSON is the same in every language.
    this.language.choose('en');
    const listed: object[] = [];
    for (const round of rounds) {
      const { game, rules, at, won, guesses } = round;
      const transcript = await this.past.transcript(round);
      listed.push({ game, rules, at, won, guesses, ...(transcript.ok && transcript.value) });
    }
    this.printer.printJson(listed);
  }

  private printList(all: readonly FinishedRound[]): void {
    const { wording, printer } = this;
    // A terminal gets one screen, and a pipe everything.
    const shown = printer.isPlain ? all : all.slice(0, ROUNDS_ON_A_SCREEN);
    const digits = String(shown.length).length;
    const lines = shown.map(
      (each, index) => `${String(index + 1).padStart(digits)}  ${describeFinished(each, wording)}`,
    );
    const count = all.length - shown.length;
    if (count > 0) lines.push(wording.say('moreNotShown', { count, command: 'history --plain' }));
    const fitted = printer.isPlain ? lines : lines.map((line) => cutTo(line, printer.columns - 1));
    printer.print(fitted.join('\n') || wording.say('noRoundsYet'));
  }

  private async printRound(round: FinishedRound): Promise<void> {
    const { wording, printer } = this;
    printer.print(describeFinished(round, wording));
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
