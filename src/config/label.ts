import { createHash } from 'node:crypto';
import { basename } from 'node:path';
import { counted } from '../core/text.js';
import type { GameName } from '../game/game.js';
import { type Config, isPlugIn } from './config.js';

/**
 * Names a set of rules by what changes the play, and not by looks or wording. Stored statistics
 * are grouped by it and the daily puzzle is drawn from it, so its wording must not change.
 */
export function labelOf(config: Config, game: GameName): string {
  return (game === 'mastermind' ? mastermindTraits(config) : hangmanTraits(config)).join(', ');
}

function mastermindTraits(config: Config): string[] {
  const { pegs, colours, guesses, repeats, leadingZero, exclude } = config;
  const { peg, feedback, errorChecker } = config.implementations;
  const digits = peg.use === 'digit';
  const rulesOfPlay = [feedback, errorChecker].filter(
    ({ use }) => isPlugIn(use) || use === 'positional' || use === 'strict',
  );
  return [
    counted(pegs, 'peg'),
    counted(colours.length, digits ? 'digit' : 'colour'),
    counted(guesses, 'guess', 'guesses'),
    ...(repeats === true ? [] : [repeats ? 'no repeats in the secret' : 'no repeats']),
    ...(digits && colours.length === 10 && !leadingZero ? ['no leading zero'] : []),
    ...(exclude.length > 0
      ? [`${exclude.length} excluded ${digest(exclude.map(String).sort())}`]
      : []),
    ...rulesOfPlay.map(({ use, options }) =>
      Object.keys(options).length > 0 ? `${basename(use)} ${digest(options)}` : basename(use),
    ),
  ];
}

function hangmanTraits({ hangman: { misses, difficulty, words } }: Config): string[] {
  return [
    counted(misses, 'miss', 'misses'),
    words ? `words from ${basename(words)}` : `${difficulty} words`,
  ];
}

function digest(value: unknown): string {
  return `(${createHash('sha256').update(JSON.stringify(value)).digest('hex').slice(0, 6)})`;
}
