import { Language } from '../../src/config/language.js';
import { loadConfig } from '../../src/config/load.js';
import { createContainer } from '../../src/container/create-container.js';
import { Clock } from '../../src/core/clock.js';
import { orThrow } from '../../src/core/errors.js';
import { ActiveSession } from '../../src/session/active-session.js';
import { GameLauncher } from '../../src/session/launcher.js';
import { NOON } from './time.js';

/** What a front end does with sessions, on one data folder, with the means to start again. */
export async function playerAt(home, { game = 'mastermind', choice = {}, ...request } = {}) {
  const player = {
    time: NOON,
    /** Without `quit` before it, this is a crash. */
    async restart() {
      const container = await createContainer(loadConfig(request), { dataFolder: home });
      container.rebind(Clock).toConstantValue(() => ++player.time);
      Object.assign(player, {
        container,
        launcher: container.get(GameLauncher),
        session: container.get(ActiveSession),
      });
      player.session.main = orThrow(await player.launcher.create(game, choice));
      orThrow(await player.session.act(player.session.main.first));
    },
    get view() {
      return player.session.view();
    },
    act: (type, input) => player.session.act({ type, input }),
    async start(name, next) {
      const launch = await player.launcher.create(name, next);
      return launch.ok ? player.session.switchTo(launch.value) : launch;
    },
    async resume(name = game, id = undefined) {
      const launch = orThrow(await player.launcher.resume(name, id, () => {}));
      return player.session.switchTo(launch);
    },
    speak: (language) => player.container.get(Language).choose(language),
  };
  await player.restart();
  return player;
}
