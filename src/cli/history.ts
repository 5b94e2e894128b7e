import type { Command } from 'commander';
import { SetupError, orThrow } from '../core/errors.js';
import { App } from '../session/app.js';
import { describerOfFinished } from '../session/records/records.js';
import type { FinishedRound } from '../store/recorder.js';
import { cutAtWord } from '../terminal/layout.js';
import { describeFinished } from '../terminal/presenters.js';
import { type OutputFlags, wholeNumber, withLanguageFlag, withOutputFlags } from './options.js';
import type { Printer } from './printer.js';
import { configOf, containerFor, printerFor } from './setup.js';
import type { Shell } from './shell.js';

const ROUNDS_ON_A_SCREEN = 20;
const LINES_AT_ONCE = 500;

async function printHistory(
  shell: Shell,
  number: number | undefined,
  flags: OutputFlags,
): Promise<void> {
  const app = (await containerFor(shell, configOf(shell, flags))).get(App);
  const printer = printerFor(shell, flags.plain);
  const { rounds, warnings } = app.records.finished();
  printer.printError(...warnings);
  if (number === undefined)
    return flags.json ? printJson(rounds, app, printer) : printList(rounds, app, printer);
  const round = rounds[number - 1];
  if (!round)
    throw new SetupError(app.wording.say('noSuchRound', { number, count: rounds.length }));
  return flags.json ? printJson([round], app, printer) : printRound(round, app, printer);
}

async function printJson(
  rounds: readonly FinishedRound[],
  app: App,
  printer: Printer,
): Promise<void> {
  // JSON is the same in every language.
  app.language.choose('en');
  await printer.printPart('[');
  for (const [index, round] of rounds.entries()) {
    const { game, rules, at, won, guesses } = round;
    const transcript = await app.past.transcript(round);
    const entry = { game, rules, at, won, guesses, ...(transcript.ok && transcript.value) };
    await printer.printPart((index > 0 ? ',' : '') + JSON.stringify(entry));
  }
  printer.print(']');
}

async function printList(
  rounds: readonly FinishedRound[],
  { editions, wording, records }: App,
  printer: Printer,
): Promise<void> {
  if (rounds.length === 0) return printer.print(wording.say('noRoundsYet'));
  // A terminal gets one screen, and a pipe everything.
  const shown = printer.isPlain ? rounds : rounds.slice(0, ROUNDS_ON_A_SCREEN);
  const describe = describerOfFinished(editions);
  const fit = (line: string): string =>
    printer.isPlain ? line : cutAtWord(line, printer.columns - 1);
  const entries = printer.isPlain ? [] : await records.withSecrets(shown);
  const digits = String(shown.length).length;
  for (let first = 0; first < shown.length; first += LINES_AT_ONCE) {
    const lines = shown
      .slice(first, first + LINES_AT_ONCE)
      .map((round, at) =>
        fit(
          `${String(first + at + 1).padStart(digits)}  ${entries[first + at]?.description ?? describe(round)}`,
        ),
      );
    await printer.printPart(`${lines.join('\n')}\n`);
  }
  const count = rounds.length - shown.length;
  if (count > 0)
    printer.print(fit(wording.say('moreNotShown', { count, command: 'history --plain' })));
}

async function printRound(round: FinishedRound, app: App, printer: Printer): Promise<void> {
  printer.print(describerOfFinished(app.editions)(round));
  if (!round.settings) return printer.print(app.wording.say('roundHasNoBoard'));
  orThrow(await app.open(round.game, { past: round.id }), Error);
  printer.print(...(await describeFinished(app)));
}

export function addHistory(program: Command, shell: Shell): void {
  withOutputFlags(withLanguageFlag(program.command('history')))
    .description('list finished rounds, or show one with its review')
    .argument('[n]', 'the round, from the latest', wholeNumber(1, 1e9))
    .option('--config <file>', 'the config that loads the plug-ins of those rounds')
    .action((number: number | undefined, flags: OutputFlags) => printHistory(shell, number, flags));
}
