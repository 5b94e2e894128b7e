// Edits of the shipped file by someone who has not read the manual.
import { expect, test } from '@jest/globals';
import { writeCommented } from '../../src/config/write-commented.js';
import { toSettings } from '../../src/config/write.js';
import { loadConfig } from '../../src/index.js';
import { configFile } from '../support/files.js';

type Edit = (yaml: string) => string;
type Case = [name: string, edit: Edit, meant: object];

const SHIPPED = writeCommented(loadConfig(), { schema: 'x', command: 'mastermind' });

/** Replaces the first line that sets `key`, commented out or not, and keeps the comment beside it. */
function change(key: string, setting: string): Edit {
  const line = new RegExp(`^( *)(?:# )?${key}:.*?( +# .*)?$`, 'm');
  return (yaml) => yaml.replace(line, (_, indent, comment = '') => indent + setting + comment);
}

const changed = (key: string, setting: string, meant: object): Case => [
  `${key} → ${setting}`,
  change(key, setting),
  meant,
];
const added = (line: string, meant: object): Case => [`+ ${line}`, (yaml) => yaml + line, meant];

function attempt(yaml: string): { settings?: object; message: string } {
  try {
    const config = loadConfig({ file: configFile(yaml) });
    return {
      settings: toSettings(config),
      message: (config.warnings ?? config.readings)?.join('\n') ?? '',
    };
  } catch (error) {
    return { message: (error as Error).message };
  }
}

/** Does what the message says, word for word. */
function follow(message: string, yaml: string): string {
  const lines = yaml.split('\n');
  const put = (line: number | string, text: string): void => {
    lines[Number(line) - 1] = /^ */.exec(lines[Number(line) - 1]!)![0] + text;
  };
  for (const [, line] of message.matchAll(/\(line (\d+)\)/g)) put(line!, '');
  const advice = /:(\d+):\d+: Unknown key .*?(Change it|Remove it).*?(?:line (\d+).*?)?: (.*)/g;
  for (const [sentence, line, verb, other, setting] of message.matchAll(advice)) {
    put(line!, verb === 'Change it' ? setting! : '');
    if (sentence.includes('change the setting')) put(other!, setting!);
    else if (sentence.includes('add under')) lines[Number(other) - 1] += `\n  ${setting}`;
    else if (sentence.includes('at the end')) lines.push(setting!);
  }
  return lines.join('\n');
}

const labels = (feedbackLabels: object): object => ({ feedbackLabels });
const slots = (implementations: object): object => ({ implementations });

test.each([
  changed('pegs', 'pegs: 5', { pegs: 5 }),
  changed('guesses', 'Guesses: "12"', { guesses: 12 }),
  changed('colours', 'colors: red, green, pink', { colours: ['red', 'green', 'pink'] }),
  changed('colours', 'colours: 3', { colours: ['Red', 'Green', 'Blue'] }),
  changed('exact', 'exact: ●', labels({ exact: '●' })),
  changed('repeats', 'repeats: no', { repeats: false }),
  changed('language', 'language: Deutsch', { language: 'de' }),
  changed('feedback', 'feedback: Positional', slots({ feedback: 'positional' })),
  changed('maker', 'maker: human', { players: { maker: 'human' } }),
  changed('welcome', 'welcome: Hello there!', { messages: { welcome: 'Hello there!' } }),
])('%s does what was meant', (_, edit, meant) => {
  expect(attempt(edit(SHIPPED))).toMatchObject({ message: '', settings: meant });
});

test.each([
  added('tries: 8', { guesses: 8 }),
  added('MAX_ATTEMPTS: 8', { guesses: 8 }),
  added('numberOfPegs: 5', { pegs: 5 }),
  added('code-length: 5', { pegs: 5 }),
  added('numColors: 2', { colours: ['Red', 'Green'] }),
  added('allowDuplicates: no', { repeats: false }),
  added('allowDuplicateColors: false', { repeats: false }),
  added('noRepeats: true', { repeats: false }),
  added('unique: yes', { repeats: false }),
  added('black: X', labels({ exact: 'X' })),
  added('whitePeg: O', labels({ partial: 'O' })),
  added('feedback: tally', slots({ feedback: 'tally' })),
  added('seed: 42', slots({ randomGenerator: { use: 'seeded', seed: '42' } })),
  added('breaker: computer', { players: { breaker: 'computer' } }),
  added('welcome: Hi', { messages: { welcome: 'Hi' } }),
  added('lang: es', { language: 'es' }),
  added('cheat: on', { showSecret: true }),
  changed('guesses', 'turns: 12', { guesses: 12 }),
  changed('guesses', 'gueses: 12', { guesses: 12 }),
  changed('pegs', 'pges: 3', { pegs: 3 }),
  changed('pegs', 'Holes: 3', { pegs: 3 }),
  changed('pegs', 'peg: 3', { pegs: 3 }),
  changed('exact', 'black: X', labels({ exact: 'X' })),
  changed('partial', 'wrongPlace: O', labels({ partial: 'O' })),
  changed('misses', 'guesses: 8', { guesses: 10, hangman: { misses: 8 } }),
  changed('maker', 'pegs: 5', { pegs: 5 }),
  changed('maker', 'showSecret: true', { showSecret: true }),
])('%s gets advice that works when followed word for word', (_, edit, meant) => {
  const { message } = attempt(edit(SHIPPED));
  expect(message).not.toBe('');
  expect(attempt(follow(message, edit(SHIPPED)))).toMatchObject({ message: '', settings: meant });
});

test.each([
  ['pegs', 'pegs: five', 'a whole number from 1 to 20', 'pegs: 5', { pegs: 5 }],
  ['pegs', 'pegs:5', 'a colon and a space', 'pegs: 5', { pegs: 5 }],
  ['pegs', 'pegs = 5', 'a colon and a space', 'pegs: 5', { pegs: 5 }],
  ['exact', 'exact: *', 'Put quotes around', 'exact: "*"', labels({ exact: '*' })],
  ['exact', 'exact: #', 'Put quotes around', 'exact: "#"', labels({ exact: '#' })],
  ['peg', 'peg: numbers', 'digit', 'peg: digit', slots({ peg: 'digit' })],
  [
    'colours',
    'colours: [Red Blue]',
    'Put commas between',
    'colours: [Red, Blue]',
    { colours: ['Red', 'Blue'] },
  ],
  ['repeats', ' repeats: false', 'indentation', 'repeats: false', { repeats: false }],
])('%s → %s is told of %j, and %s then works', (key, first, advice, second, meant) => {
  expect(attempt(change(key, first)(SHIPPED)).message).toContain(advice);
  expect(attempt(change(key, second)(SHIPPED))).toMatchObject({ message: '', settings: meant });
});

test.each(['repeats', 'save'])('a space left before %s is reported at its own line', (key) => {
  const yaml = change(key, ` ${key}: false`)(SHIPPED);
  const line = yaml.split('\n').findIndex((text) => text.startsWith(` ${key}`)) + 1;
  expect(attempt(yaml).message).toContain(`config.yaml:${line}:`);
});

test.each(['time: 60', 'sound: off', 'name: Bob', 'level: 2', 'easy: true'])(
  '%s is no misspelling, and gets the list of keys',
  (line) => expect(attempt(SHIPPED + line).message).toMatch(/: use .*pegs, colours/),
);
