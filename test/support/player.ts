import { loadConfig } from '../../src/config/load.js';
import { createContainer } from '../../src/container/create-container.js';
import { Clock } from '../../src/core/clock.js';
import { orThrow } from '../../src/core/errors.js';
import { App } from '../../src/session/app.js';
import { NOON } from './time.js';

/** What a front end does with the app, on one data folder, with the means to start again. */
export async function playerAt(home, { game = 'mastermind', choice = {}, ...request } = {}) {
  const player = {
    time: NOON,
    /** Without `quit` before it, this is a crash. */
    async restart() {
      const container = await createContainer(loadConfig(request), { dataFolder: home });
      container.rebind(Clock).toConstantValue(() => ++player.time);
      player.app = container.get(App);
      orThrow(await player.app.open(game, choice));
    },
    get view() {
      return player.app.view();
    },
    act: (type, input) => player.app.act({ type, input }),
    start: (name, next) => player.app.open(name, next),
    resume: (name = game, id = undefined) => player.app.resume(name, id, () => {}),
    waiting: (name = game, most = undefined) => player.app.saved.describe(name, most),
    speak: (language) => player.app.language.choose(language),
  };
  await player.restart();
  return player;
}
