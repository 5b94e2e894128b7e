// A wrapper that passes everything through changes nothing, and a real change reaches everything.
import { describe, expect, test } from '@jest/globals';
import * as api from '../../src/index.js';
import { command } from '../support/cli.js';
import { configFile, example, tempFile, tempFolder } from '../support/files.js';
import { startGame } from '../support/game.js';
import { roundsIn, savesIn } from '../support/records.js';
import { serve } from '../support/web.js';
import { converse } from '../support/terminal.js';
import { withoutTimeLimits } from '../support/time.js';

withoutTimeLimits();

const { Feedback, Solver, createContainer, loadConfig } = api;
const plugIn = (code) => tempFile('mine.mjs', `export default ${code}`);

const SLOTS = [
  ['peg', 'Peg', 'digit'],
  ['line', 'Line', 'words'],
  ['feedback', 'Feedback', 'positional'],
  ['feedback', 'Feedback', 'marks'],
  ['errorChecker', 'ErrorChecker', 'strict'],
  ['randomGenerator', 'RandomGenerator', 'random'],
  ['codemaker', 'Codemaker', 'standard'],
  ['codebreaker', 'Codebreaker', 'standard'],
  ['game', 'Game', 'standard'],
];

/** A daily puzzle, a round that the computer breaks, and one with a drawn secret. */
async function everythingSaid(implementations, rebind) {
  const home = tempFolder();
  const overrides = { pegs: 3, colours: 4, players: { alternate: true }, implementations };
  const [first, second] = implementations.peg?.includes('digit') ? ['123', '441'] : ['RGB', 'YYR'];
  const lines = [
    '/rules',
    first,
    '/hint',
    '/giveup',
    '/review',
    'y',
    second,
    'y',
    first,
    '/giveup',
  ];
  const { stdout } = await converse(lines, { home, overrides, rebind, daily: true });
  return {
    // The last secret is drawn at random.
    words: stdout.slice(0, stdout.lastIndexOf('The secret is set')),
    records: roundsIn(home).map(({ rules, assisted, daily }) => ({ rules, assisted, daily })),
  };
}

describe.each(SLOTS)('a pass-through wrapper on the %s (%s, %s)', (slot, token, builtIn) => {
  let plain;
  const unwrapped = async () => (plain ??= await everythingSaid({ [slot]: [builtIn] }));

  test('changes nothing as a plug-in', async () => {
    const stack = [builtIn, plugIn('({ base }) => ({ ...base })')];
    expect(await everythingSaid({ [slot]: stack })).toEqual(await unwrapped());
    expect(plain.records.map(({ assisted }) => assisted)).toEqual([false, false]);
  });

  test('changes nothing as a module', async () => {
    const rebind = (container) => container.load(api.wrapPart(api[token], (base) => ({ ...base })));
    expect(await everythingSaid({ [slot]: [builtIn] }, rebind)).toEqual(await unwrapped());
  });
});

test('a Game that is rebound to a session of its own says how to wrap the one in play', async () => {
  const rebind = (container) => {
    const base = container.get(api.Game);
    container.rebind(api.Game).toConstantValue({ ...base });
  };
  expect((await converse(['/giveup'], { rebind })).stdout).toContain('The round was given up');
  await expect(converse([], { rebind, daily: true })).rejects.toThrow('use wrapPart(Game');
});

test.each([
  ['feedback', 'positional', 'positional'],
  ['errorChecker', 'strict', 'strict'],
  [
    'errorChecker',
    ['strict', example('no-neighbours-checker.js')],
    'strict, no-neighbours-checker.js',
  ],
  [
    'errorChecker',
    [example('no-neighbours-checker.js'), 'strict'],
    'no-neighbours-checker.js, strict',
  ],
  [
    'feedback',
    plugIn('({ base }) => ({ ...base, score: (s, g) => base.score(s, g) % 5 })'),
    'mine.mjs',
  ],
  ['feedback', example('exact-only-feedback.js'), 'exact-only-feedback.js'],
])('the %s %j is in the label', async (slot, use, trait) => {
  const home = tempFolder();
  await converse(['/giveup'], {
    home,
    daily: true,
    overrides: { implementations: { [slot]: use } },
  });
  expect(roundsIn(home)[0].rules).toBe(`4 pegs, 6 colours, 10 guesses, ${trait}`);
});

test.each([
  [['strict', example('no-neighbours-checker.js')]],
  [[example('no-neighbours-checker.js'), 'strict']],
])('every part of a stack checks, and explains itself (%#)', async (errorChecker) => {
  const overrides = { implementations: { errorChecker, randomGenerator: 'not-so-random' } };
  const { stdout } = await converse(['RRGB', 'RGRG', 'RGRG'], { overrides });
  for (const words of [
    'Every guess must fit',
    'No colour may stand next to itself',
    'Red may not stand',
    'You played that in row 1',
  ])
    expect(stdout).toContain(words);
});

describe('a real change', () => {
  const file = example('config.yaml');

  test('reaches the instructions, hints and the solver', async () => {
    const { stdout } = await converse(['/hint'], { file });
    expect(stdout).toMatch(
      /No fruit may stand next to itself[^]*and nothing else[^]*Try A-\w-\w-\w \(Apple.*\)\. 750 secrets/,
    );
    const solver = (await createContainer(loadConfig({ file }))).get(Solver);
    expect((await solver.solve([{ guess: 'A-B-A-B', reply: '3' }])).value.remaining).toBe(16);
  });

  test('reaches the page', async () => {
    const { view } = await (await serve(`--config ${file}`)).state();
    expect(view.table).toMatchObject({ noun: 'fruit', example: 'A-B-C-G' });
    expect(view).toMatchObject({
      assisted: true,
      table: { instructions: expect.arrayContaining([expect.stringContaining('next to itself')]) },
    });
  });

  test('reaches the check of a config', async () => {
    const check = (yaml, files) => command(['config', 'check', configFile(yaml, files)]);
    const fruit = `implementations: { peg: ${example('fruit-peg.js')} }`;
    expect((await check(`exclude: [AAAA, RRRR]\n${fruit}`)).status).toBe(0);
    expect((await check(`exclude: [AAAA, ZZZZ]\n${fruit}`)).stderr).toMatch(
      /config\.yaml:1:17: .*not one of the fruits/,
    );
    const none = plugIn('({ base }) => ({ ...base, checkSecret: () => "Never." })');
    expect(await check(`implementations: { errorChecker: ${none} }`)).toMatchObject({
      status: 2,
      stderr: expect.stringContaining('Never.'),
    });
  });

  test('of the Peg reads the excluded codes, also after a resume', async () => {
    const home = tempFolder();
    const overrides = {
      exclude: ['AAAA', 'BBBB'],
      implementations: { peg: example('fruit-peg.js') },
    };
    await converse(['/hint'], { home, overrides });
    expect((await converse([], { home, overrides, resume: true })).stdout).toMatch(
      /never AAAA or BBBB[^]*saved/,
    );
  });

  test('of how replies are typed gives the page a text field', async () => {
    const feedback = plugIn(`({ base }) => ({
      ...base,
      write: (reply) => base.write(reply).replace(',', 'b') + 'w',
      read: (text) => /b.*w/.test(text) ? base.read(text.replace('b', ',').replace('w', '')) : { ok: false, error: 'No.' },
    })`);
    const overrides = {
      players: { maker: 'human', breaker: 'computer' },
      implementations: { feedback },
    };
    const table = await startGame(await createContainer(loadConfig({ overrides })));
    await table.act('secret', '');
    expect(table.view.table.marks).toBe('beside');
    expect(table.view.replyForm).toEqual({ shape: 'custom', example: '0b0w' });
  });

  test("that is rebound is never mixed with classic's records, nor replayed by other rules", async () => {
    const home = tempFolder();
    const rebind = (container) => {
      const base = container.get(Feedback);
      container
        .rebind(Feedback)
        .toConstantValue({ ...base, score: (s, g) => base.score(s, g) % 5 });
    };
    await converse(['/undo', '/hint'], { home, rebind });
    const refused = await converse([], { home, resume: true });
    expect(refused.result.error).toContain('other rules');
    expect(savesIn(home)).toHaveLength(1);
    await converse(['RRGG', '/giveup'], { home, rebind, resume: true });
    expect(roundsIn(home)[0].rules).toMatch(/10 guesses, custom$/);
  });

  test.each([
    ['randomGenerator', '({ base }) => ({ ...base, nextInt: () => 5 })'],
    [
      'codemaker',
      '({ base }) => ({ ...base, makeSecret: async () => ({ ok: true, value: [5, 5, 5, 5] }) })',
    ],
  ])('of the %s makes the secret, and the round assisted', async (slot, code) => {
    const home = tempFolder();
    await converse(['PPPP'], { home, overrides: { implementations: { [slot]: plugIn(code) } } });
    expect(roundsIn(home)).toMatchObject([{ won: true, assisted: true }]);
  });

  test('of the Game sees every action of the terminal', async () => {
    const game = plugIn(
      '({ base }) => ({ ...base, act: async (action) => ({ ...(await base.act(action)), value: `<${action.type}>` }) })',
    );
    const { stdout } = await converse(['/hint', '/giveup'], {
      overrides: { implementations: { game } },
    });
    expect(stdout.match(/<\w+>/g)).toEqual(['<new>', '<hint>', '<giveup>', '<quit>']);
  });
});
