// The command that opens a daily puzzle. It says the rules in flags, and never holds the secret.
import { GAME_NAMES, type GameName } from '../../config/games.js';
import { shellWord } from '../../core/text.js';
import { type Choice, dailyChoice } from '../choice.js';
import type { Edition } from '../edition.js';

/** The flags that have the name of a rule in Settings. */
const FLAGS = ['preset', 'pegs', 'colours', 'guesses', 'misses', 'difficulty', 'category', 'date'];

/** `isWhole` is false if some rule has no flag, so that the friend needs the same config. */
export function dailyCommand(
  { game, config }: Edition,
  label: string,
  date: string,
): { command: string; isWhole: boolean } {
  const flags = game.flagsFor(config, label);
  const words = Object.entries(flags ?? {}).flatMap(([name, value]) =>
    value === undefined ? [] : [`--${name}`, shellWord(String(value))],
  );
  const command = [
    'mastermind',
    ...(game.name === 'mastermind' ? [] : [game.name]),
    ...words,
    '--daily',
    '--date',
    date,
  ];
  return { command: command.join(' '), isWhole: flags !== undefined };
}

/** For a command that is pasted where a challenge's code is asked for. `undefined` if it is none. */
export function readDailyCommand(
  text: string,
): { game: GameName; choice: Choice; language?: string } | undefined {
  const given = new Map(
    [...text.matchAll(/--(\w+)[ =]+(?:"([^"]*)"|(?!--)(\S+))/g)].map(
      ([, name, quotedValue, value]) => [name!, quotedValue ?? value!],
    ),
  );
  if (!given.has('date')) return undefined;
  const values = FLAGS.filter((name) => given.has(name)).map((name) => {
    const value = given.get(name)!;
    return [name, /^\d+$/.test(value) && name !== 'category' ? Number(value) : value];
  });
  return {
    game: GAME_NAMES.find((name) => text.includes(`mastermind ${name} `)) ?? 'mastermind',
    choice: dailyChoice(Object.fromEntries(values) as Choice),
    language: given.get('language'),
  };
}
