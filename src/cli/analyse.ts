import { accessSync, constants, existsSync, statSync, writeFileSync } from 'node:fs';
import { dirname } from 'node:path';
import { loadConfig } from '../config/load.js';
import { resolveAnalyser } from '../container/tools.js';
import { SetupError, orThrow, reasonOf } from '../core/errors.js';
import { counted, grouped } from '../core/text.js';
import type { Summary } from '../solver/analysis/analyser.js';
import { drawHistogram } from '../terminal/histogram.js';
import { type PlayFlags, requestOf } from './options.js';
import { isPlain, print, printJson } from './process-streams.js';
import { withProgress } from './progress.js';

interface AnalyseFlags extends PlayFlags {
  readonly json?: boolean;
  readonly opening?: string;
  readonly maxDepth?: number;
  readonly threads?: number;
  readonly tree?: string;
}

export async function analyse(flags: AnalyseFlags): Promise<void> {
  const config = loadConfig(requestOf(flags));
  const { analyser, referee } = await resolveAnalyser(config);
  const opening = flags.opening === undefined ? undefined : referee.readGuess(flags.opening, []);
  if (opening && !opening.ok) throw new SetupError(`Cannot play that --opening. ${opening.error}`);
  if (flags.tree !== undefined) checkWritable(flags.tree);
  const { maxDepth, threads } = flags;
  const request = { strategy: config.players.strategy, opening: opening?.value, maxDepth, threads };
  const result = await withProgress(flags.plain, (onProgress) =>
    analyser.analyse({ ...request, onProgress }),
  );
  const analysis = orThrow(result, Error);
  if (flags.json) printJson(analysis.summary);
  else print(...describe(analysis.summary, isPlain(process.stdout, flags.plain)));
  if (flags.tree !== undefined) writeFileSync(flags.tree, `${JSON.stringify(analysis.tree())}\n`);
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
  { strategy, secrets, opening, total, average, worst, distribution }: Summary,
  plain: boolean,
): string[] {
  return [
    `${strategy} against ${counted(secrets, 'secret')}, opening with ${opening}`,
    `Total guesses: ${total}`,
    `Average: ${average.toFixed(4)}`,
    `Worst case: ${grouped(worst)}`,
    'Secrets found, by number of guesses:',
    ...drawHistogram(distribution, plain),
  ];
}
