import { readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { describe, expect, test } from '@jest/globals';
import { Game, createContainer, loadConfig } from '../../src/index.js';
import { WIRING } from '../../src/plug-ins/slots.js';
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
  const made = createContainer(loadConfig({ file: withPlugIn(slot, code) }));
  await expect(made.then((container) => container.get(WIRING[slot].token))).rejects.toThrow(
    `${given}!`,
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
  const play = (file, run = command) =>
    run(`--config ${file} --maker human`, { input: ['RGBY', 'RRRR'] });

  test.each([
    ['mine.ts', `export default ${FACTORY.replace('(reply)', '(reply: number)')}`],
    ['mine.ts', CLASS],
    ['mine.mjs', SUBCLASS],
    ['mine.cjs', `module.exports = ${FACTORY}`],
    ['mine.js', `export default ${FACTORY}`],
  ])('from %s (%#), wherever the file lies', async (name, code) => {
    // What imports the package has to get it from the built program.
    const run = code.includes('mastermind') ? mastermind : command;
    expect(
      await play(withPlugIn('feedback', code, { name, options: 'sign: "!"' }), run),
    ).toMatchObject({
      stdout: expect.stringContaining('Black!'),
      stderr: '',
    });
  });

  test.each(['loud', '@family/loud'])('from the installed package %s', async (name) => {
    const file = configFile(`implementations: { feedback: "${name}" }`, {
      [`node_modules/${name}/package.json`]: JSON.stringify({
        name,
        type: 'module',
        exports: { import: './main.js' },
      }),
      [`node_modules/${name}/main.js`]: `export default ${FACTORY}`,
    });
    expect((await play(file)).stdout).toContain('Black!');
  });
});

test.each([
  ['feedback', 'export const make = () => ({})', 'needs a factory function'],
  ['feedback', '\n\nexport default (;', 'does not load.*mine.mjs:3'],
  ['feedback', 'export default () => ({ score: () => 0 })', 'no method describe'],
  ['feedback', wrapping('score: () => "1,0"'), 'score must return a whole number'],
  [
    'feedback',
    `let calls = 0; ${wrapping('score: () => calls++ % 5')}`,
    'two replies to the same guess',
  ],
  ['feedback', wrapping('describe: async () => { throw new Error("oops") }'), 'may not be async'],
  ['line', wrapping('format: () => "RRRR"'), 'parse does not read back'],
  ['peg', 'export default () => ({ noun: "cat", faces: [{}] })', 'faces must be a list'],
  ['errorChecker', wrapping('checkGuess: () => true'), 'checkGuess must return'],
  [
    'errorChecker',
    wrapping('checkGuess: (code) => (code[0] ? undefined : "No.")'),
    'Refuse it in checkSecret too',
  ],
  ['randomGenerator', wrapping('nextInt: (bound) => bound'), 'nextInt must return'],
  ['codemaker', wrapping('makeSecret: () => 7'), 'makeSecret must return'],
  ['game', wrapping('view: undefined'), 'no method view'],
])('config check names a broken %s: %s', async (slot, code, cause) => {
  const { status, stderr } = await command(`config check ${withPlugIn(slot, code)}`);
  expect(status).toBe(2);
  expect(stderr).toMatch(
    new RegExp(`^The ${slot} plug-in \\S+mine\\.mjs [^\\n]*${cause}[^\\n]*\\n$`),
  );
});

test.each([
  ['its factory', '\nexport default () => { throw new Error("oops") }'],
  ['its constructor', '\nexport default class { constructor() { throw new Error("oops") } }'],
  ['a method', `\n${wrapping('score() { throw new Error("oops") }')}`],
])('what a plug-in throws in %s comes with its file and line', (_, code) => {
  expect(mastermind(`--config ${withPlugIn('feedback', code)}`, { input: ['RGBY'] })).toMatchObject(
    {
      status: 1,
      stderr: expect.stringMatching(/oops .*mine\.mjs:2/),
    },
  );
});

test("one guess prints a plug-in's console.log once", () => {
  const logging =
    'checkGuess(code, rows) { console.log("asked"); return base.checkGuess(code, rows); }';
  const file = withPlugIn('errorChecker', wrapping(logging));
  expect(mastermind(`--config ${file}`, { input: ['RGBY'] }).stdout.match(/asked/g)).toHaveLength(
    1,
  );
});

test('what a plug-in throws outside any call names its file', () => {
  const code = `Promise.reject(new Error('late'));\n${wrapping('')}`;
  expect(mastermind(`analyse --config ${withPlugIn('line', code)}`)).toMatchObject({
    status: 1,
    stderr: expect.stringMatching(/^late .*mine\.mjs:1/),
  });
});

test("a plug-in's timer does not keep the program alive", () => {
  const file = withPlugIn('line', `setInterval(() => {}, 1000); ${wrapping('')}`);
  expect(mastermind(`--config ${file}`).status).toBe(0);
});

test.each(['SIGINT', 'SIGTERM'])('%s ends a plug-in that loops', async (signal) => {
  const loop =
    'parse(text) { if (text !== "loop") return base.parse(text); console.error("looping"); for (;;); }';
  const game = launch(`--config ${withPlugIn('line', wrapping(loop))}`);
  await game.shows('Guess 1');
  game.type('loop');
  await game.shows('looping');
  game.child.kill(signal);
  expect((await game.ended) ?? game.child.signalCode).toBe(signal);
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

  test('that is spread from its base is that strategy', async () => {
    const file = withPlugIn('codebreaker', wrapping(''));
    expect(await treeOf(`--config ${file}`)).toEqual(await treeOf(''));
  });

  test.each([
    ['({ ok: true, value: [0, 0, 0] })', /mine\.mjs failed against RRG\. .* after 432 guesses/],
    ['({ ok: true, value: [0] })', /mine\.mjs failed against RRR\. A row needs 3 pegs/],
  ])('that never finishes is stopped and named: %s', async (answer, message) => {
    const file = withPlugIn('codebreaker', wrapping(`nextGuess: () => ${answer}`));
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
