import { readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { describe, expect, test } from '@jest/globals';
import { Game, createContainer, loadConfig } from '../../src/index.js';
import { command, commandJson, launch, mastermind } from '../support/cli.js';
import { configFile, example, tempFile } from '../support/files.js';

const withPlugIn = (slot, code, { name = 'mine.mjs', options = '' } = {}) =>
  configFile(`implementations: { ${slot}: { use: ./${name}, ${options} } }`, { [name]: code });
const wrapping = (members) => `export default ({ base }) => ({ ...base, ${members} })`;

test.each([
  ['peg', 'base config options'],
  ['line', 'base config options peg'],
  ['feedback', 'base config line options peg'],
  ['errorChecker', 'base config feedback line options peg'],
  ['randomGenerator', 'base config options'],
  ['codemaker', 'base config errorChecker feedback line options peg randomGenerator'],
  ['codebreaker', 'base config errorChecker feedback line options peg solver'],
  ['game', 'base config errorChecker feedback line options peg'],
])('a %s is given %s', async (slot, given) => {
  const code = `export default (context) => {
    throw new Error(Object.keys(context).filter((name) => context[name]).sort().join(' ') + '!');
  }`;
  await expect(createContainer(loadConfig({ file: withPlugIn(slot, code) }))).rejects.toThrow(
    `its factory threw: ${given}!`,
  );
});

describe('a plug-in loads', () => {
  const CLASS = `
    import { Feedback, PlugInOptions, inject, injectable } from 'mastermind';
    @injectable()
    export default class Loud {
      constructor(@inject(Feedback) private base: Feedback, @inject(PlugInOptions) private options: PlugInOptions) {
        Object.assign(this, { ...base, describe: this.describe });
      }
      describe(reply: number): string { return this.base.describe(reply) + this.options.sign; }
    }`;
  const SUBCLASS = `
    import { MarksFeedback } from 'mastermind';
    export default class extends MarksFeedback { describe(reply) { return super.describe(reply) + '!'; } }`;
  const FACTORY = '({ base }) => ({ ...base, describe: (reply) => base.describe(reply) + "!" })';
  const play = (file) => mastermind(`--config ${file} --maker human`, { input: ['RGBY', 'RRRR'] });

  test.each([
    ['mine.ts', `export default ${FACTORY.replace('(reply)', '(reply: number)')}`],
    ['mine.ts', CLASS],
    ['mine.mjs', SUBCLASS],
    ['mine.cjs', `module.exports = ${FACTORY}`],
    ['mine.js', `export default ${FACTORY}`],
  ])('from %s (%#), wherever the file lies', (name, code) => {
    expect(play(withPlugIn('feedback', code, { name, options: 'sign: "!"' }))).toMatchObject({
      stdout: expect.stringContaining('Black!'),
      stderr: '',
    });
  });

  test.each(['loud', '@family/loud'])('from the installed package %s', (name) => {
    const file = configFile(`implementations: { feedback: "${name}" }`, {
      [`node_modules/${name}/package.json`]: JSON.stringify({
        name,
        type: 'module',
        exports: { import: './main.js' },
      }),
      [`node_modules/${name}/main.js`]: `export default ${FACTORY}`,
    });
    expect(play(file).stdout).toContain('Black!');
  });
});

function expectRefusal({ status, stdout, stderr }, slot, cause) {
  expect(status).toBe(2);
  expect(stdout).not.toContain('Guess 1');
  expect(stderr).toMatch(
    new RegExp(`^The ${slot} plug-in \\S+mine\\.mjs [^\\n]*${cause}[^\\n]*\\n$`),
  );
}

test.each([
  ['feedback', 'export const make = () => ({})', 'needs a factory function'],
  ['feedback', 'export default () => { throw new Error("oops") }', 'its factory threw: oops'],
  [
    'feedback',
    'export default class { constructor() { throw new Error("oops") } }',
    'its constructor threw: oops',
  ],
  ['feedback', 'export default () => ({ score: () => 0 })', 'no method describe'],
  ['feedback', wrapping('score: () => "1,0"'), 'score must return a whole number'],
  [
    'feedback',
    `let calls = 0; ${wrapping('score: () => calls++ % 5')}`,
    'two replies to the same guess',
  ],
  [
    'feedback',
    wrapping('get describe() { throw new Error("oops") }'),
    'its member describe threw: oops',
  ],
  ['feedback', wrapping('describe: async () => { throw new Error("oops") }'), 'may not be async'],
  ['feedback', wrapping('explain() { for (;;); }'), 'explain gave no answer in 1 s'],
  ['line', wrapping('format: () => "RRRR"'), 'parse does not read back'],
  ['peg', 'export default () => ({ noun: "cat", faces: [] })', 'faces must list 6'],
  ['errorChecker', wrapping('checkGuess: () => true'), 'checkGuess must return'],
  ['randomGenerator', wrapping('nextInt: (bound) => bound'), 'nextInt must return'],
  [
    'codemaker',
    wrapping('makeSecret: () => new Promise(() => {})'),
    'makeSecret gave no answer in 1 s',
  ],
  ['game', wrapping('view: undefined'), 'no method view'],
])(
  'a broken %s fails under its own name before the first prompt: %s',
  async (slot, code, cause) => {
    const file = withPlugIn(slot, code, {
      options: cause.includes('no answer') ? 'timeLimit: 1' : '',
    });
    expectRefusal(await command(`--config ${file}`), slot, cause);
  },
);

test.each([
  ['\n\nexport default (;', 'does not load.*mine.mjs:3'],
  ['await new Promise(() => {}); export default () => {}', 'waits for something'],
])('a file that Node cannot load fails under its own name: %j', (code, cause) => {
  const file = withPlugIn('feedback', code, { options: 'timeLimit: 1' });
  expectRefusal(mastermind(`--config ${file}`), 'feedback', cause);
});

test('what a plug-in throws outside any call names its file', () => {
  const code = `Promise.reject(new Error('late'));\n${wrapping('')}`;
  expect(mastermind(`analyse --config ${withPlugIn('line', code)}`)).toMatchObject({
    status: 1,
    stderr: expect.stringMatching(/^late .*mine\.mjs:1/),
  });
});

test.each([
  ['line', 'format: () => "RRRR"'],
  ['randomGenerator', 'nextInt: (bound) => bound'],
  ['codemaker', 'makeSecret: () => 7'],
])('config check finds a broken %s', async (slot, members) => {
  expect(await command(`config check ${withPlugIn(slot, wrapping(members))}`)).toMatchObject({
    status: 2,
    stderr: expect.stringContaining('mine.mjs is broken'),
  });
});

test("a plug-in's timer does not keep the program alive", () => {
  const file = withPlugIn('line', `setInterval(() => {}, 1000); ${wrapping('')}`);
  expect(mastermind(`--config ${file}`).status).toBe(0);
});

test.each([
  ['SIGINT', 130],
  ['SIGTERM', 'SIGTERM'],
])('%s ends a plug-in that loops', async (signal, end) => {
  const loop =
    'parse(text) { if (text !== "loop") return base.parse(text); console.error("looping"); for (;;); }';
  const game = launch(
    `--config ${withPlugIn('line', wrapping(loop), { options: 'timeLimit: 600' })}`,
  );
  await game.shows('Guess 1');
  game.type('loop');
  await game.shows('looping');
  game.child.kill(signal);
  expect((await game.ended) ?? game.child.signalCode).toBe(end);
});

test('replies that tell nothing end an analysis under their own name', async () => {
  const file = withPlugIn('feedback', wrapping('score: () => 0'));
  expect(await command(`analyse --config ${file}`)).toMatchObject({
    status: 1,
    stderr: expect.stringMatching(/^The replies of mine\.mjs/),
  });
});

describe('a Codebreaker', () => {
  const treeOf = async (args) => {
    const file = join(dirname(tempFile('empty', '')), 'tree.json');
    return {
      ...(await commandJson(`analyse --pegs 3 ${args} --tree ${file}`)),
      tree: JSON.parse(readFileSync(file)),
    };
  };

  test('is measured with the same figures and tree as a strategy', async () => {
    const config = `--config ${example('codebreaker.yaml')}`;
    const expected = await treeOf(`${config} --strategy first-consistent`);
    expect(await treeOf(config)).toEqual({ ...expected, strategy: 'lowest-first-codebreaker.ts' });
  });

  test('that only passes its base through is that strategy', async () => {
    const file = withPlugIn('codebreaker', wrapping('nextGuess: (rows) => base.nextGuess(rows)'));
    expect(await treeOf(`--config ${file}`)).toEqual(await treeOf(''));
  });

  test.each([
    ['({ ok: true, value: [0, 0, 0] })', /mine\.mjs failed against RRG\. .* after 432 guesses/],
    ['({ ok: true, value: [0] })', /mine\.mjs failed against RRR\. A row needs 3 pegs/],
    ['new Promise(() => {})', /mine\.mjs is broken: nextGuess gave no answer/],
  ])('that never finishes is stopped and named: %s', async (answer, message) => {
    const file = withPlugIn('codebreaker', wrapping(`nextGuess: () => ${answer}`), {
      options: answer.includes('Promise') ? 'timeLimit: 1' : '',
    });
    expect((await command(`analyse --pegs 3 --config ${file}`)).stderr).toMatch(message);
  });

  test('plays on boards that the solver refuses', async () => {
    const file = withPlugIn(
      'codebreaker',
      'export default () => ({ nextGuess: () => ({ ok: true, value: Array(20).fill(0) }) })',
    );
    expect(
      (await command(`--config ${file} --pegs 20 --guesses 2 --breaker computer`)).stdout,
    ).toContain('The code held');
    expect((await createContainer(loadConfig({ file }))).get(Game).view().phase).toBe('ready');
  });
});
