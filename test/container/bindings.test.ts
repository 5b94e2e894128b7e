// What is bound is what plays, and where that cannot be, the error gives the remedy.
import { readFileSync, writeFileSync } from 'node:fs';
import { expect, jest, test } from '@jest/globals';
import {
  Container,
  ContainerModule,
  ErrorChecker,
  Feedback,
  Game,
  NotSoRandomGenerator,
  RandomGenerator,
  createContainer,
  loadConfig,
  playDialogue,
  wrapPart,
} from '../../src/index.js';
import { NewRound } from '../../src/mastermind/round.js';
import { launch, mastermind } from '../support/cli.js';
import { configFile } from '../support/files.js';
import { containerFor, startGame } from '../support/game.js';

const fixed = () => createContainer(loadConfig(), { secrets: ['RGBY'] });
const saying = (text) => wrapPart(Feedback, (base) => ({ ...base, describe: () => text }));
const guessIn = (container) => playDialogue(container, ['RRGG']);

test('a generator that is bound in no scope runs on from round to round', async () => {
  const container = await containerFor();
  container.rebind(RandomGenerator).to(NotSoRandomGenerator);
  const output = await playDialogue(container, ['/giveup', 'y', '/giveup', 'y', '/giveup']);
  expect(output.match(/(?<=secret was )\w+/g)).toEqual(['RGBY', 'OPRG', 'BYOP']);
});

test('a wrap stays in its child container', async () => {
  const parent = await fixed();
  const child = new Container({ parent });
  child.load(saying('wrapped'));
  expect(await guessIn(child)).toContain('wrapped');
  expect(await guessIn(parent)).not.toContain('wrapped');
  expect(await guessIn(new Container({ parent }))).not.toContain('wrapped');
});

test('a wrap holds after the container has played', async () => {
  const container = await fixed();
  await guessIn(container);
  container.load(saying('late'));
  expect(await guessIn(container)).toContain('late');
});

test('a wrap that comes too late for a constant gives the remedy', async () => {
  const container = await fixed();
  container.rebind(ErrorChecker).toConstantValue({ checkSecret() {}, checkGuess() {} });
  await guessIn(container);
  container.load(wrapPart(ErrorChecker, (base) => ({ ...base })));
  await expect(guessIn(container)).rejects.toThrow('modules: [yours, wrap]');
});

test("a wrap can spread a class of the user's", async () => {
  class Mine {
    checkSecret() {}
    checkGuess() {
      return 'Mine says no.';
    }
  }
  const mine = new ContainerModule(({ rebind }) => void rebind(ErrorChecker).to(Mine));
  const modules = [mine, wrapPart(ErrorChecker, (base) => ({ ...base }))];
  expect(await guessIn(await createContainer(loadConfig(), { modules }))).toContain(
    'Mine says no.',
  );
});

test('a Game is spied on inside its wrap', async () => {
  const container = await fixed();
  const act = jest.fn();
  container.load(
    wrapPart(Game, (base) => ({ ...base, act: (action) => (act(action), base.act(action)) })),
  );
  await guessIn(container);
  expect(act).toHaveBeenCalledWith({ type: 'guess', input: 'RRGG' });
});

test("the container's Round plays the guess", async () => {
  const container = await fixed();
  const rounds = [];
  container.onActivation(NewRound, (_, newRound) => () => rounds[rounds.push(newRound()) - 1]);
  await guessIn(container);
  expect(rounds.flatMap(({ rows }) => rows)).toHaveLength(1);
});

test('score is not called to show a view', async () => {
  const container = await containerFor({ players: { maker: 'human', breaker: 'computer' } });
  const table = await startGame(container);
  await table.act('secret', '');
  const score = jest.spyOn(container.get(Feedback), 'score');
  expect(table.view.replyForm.shape).toBe('counts');
  expect(score).not.toHaveBeenCalled();
});

function playPlugIn(code) {
  const source = `import { MarksFeedback, Feedback, inject, injectable } from 'mastermind';\n${code}`;
  const file = configFile('implementations: { feedback: ./mine.ts }', { 'mine.ts': source });
  return mastermind(['--config', file], { input: ['RRGG'] });
}

test('a plug-in may be two levels below a built-in', () => {
  const { stdout } = playPlugIn(`class A extends MarksFeedback {}
    export default class B extends A { describe() { return 'two down'; } }`);
  expect(stdout).toContain('two down');
});

test('a constructor parameter that is not injected gets the file and a remedy that works', () => {
  const withLimit = (parameter, property) =>
    playPlugIn(`@injectable() export default class Mine {
    ${property}
    constructor(@inject(Feedback) base: Feedback, ${parameter}) {
      Object.assign(this, base, { describe: () => 'limit ' + this.limit });
    } }`);
  expect(withLimit('private limit = 3', '').stderr).toMatch(/mine\.ts cannot be built.*a property/);
  expect(withLimit('', 'private limit = 3;').stdout).toContain('limit 3');
});

test("a plug-in's factory runs once for an edit", async () => {
  const code = `const { appendFileSync } = require('node:fs');
    module.exports = ({ base, config }) => (appendFileSync(config.source + '.runs', '+'), base);`;
  const yaml = 'implementations: { feedback: ./mine.cjs }';
  const file = configFile(yaml, { 'mine.cjs': code });
  const game = launch(['--config', file]);
  await game.shows('Guess 1');
  writeFileSync(file, `${yaml}\nshowSecret: true`);
  game.type('/new');
  await game.shows('Secret: ');
  expect(readFileSync(`${file}.runs`, 'utf8')).toBe('++');
});
