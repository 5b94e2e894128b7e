import { describe, expect, test } from '@jest/globals';
import {
  ContainerModule,
  Feedback,
  Game,
  TallyFeedback,
  createContainer,
  loadConfig,
} from '../../src/index.js';
import { App } from '../../src/session/app.js';
import { tempFolder } from '../support/files.js';

const ownWords = new ContainerModule(({ rebind }) => {
  rebind(Feedback).toDynamicValue((context) => ({
    ...context.get(TallyFeedback),
    describe: () => 'mine',
  }));
});
const tally = new ContainerModule(({ bind }) => void bind(TallyFeedback).toSelf());

async function appWith(modules, dataFolder) {
  const container = await createContainer(loadConfig({ overrides: SEEDED }), {
    modules,
    dataFolder,
  });
  return container.get(App);
}
const SEEDED = { implementations: { randomGenerator: 'not-so-random' } };

async function firstReply(app, choice = undefined) {
  if (choice) await app.open('mastermind', choice);
  await app.act({ type: 'guess', input: Array(app.view().table.pegs).fill(0) });
  return app.view().rows.at(-1).reply;
}

describe('what a module rebinds holds', () => {
  test.each([
    ["under the config's rules", {}],
    ['under a preset', { preset: 'super' }],
    ['after a change in Settings', { guesses: 12 }],
  ])('%s', async (_, choice) => {
    const app = await appWith([tally, ownWords]);
    expect(await firstReply(app, choice)).toBe('mine');
  });

  test('in a resumed round with other rules', async () => {
    const folder = tempFolder();
    const earlier = await appWith([], folder);
    await firstReply(earlier, { pegs: 5 });
    await earlier.act({ type: 'quit' });
    const app = await appWith([tally, ownWords], folder);
    await app.resume('mastermind', undefined, () => {});
    expect(await firstReply(app)).toBe('mine');
  });

  test('in a challenge with other rules', async () => {
    const friend = (await createContainer(loadConfig({ preset: 'super', overrides: SEEDED }))).get(
      Game,
    );
    for (const type of ['new', 'giveup']) await friend.act({ type });
    const [challenge] = (await friend.act({ type: 'share' })).value.match(/(?<=--challenge )\S+/);
    const app = await appWith([tally, ownWords]);
    expect(await firstReply(app, { challenge })).toBe('mine');
  });
});

test('an activation handler wraps a part once under other rules too', async () => {
  const starred = new ContainerModule(({ onActivation }) => {
    onActivation(Feedback, (_, base) => ({
      ...base,
      describe: (reply) => `*${base.describe(reply)}`,
    }));
  });
  const app = await appWith([starred]);
  expect(await firstReply(app, { guesses: 12 })).toMatch(/^\*[^*]/);
});
