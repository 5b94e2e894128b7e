// Wrote the data and the JSON of test/fixtures/release-2, from a built checkout of ba462bd:
//   node test/compatibility/record-2.js CHECKOUT NEW_FOLDER
import { deepStrictEqual } from 'node:assert';
import { execFileSync } from 'node:child_process';
import * as fs from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { pathToFileURL } from 'node:url';
import { parse } from 'yaml';
import * as see from './observe-2.js';
import { observeFlags } from './observe.js';

process.env.TZ = 'UTC';
const [release, out] = process.argv.slice(2).map((path) => resolve(path));
const api = await import(pathToFileURL(join(release, 'dist/lib/index.js')));
const cli = join(release, 'dist/lib/cli.cjs');
const data = join(out, 'data');
const scratch = fs.mkdtempSync(join(tmpdir(), 'mastermind-'));
const folder = () => fs.mkdtempSync(join(scratch, 'home-'));
const read = (path) => fs.readFileSync(join(release, path), 'utf8');

const PRESETS = fs
  .readdirSync(join(release, 'config/presets'))
  .map((file) => ({ preset: file.replace('.yaml', '') }));
const hangman = (rules, others) => ({ game: 'hangman', hangman: rules, ...others });
const parts = (implementations, others) => ({ implementations, ...others });
const MATCH = { players: { maker: 'human', breaker: 'human', alternate: true } };
const BY_HAND = { players: { maker: 'human', breaker: 'computer' } };
const OWN_SECRET = { players: { maker: 'human' } };
const WORDS = 'test/fixtures/release-2/config/words.txt';

const BOARDS = [
  ...PRESETS,
  { pegs: 1, guesses: 2 },
  { pegs: 20, colours: 26, guesses: 1000 },
  { pegs: 5, colours: 8, guesses: 12, repeats: false },
  { repeats: 'guesses-only' },
  { blanks: true },
  { blanks: 'guesses-only' },
  { preset: 'super', colours: 10, blanks: true },
  { preset: 'beginner', guesses: 9 },
  { preset: 'bulls-and-cows', pegs: 5, leadingZero: false },
  { preset: 'kids', pegs: 4 },
  ...['counts', 'tally', 'positional', 'exact-only', 'total-only'].map((feedback) =>
    parts({ feedback }),
  ),
  parts({ errorChecker: 'strict' }),
  parts({ errorChecker: 'strict' }, { preset: 'words' }),
  parts({ peg: 'letter' }),
  parts({ peg: 'symbol' }),
  ...['easy', 'normal', 'hard'].map((difficulty) => hangman({ difficulty })),
  hangman({ misses: 12, category: 'Animals' }),
  hangman({ language: 'de' }),
  hangman({ language: 'es' }),
];
const DRAWS = [
  ...BOARDS,
  { guesses: 1 },
  { exclude: ['RRRR', 'GGBB'] },
  { codes: { secrets: ['RGBY', 'OOPP', 'YBGR'] } },
  { codes: { secrets: ['RGBY', 'OOPP'], guesses: ['RRRR'] } },
  { codes: { secrets: ['RGBY', 'OOPP'], guesses: 'any' } },
  { codes: { secrets: 'test/fixtures/release-2/config/codes.txt' } },
  { rebound: 'Feedback' },
  { rebound: 'ErrorChecker' },
  hangman({ misses: 1 }),
  hangman({ words: WORDS }),
  hangman({ words: WORDS, category: 'food' }),
  hangman({ language: 'de', foldAccents: false }),
  hangman({ language: 'de', foldAccents: ['Ä', 'Ö'] }),
  hangman({}, { language: 'es' }),
];
const ownWord = (word, rules) => [hangman(rules, OWN_SECRET), word];
const CHALLENGES = [
  ...BOARDS.map((rules) => [rules]),
  ownWord('Bärenhöhle', {}),
  ownWord('Bärenstark', { foldAccents: false }),
  ownWord('Bärenstark', { foldAccents: ['Ä'] }),
  ownWord('mañana', { language: 'es' }),
  ownWord("l'été à Saint-Malo", { misses: 3 }),
  ownWord('Łódź plaza', {}),
];

const SHOW = { type: 'reveal', show: true };
const secret = (input) => ({ type: 'secret', input });
const SITTINGS = {
  'breaking a code': [
    MATCH,
    'new,secret RGBY,guess RRGG,cross P,certain R,count,hint,guess PPPP,undo,redo,guess RGBY,review',
    { type: 'retry', row: 2 },
    'back,endMatch,quit',
  ],
  'scoring by hand': [BY_HAND, 'new', secret(''), 'step', 'score 1,0', 'step', 'score 4,0'],
  'watching the computer': [{ players: { breaker: 'computer' } }, 'new,step'],
  'a daily puzzle': [{ preset: 'kids' }, 'daily,guess CDF,giveup'],
  'a deduction puzzle': [{}, { type: 'open', opening: { puzzle: 'easy' } }],
  'finding a word': [
    hangman({ misses: 3 }, OWN_SECRET),
    'new,secret badger,guess a,clue,hint,word xylophone,guess q,guess x',
    SHOW,
    'quit',
  ],
  'setting a word': [hangman({}, BY_HAND), 'new,secret café,step'],
};
const stepsOf = (steps) =>
  steps.flatMap((step) => (typeof step === 'string' ? step.split(/,(?!\d)/) : step));

/** Each move takes a second, and each round follows the one before. */
let now = see.NOON;
async function play(rules, ...steps) {
  const { container, newGame } = await see.setUp(api, rules, data);
  container.rebind(api.Clock).toConstantValue(() => now);
  // Unassisted rounds need a generator that calls itself fair.
  const random = new api.SeededGenerator(`history ${now}`);
  const fair = { nextInt: (bound) => random.nextInt(bound), isFair: () => true };
  container.rebind(api.RandomGenerator).toConstantValue(fair);
  const game = newGame();
  for (const step of [...stepsOf(steps), 'quit']) {
    now += 1000;
    await see.perform(game, step === 'any' ? `guess ${see.anyGuess(game.view())}` : step);
  }
}

async function recordData() {
  for (const rules of PRESETS) await play(rules, 'new,any,giveup');
  const { daily } = await see.observeDraws(api, {}, folder());
  await play({}, `daily,guess RRGG,guess ${daily}`);
  await play({}, `daily,guess ${daily}`);
  await play({}, { type: 'earlierDaily', date: '2030-05-20' }, 'any,giveup');
  const { secret: answer } = json('puzzle --seed pinned --level easy');
  await see.watchTerminal(api, { options: { puzzle: 'easy' }, lines: [answer] }, data);
  await play({ players: { maker: 'adversary' } }, 'new,any,giveup');
  await play({ blanks: true, players: { maker: 'human' } }, 'new,secret R_BY,hint,guess R_BY');
  await play(hangman({}), 'new,guess e,guess q,giveup');
  await play(hangman({ language: 'de' }, OWN_SECRET), 'new,secret Bär,guess a,word bär');

  const saves = {};
  const known = new Set();
  for (const [name, [rules, ...steps]] of Object.entries({
    notes: [{}, 'new,guess RRGG,guess BBYY,cross OP,certain R,count'],
    'a match between rounds': [MATCH, 'new,secret RGBY,guess RRGG,guess RGBY'],
    'a match in mid-round': [
      MATCH,
      'new,secret RGBY,guess OOPP,guess RGBY,new,secret PPOY,guess POYR',
    ],
    'a hand-scored round': [BY_HAND, 'new', secret(''), 'step,score 1,0,step,score 0,2'],
    'the adversary': [{ players: { maker: 'adversary' } }, 'new,guess RRGG'],
    'a daily puzzle': [{ preset: 'super' }, 'daily,any'],
    'listed words': [parts({ errorChecker: 'strict' }, { preset: 'words' }), 'new,guess crane'],
    'own messages and exclusions': [{ preset: 'beginner' }, 'new,any'],
    'Hangman with a clue': [
      hangman({}, OWN_SECRET),
      'new,secret badger,guess a,clue,word xylophone',
    ],
    'a Hangman match': [
      hangman({ foldAccents: ['Ä'] }, MATCH),
      'new,secret ab,guess x,word ab,new,secret Bärenstark,guess a',
    ],
  })) {
    await play(rules, ...steps);
    const file = fs.readdirSync(join(data, 'saves')).find((each) => !known.has(each));
    if (!file) throw new Error(`No save of ${name}`);
    known.add(file);
    const home = folder();
    fs.cpSync(join(data, 'saves', file), join(home, 'saves', file));
    saves[name] = { file, observed: await see.observeSave(api, file.split('-')[0], home) };
  }
  return saves;
}

/** Only a code that the release reads back as the round that it was written from. */
async function recordChallenge([rules, word]) {
  const game = (await see.setUp(api, rules)).newGame();
  const guess = see.anyGuess(await see.perform(game, 'new', ...(word ? [secret(word)] : [])));
  if (!(await see.perform(game, `guess ${guess}`)).ending) await see.perform(game, 'giveup');
  if (game.view().phase === 'reveal') await see.perform(game, SHOW);
  const code = /--challenge ([\w-]+)/.exec((await game.act({ type: 'share' })).value)[1];
  const observed = await see.observeChallenge(api, { code, guess }, folder());
  const { label } = word || rules.game ? observed : await see.observeDraws(api, rules, folder());
  deepStrictEqual(observed, { ...see.boardOf(game.view()), label }, JSON.stringify(rules));
  return { from: JSON.stringify(rules), code, guess, observed };
}

function json(args, home = folder()) {
  const { nodeFlags, env } = see.ON_THAT_DAY;
  const MASTERMIND_CONFIG = join(release, 'config/presets/classic.yaml');
  const options = { env: { ...env, MASTERMIND_HOME: home, MASTERMIND_CONFIG } };
  const all = [...nodeFlags, cli, ...args.split(' '), '--json'];
  return JSON.parse(execFileSync(process.execPath, all, options));
}

function recordPhrases() {
  const unshown = { guessPrompt: '{example}', invalidGuess: '{example}', loss: '{number}' };
  const phrases = Object.entries(parse(read('config/languages/en.yaml')));
  return Object.fromEntries(
    phrases
      .filter(([key]) => key !== 'locale')
      .map(([key, text]) => {
        const found = JSON.stringify([text, unshown[key]]).match(/\{\w+\}/g);
        return [key, [...new Set(found)].join(' ')];
      }),
  );
}

/** A setting for each value that the editor's schema lists. */
function choicesIn({ properties = {}, enum: values = [], anyOf = [] }) {
  const nested = Object.entries(properties)
    .filter(([key]) => !['extends', 'use'].includes(key))
    .flatMap(([key, schema]) => choicesIn(schema).map((value) => ({ [key]: value })));
  return [...values, ...nested, ...anyOf.flatMap(choicesIn)];
}

async function each(items, observe) {
  const all = [];
  for (const item of items) all.push(await observe(item));
  return all;
}

/** One entry a line. */
function write(name, value) {
  const lines = Object.entries(value).map(([key, item]) =>
    (Array.isArray(value) ? '' : `${JSON.stringify(key)}: `).concat(JSON.stringify(item)),
  );
  const [open, close] = Array.isArray(value) ? '[]' : '{}';
  const text = `${open}\n${lines.join(',\n')}\n${close}\n`;
  fs.writeFileSync(join(out, `${name}.json`), text, { flag: 'wx' });
}

const table = (keys, observe) => Object.fromEntries(keys.map((key) => [key, observe(key)]));
const COMMANDS = ['play', 'hangman', 'puzzle', 'web', 'solve', 'analyse', 'stats', 'history'];
const CONFIG_COMMANDS = ['init', 'check', 'show', 'catalogue', 'presets'];
const JSON_COMMANDS = [
  'stats',
  'history',
  'history 2',
  'solve RRGG=1,0',
  'solve RRGG=1,0 RBYY=0,1 BOGO=2,1',
  'analyse --pegs 3 --colours 4',
  'puzzle --seed pinned --level easy',
  'puzzle --seed pinned',
  'puzzle --seed pinned --level hard',
  'puzzle --seed pinned --preset bagels',
];

fs.mkdirSync(data);
write('saves', await recordData());
write(
  'json',
  table(JSON_COMMANDS, (args) => json(args, data)),
);
write('exports', Object.keys(api));
write(
  'flags',
  table([...COMMANDS, ...CONFIG_COMMANDS.map((name) => `config ${name}`)], (command) =>
    observeFlags(cli, command),
  ),
);
write('choices', choicesIn(JSON.parse(read('config/config.schema.json'))));
write('phrases', recordPhrases());
write('challenges', await each(CHALLENGES, recordChallenge));
write(
  'draws',
  await each(DRAWS, async (rules) => ({
    rules,
    observed: await see.observeDraws(api, rules, folder()),
  })),
);
write(
  'sittings',
  await each(Object.entries(SITTINGS), async ([name, [rules, ...steps]]) => {
    const sitting = { name, rules, steps: stepsOf(steps) };
    return { ...sitting, observed: await see.observeSitting(api, sitting) };
  }),
);
fs.rmSync(scratch, { recursive: true });
