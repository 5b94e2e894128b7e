// What a release shows of itself. test/fixtures/release-1/observed.json holds what 37f0aaa gave.
import { spawnSync } from 'node:child_process';
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';

const plugIn = (name) => `./test/fixtures/release-1/${name}.js`;
const slots = (implementations) => ({ overrides: { implementations } });
const ALL_FIVE = {
  peg: plugIn('fruit-peg'),
  line: { use: plugIn('dashed-line'), separator: '+' },
  feedback: plugIn('exact-only-feedback'),
  errorChecker: plugIn('no-neighbours-checker'),
};

export const RULES = {
  ...Object.fromEntries(
    ['classic', 'beginner', 'unique', 'super', 'bulls-and-cows'].map((preset) => [
      preset,
      { preset },
    ]),
  ),
  'no leading zero': { preset: 'bulls-and-cows', overrides: { leadingZero: false } },
  'one of each': { overrides: { pegs: 1, guesses: 1, hangman: { misses: 1, difficulty: 'hard' } } },
  'many guesses': { overrides: { guesses: 1000, hangman: { difficulty: 'easy' } } },
  'strict and positional': slots({ feedback: 'positional', errorChecker: 'strict' }),
  'words and symbols': slots({ line: 'words', peg: 'symbol', feedback: 'tally' }),
  'plug-ins': slots(ALL_FIVE),
  'a plug-in with options': slots({ errorChecker: { use: plugIn('not-first'), colour: 0 } }),
  'a plug-in that rewords': slots({ feedback: plugIn('wording-feedback') }),
};

function inFolder(work) {
  const folder = mkdtempSync(join(tmpdir(), 'mastermind-'));
  return Promise.resolve(work(folder)).finally(() => rmSync(folder, { recursive: true }));
}

/** The label of a seeded round, its secret, and the next one. */
export function observeRound(api, { preset, overrides = {} }, token) {
  const randomGenerator = { use: 'seeded', seed: 'pinned' };
  const implementations = { ...overrides.implementations, randomGenerator };
  const config = api.loadConfig({
    preset,
    overrides: { ...overrides, implementations, showSecret: true },
  });
  return inFolder(async (dataFolder) => {
    const game = (await api.createContainer(config, { dataFolder })).get(api[token]);
    await game.act({ type: 'new' });
    const first = game.view();
    await game.act({ type: 'guess', input: first.table?.example ?? 'e' });
    await game.act({ type: 'new' });
    const { rules } = JSON.parse(readFileSync(join(dataFolder, 'rounds.jsonl'), 'utf8'));
    return { rules, secrets: [first.secret, game.view().secret] };
  });
}

/** The secret of 1 June 2030, from the executable. */
export function observeDaily(cli, { preset = 'classic', overrides }, command) {
  return inFolder((folder) => {
    const text = JSON.stringify({ extends: preset, ...overrides });
    writeFileSync(join(folder, 'config.yaml'), text.replaceAll('./test', `${process.cwd()}/test`));
    writeFileSync(join(folder, 'clock.cjs'), `Date.now = () => ${Date.UTC(2030, 5, 1, 12)};`);
    const args = ['-r', join(folder, 'clock.cjs'), cli, command, '--daily', '--show-secret'];
    const env = { MASTERMIND_HOME: folder, TZ: 'UTC' };
    return /Secret: (.*)/.exec(spawnSync(process.execPath, args, { env }).stdout)[1];
  });
}
