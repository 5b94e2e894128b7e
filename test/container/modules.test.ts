import { describe, expect, test } from '@jest/globals';
import {
  ContainerModule,
  Feedback,
  Game,
  TallyFeedback,
  createContainer,
  loadConfig,
} from '../../src/index.js';
import { GameLauncher } from '../../src/session/launcher.js';
import { tempFolder } from '../support/files.js';

const ownWords = new ContainerModule(({ rebind }) => {
  rebind(Feedback).toDynamicValue((context) => ({
    ...context.get(TallyFeedback),
    describe: () => 'mine',
  }));
});
const tally = new ContainerModule(({ bind }) => void bind(TallyFeedback).toSelf());

async function launcherWith(modules, dataFolder) {
  const container = await createContainer(loadConfig({ overrides: SEEDED }), {
    modules,
    dataFolder,
  });
  return container.get(GameLauncher);
}
const SEEDED = { implementations: { randomGenerator: 'not-so-random' } };

async function firstReply({ value: { game, first } }) {
  await game.act(first);
  await game.act({
    type: 'guess',
    input: game
      .view()
      .table.faces.map(() => 0)
      .slice(0, game.view().table.pegs),
  });
  return game.view().rows.at(-1).reply;
}

describe('what a module rebinds holds', () => {
  test.each([
    ["under the config's rules", {}],
    ['under a preset', { preset: 'super' }],
    ['after a change in Settings', { guesses: 12 }],
  ])('%s', async (_, choice) => {
    const launcher = await launcherWith([tally, ownWords]);
    expect(await firstReply(await launcher.create('mastermind', choice))).toBe('mine');
  });

  test('in a resumed round with other rules', async () => {
    const folder = tempFolder();
    const launch = await (await launcherWith([], folder)).create('mastermind', { pegs: 5 });
    await firstReply(launch);
    await launch.value.game.act({ type: 'quit' });
    const launcher = await launcherWith([tally, ownWords], folder);
    expect(await firstReply(await launcher.resume('mastermind', undefined, () => {}))).toBe('mine');
  });

  test('in a challenge with other rules', async () => {
    const friend = (await createContainer(loadConfig({ preset: 'super', overrides: SEEDED }))).get(
      Game,
    );
    for (const type of ['new', 'giveup']) await friend.act({ type });
    const [challenge] = (await friend.act({ type: 'share' })).value.match(/(?<=--challenge )\S+/);
    const launcher = await launcherWith([tally, ownWords]);
    expect(await firstReply(await launcher.create('mastermind', { challenge }))).toBe('mine');
  });
});

test('an activation handler wraps a part once under other rules too', async () => {
  const starred = new ContainerModule(({ onActivation }) => {
    onActivation(Feedback, (_, base) => ({
      ...base,
      describe: (reply) => `*${base.describe(reply)}`,
    }));
  });
  const launcher = await launcherWith([starred]);
  expect(await firstReply(await launcher.create('mastermind', { guesses: 12 }))).toMatch(/^\*[^*]/);
});
