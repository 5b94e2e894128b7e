import type { Command } from 'commander';
import { Language } from '../config/language.js';
import { solverIn } from '../container/mastermind-module.js';
import { orThrow } from '../core/errors.js';
import { Input } from '../terminal/input.js';
import { SolveSession } from '../terminal/solve-session.js';
import { Streams } from '../terminal/streams.js';
import { Wording } from '../wording/wording.js';
import { type OutputFlags, withOutputFlags, withRuleFlags, withStrategyFlag } from './options.js';
import { configOf, containerFor, printerFor } from './setup.js';
import { type Shell, isTerminal } from './shell.js';

async function solve(shell: Shell, typed: readonly string[], flags: OutputFlags): Promise<void> {
  const container = await containerFor(shell, configOf(shell, flags), flags.plain);
  const [solver, streams, wording] = [
    solverIn(container),
    container.get(Streams),
    container.get(Wording),
  ];
  if (
    typed.length === 0 &&
    !flags.json &&
    isTerminal(streams.input) &&
    isTerminal(streams.output)
  ) {
    const session = new SolveSession(
      solver,
      streams,
      new Input(streams, shell.signals, wording),
      wording,
    );
    return void orThrow(await session.converse(), Error);
  }
  const rows = orThrow(await solver.readRows(paired(typed)));
  // JSON is the same in every language.
  if (flags.json) container.get(Language).choose('en');
  const { solution, lines } = orThrow(await solver.advise(rows), Error);
  if (flags.json) printerFor(shell).printJson(solution);
  else printerFor(shell).print(...lines);
}

export function addSolve(program: Command, shell: Shell): void {
  withOutputFlags(withStrategyFlag(withRuleFlags(program.command('solve'))))
    .description('help with a game that is played elsewhere')
    .argument('[rows...]', 'the rows so far, each as GUESS=REPLY: RRGG=1,0')
    .action((typed: string[], flags: OutputFlags) => solve(shell, typed, flags));
}

/** `solve crane ..gy.` gives a guess and its reply as two arguments. */
function paired(typed: readonly string[]): readonly string[] {
  const isHalf = (text?: string): boolean => text !== undefined && !/[=＝:\s]/.test(text);
  const rows: string[] = [];
  for (let at = 0; at < typed.length; at++)
    rows.push(
      isHalf(typed[at]) && isHalf(typed[at + 1]) ? `${typed[at]}=${typed[++at]}` : typed[at]!,
    );
  return rows;
}
