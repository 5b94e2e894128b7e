import { loadConfig } from '../config/load.js';
import { orThrow } from '../core/errors.js';
import { RulesSolver } from '../mastermind/solver/solver.js';
import { SolveSession } from '../terminal/solve-session.js';
import { LanguageSwitch } from '../wording/language-switch.js';
import { compose } from './compose.js';
import { type PlayFlags, requestOf } from './options.js';
import { print, printJson } from './print.js';

export async function solve(
  typed: readonly string[],
  flags: PlayFlags & { json?: boolean },
): Promise<void> {
  const container = await compose(loadConfig(requestOf(flags)), flags.plain);
  if (typed.length === 0 && !flags.json && process.stdin.isTTY && process.stdout.isTTY)
    return void orThrow(await container.get(SolveSession).converse(), Error);
  const solver = container.get(RulesSolver);
  const rows = orThrow(await solver.readRows(paired(typed)));
  // JSON is the same in every language.
  if (flags.json) container.get(LanguageSwitch).choose('en');
  const { solution, lines } = orThrow(await solver.advise(rows), Error);
  if (flags.json) printJson(solution);
  else print(...lines);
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
