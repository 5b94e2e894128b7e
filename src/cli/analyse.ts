import { accessSync, constants, existsSync, statSync, writeFileSync } from 'node:fs';
import { dirname } from 'node:path';
import { loadConfig } from '../config/load.js';
import { SetupError, orThrow, reasonOf } from '../core/errors.js';
import type { Analysis } from '../mastermind/solver/analysis/analysis.js';
import { RulesSolver } from '../mastermind/solver/solver.js';
import { drawHistogram } from '../terminal/histogram.js';
import { isPlain } from '../terminal/streams.js';
import { LanguageSwitch } from '../wording/language-switch.js';
import { Wording } from '../wording/wording.js';
import { compose } from './compose.js';
import { type PlayFlags, requestOf } from './options.js';
import { print, printJson } from './print.js';
import { withProgress } from './progress.js';

interface AnalyseFlags extends PlayFlags {
  readonly json?: boolean;
  readonly opening?: string;
  readonly maxDepth?: number;
  readonly threads?: number;
  readonly tree?: string;
}

export async function analyse(flags: AnalyseFlags): Promise<void> {
  const container = await compose(loadConfig(requestOf(flags)));
  const [solver, wording] = [container.get(RulesSolver), container.get(Wording)];
  const opening = orThrow(solver.readOpening(flags.opening));
  if (flags.tree !== undefined) checkWritable(flags.tree);
  // JSON is the same in every language.
  const useEnglish = (): void => container.get(LanguageSwitch).choose('en');
  if (flags.json) useEnglish();
  const { strategy, maxDepth, threads } = flags;
  const result = await withProgress(flags.plain, wording, (onProgress, remark) =>
    solver.analyse({
      strategy,
      opening,
      maxDepth,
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
  if (flags.json) printJson(analysis);
  else print(...describe(analysis, isPlain(process.stdout, flags.plain), wording));
  useEnglish();
  if (flags.tree !== undefined)
    writeFileSync(flags.tree, `${JSON.stringify(orThrow(analysis.tree(), Error))}\n`);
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
