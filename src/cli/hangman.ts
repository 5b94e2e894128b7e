import type { Command } from 'commander';
import type { ResolutionContext } from 'inversify';
import type { Settings } from '../config/config.js';
import { DIFFICULTIES, type HangmanRules } from '../config/hangman.js';
import { WordList } from '../hangman/word-list.js';
import type { ListReading } from './check-config.js';
import type { CommandResolver } from './command-resolver.js';
import { type PlayFlags, oneOf, withPlayFlags, within } from './options.js';
import { PlayCommand } from './play.js';

export type HangmanFlags = Partial<Omit<HangmanRules, 'language'>>;

export function addHangman(program: Command, resolver: CommandResolver): void {
  withHangmanFlags(withPlayFlags(program.command('hangman')))
    .description('play Hangman in the terminal')
    .action(async (flags: PlayFlags & HangmanFlags) => {
      // Asking the computer to guess means that it should guess your word.
      const maker =
        flags.maker ??
        (flags.breaker === 'computer' ? 'human' : flags.daily ? 'computer' : undefined);
      const config = resolver.configOf({ ...flags, maker }, hangmanSettings(flags));
      const command = await resolver.resolve(PlayCommand, config, flags);
      await command.run('hangman', flags);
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

/** A factory, because a bad list throws as it opens, and `config check` reports that last. */
export function wordListReading(context: ResolutionContext): ListReading {
  return () => context.get(WordList).reading;
}
