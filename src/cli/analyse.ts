import { accessSync, constants, existsSync, statSync, writeFileSync } from 'node:fs';
import { dirname } from 'node:path';
import type { Command } from 'commander';
import { Language } from '../config/language.js';
import { solverIn } from '../container/mastermind-module.js';
import { SetupError, orThrow, reasonOf } from '../core/errors.js';
import { USUAL_WIDTH } from '../mastermind/solver/analysis/analyser.js';
import type { Analysis } from '../mastermind/solver/analysis/analysis.js';
import { drawHistogram } from '../terminal/charts.js';
import { Wording } from '../wording/wording.js';
import {
  type OutputFlags,
  wholeNumber,
  withOutputFlags,
  withRuleFlags,
  withStrategyFlag,
} from './options.js';
import { withProgress } from './progress.js';
import { configOf, containerFor, printerFor } from './setup.js';
import type { Shell } from './shell.js';

interface AnalyseFlags extends OutputFlags {
  readonly opening?: string;
  readonly maxDepth?: number;
  readonly width?: number;
  readonly threads?: number;
  readonly tree?: string;
}

async function analyse(shell: Shell, flags: AnalyseFlags): Promise<void> {
  const container = await containerFor(shell, configOf(shell, flags));
  const [solver, wording, language] = [
    solverIn(container),
    container.get(Wording),
    container.get(Language),
  ];
  const printer = printerFor(shell, flags.plain);
  const opening = orThrow(solver.readOpening(flags.opening));
  if (flags.tree !== undefined) checkWritable(flags.tree);
  // JSON is the same in every language.
  if (flags.json) language.choose('en');
  const { strategy, maxDepth, width, threads } = flags;
  const result = await withProgress(shell, wording, flags.plain, (onProgress, remark) =>
    solver.analyse({
      strategy,
      opening,
      maxDepth,
      width,
      threads,
      onProgress,
      onBounds: ({ best, least }) =>
        remark(
          wording.say(best ? 'boundsSoFar' : 'lowerBound', {
            best: String(best),
            least: String(least),
          }),
        ),
    }),
  );
  const analysis = orThrow(result, Error);
  if (flags.json) printer.printJson(analysis);
  else printer.print(...describe(analysis, printer.isPlain, wording));
  language.choose('en');
  if (flags.tree !== undefined)
    writeFileSync(flags.tree, `${JSON.stringify(orThrow(analysis.tree(), Error))}\n`);
}

export function addAnalyse(program: Command, shell: Shell): void {
  withOutputFlags(withStrategyFlag(withRuleFlags(program.command('analyse').alias('analyze'))))
    .description('play a strategy against every secret')
    .option('--opening <code>', 'start with this guess')
    .option('--max-depth <n>', 'find every secret within this many guesses', wholeNumber(1, 1000))
    .option(
      '--width <n>',
      `for lookahead: the guesses to try at each position (default: ${USUAL_WIDTH})`,
      wholeNumber(1, 1000),
    )
    .option(
      '--threads <n>',
      'threads to use (default: all cores on large boards)',
      wholeNumber(1, 64),
    )
    .option('--tree <file>', 'write the whole strategy as JSON')
    .action((flags: AnalyseFlags) => analyse(shell, flags));
}

/** Before the search, so that its result is not lost to a typo. */
function checkWritable(file: string): void {
  try {
    if (existsSync(file) && statSync(file).isDirectory()) throw new Error('it is a folder');
    accessSync(existsSync(file) ? file : dirname(file), constants.W_OK);
  } catch (error) {
    throw new SetupError(`Cannot write ${file}: ${reasonOf(error)}.`);
  }
}

function describe(
  { strategy, secrets, opening, total, average, worst, distribution }: Analysis,
  plain: boolean,
  wording: Wording,
): string[] {
  return [
    wording.say('analysis', {
      strategy,
      count: secrets,
      opening,
      total: String(total),
      average: wording.number(average, 4),
      worst,
    }),
    ...drawHistogram(distribution, plain, wording),
  ];
}
