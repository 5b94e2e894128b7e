import type { Command } from 'commander';
import type { Settings } from '../config/config.js';
import { DIFFICULTIES, type HangmanRules } from '../config/hangman.js';
import { type PlayFlags, oneOf, withPlayFlags, within } from './options.js';
import { play } from './play.js';
import { configFileOf } from './setup.js';
import type { Shell } from './shell.js';

export type HangmanFlags = Partial<Omit<HangmanRules, 'language'>>;

export function addHangman(program: Command, shell: Shell): void {
  withHangmanFlags(withPlayFlags(program.command('hangman')))
    .description('play Hangman in the terminal')
    .action(async (flags: PlayFlags & HangmanFlags, command: Command) => {
      // Asking the computer to guess means that it should guess your word.
      const maker =
        flags.maker ??
        (flags.breaker === 'computer' ? 'human' : flags.daily ? 'computer' : undefined);
      await play(
        shell,
        configFileOf(shell, { ...flags, maker }, hangmanSettings(flags)),
        'hangman',
        flags,
        command,
      );
    });
}

export function withHangmanFlags(command: Command): Command {
  return command
    .optionsGroup('Hangman:')
    .option('--words <file>', 'your own list: text, CSV, JSON, …')
    .option('--category <name>', 'only the words of this category')
    .option('--difficulty <level>', DIFFICULTIES.join(', '), oneOf(DIFFICULTIES))
    .option('--misses <n>', 'wrong letters that lose a round', within('hangman', 'misses'))
    .optionsGroup('Options:');
}

export function hangmanSettings({ words, difficulty, misses, category }: HangmanFlags): Settings {
  return { hangman: { words, difficulty, misses, category } };
}
