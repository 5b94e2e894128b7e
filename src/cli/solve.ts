import { loadConfig } from '../config/load.js';
import { resolveSolveSession } from '../container/tools.js';
import { SetupError, orThrow } from '../core/errors.js';
import { type PlayFlags, requestOf } from './options.js';
import { print, printJson, processStreams } from './process-streams.js';

export async function solve(
  rows: readonly string[],
  flags: PlayFlags & { json?: boolean },
): Promise<void> {
  const session = await resolveSolveSession(
    loadConfig(requestOf(flags)),
    processStreams(flags.plain),
  );
  if (rows.length === 0 && !flags.json && process.stdin.isTTY && process.stdout.isTTY) {
    return void orThrow(await session.converse(), Error);
  }
  for (const [index, row] of rows.entries()) {
    const added = await session.add(row);
    if (!added.ok) throw new SetupError(`Cannot read row ${index + 1}. ${added.error}`);
  }
  const { solution, lines } = orThrow(await session.solve(), Error);
  if (flags.json) printJson(solution);
  else print(...lines);
}
