import type { Command } from 'commander';
import { Language } from '../config/language.js';
import { solverIn } from '../container/mastermind-module.js';
import { orThrow } from '../core/errors.js';
import { run } from '../core/task.js';
import type { Step } from '../mastermind/deduction/deducer.js';
import { SolverKit } from '../mastermind/solver/kit.js';
import { MAX_CODES_LISTED } from '../mastermind/solver/secret-finder.js';
import type { Row } from '../parts/code.js';
import { Input } from '../terminal/input.js';
import { SolveSession } from '../terminal/solve-session.js';
import { Streams } from '../terminal/streams.js';
import { Wording } from '../wording/wording.js';
import { type OutputFlags, withOutputFlags, withRuleFlags, withStrategyFlag } from './options.js';
import { configOf, containerFor, printerFor } from './setup.js';
import { type Shell, isTerminal } from './shell.js';

interface SolveFlags extends OutputFlags {
  readonly explain?: boolean;
}

async function solve(shell: Shell, typed: readonly string[], flags: SolveFlags): Promise<void> {
  const container = await containerFor(shell, configOf(shell, flags), flags.plain);
  const [solver, streams, wording] = [
    solverIn(container),
    container.get(Streams),
    container.get(Wording),
  ];
  if (
    typed.length === 0 &&
    !flags.json &&
    !flags.explain &&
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
  const steps = flags.explain ? await explain(container.get(SolverKit), rows) : undefined;
  if (flags.json) printerFor(shell).printJson({ ...solution, steps });
  else
    printerFor(shell).print(
      ...(steps ?? []).map(({ text }, index) => `${index + 1}. ${text}`),
      ...lines,
    );
}

/** The steps as `--json` gives them, with each colour named by its key. */
async function explain(
  { deducer, finder, parts }: SolverKit,
  rows: readonly Row[],
): Promise<(Pick<Step, 'rows' | 'text'> & { known: object })[]> {
  const refusal = deducer.refusal();
  if (refusal) throw new Error(refusal);
  const keys = parts.peg.faces.map(({ key }) => key);
  // A game that is played elsewhere may have any word that we know.
  const among = finder.board.listed && finder.size <= MAX_CODES_LISTED ? 'guesses' : 'secrets';
  return (await run(deducer.explain(rows, among))).map(({ rows, text, known }) => ({
    rows,
    text,
    known: {
      places: known.places.map((colours) => colours.map((colour) => keys[colour])),
      counts: Object.fromEntries(
        keys.map((key, colour) => [key, [known.least[colour], known.most[colour]]]),
      ),
    },
  }));
}

export function addSolve(program: Command, shell: Shell): void {
  withOutputFlags(withStrategyFlag(withRuleFlags(program.command('solve'))))
    .description('help with a game that is played elsewhere')
    .argument('[rows...]', 'the rows so far, each as GUESS=REPLY: RRGG=1,0')
    .option('--explain', 'say what the rows prove, step by step')
    .action((typed: string[], flags: SolveFlags) => solve(shell, typed, flags));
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
