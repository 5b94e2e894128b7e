import type { Command } from 'commander';
import { LEVELS, type Level } from '../config/games.js';
import { Language } from '../config/language.js';
import { USUAL_SEATS } from '../config/players.js';
import { orThrow } from '../core/errors.js';
import { makePuzzle } from '../mastermind/puzzles/puzzle-maker.js';
import { SolverKit } from '../mastermind/solver/kit.js';
import { RandomGenerator } from '../parts/random-generator/random-generator.js';
import {
  type OutputFlags,
  type RuleFlags,
  oneOf,
  withOutputFlags,
  withRuleFlags,
} from './options.js';
import { play } from './play.js';
import { configFileOf, configOf, containerFor, printerFor } from './setup.js';
import type { Shell } from './shell.js';

async function printPuzzle(shell: Shell, flags: RuleFlags, level: Level): Promise<void> {
  const container = await containerFor(shell, configOf(shell, flags));
  // JSON is the same in every language.
  container.get(Language).choose('en');
  const kit = container.get(SolverKit);
  const { line, feedback } = kit.parts;
  const { rows, secret } = orThrow(
    await makePuzzle(kit, container.get(RandomGenerator), level),
    Error,
  );
  printerFor(shell).printJson({
    rows: rows.map(({ guess, reply }) => ({
      guess: line.format(guess),
      reply: feedback.write(reply),
    })),
    secret: line.format(secret),
  });
}

export function addPuzzle(program: Command, shell: Shell): void {
  withOutputFlags(withRuleFlags(program.command('puzzle')))
    .description('deduce the one secret that fits some rows')
    .option('--level <level>', LEVELS.join(', '), oneOf(LEVELS), 'normal')
    .option('--seed <text>', 'the same puzzles on every machine')
    .option('--no-save', 'keep no tally')
    .action(async (flags: OutputFlags & { level: Level }, command: Command) => {
      if (flags.json) return printPuzzle(shell, flags, flags.level);
      const file = configFileOf(shell, { ...flags, ...USUAL_SEATS, alternate: false });
      await play(shell, file, 'mastermind', { plain: flags.plain, puzzle: flags.level }, command);
    });
}
