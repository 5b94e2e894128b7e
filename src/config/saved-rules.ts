// A save holds the rules that its round began with, but never a path to load code from: a plug-in
// is saved by its file's name, and has to be one that the current config loads anyway.
import { basename } from 'node:path';
import { type Result, fail, ok } from '../core/result.js';
import type { GameName } from '../game/game.js';
import { type Config, SLOTS, type Settings, isPlugIn } from './config.js';
import { toSettings } from './write.js';

const RULE_SLOTS = SLOTS.filter((slot) => slot !== 'randomGenerator');

export function settingsToSave(config: Config, game: GameName): Settings {
  const { players, messages, hangman } = config;
  if (game === 'hangman') return { players, messages, hangman };
  const slots = RULE_SLOTS.map((slot) => {
    const { use, options } = config.implementations[slot];
    return [slot, { ...options, use: isPlugIn(use) ? `./${basename(use)}` : use }] as const;
  });
  const notRules = { save: undefined, showSecret: undefined, hangman: undefined };
  return { ...toSettings(config), ...notRules, implementations: Object.fromEntries(slots) };
}

/** The saved rules, with the current config's plug-ins, generator and switches. */
export function joinRules(saved: Config, current: Config): Result<Config> {
  const implementations = {
    ...saved.implementations,
    randomGenerator: current.implementations.randomGenerator,
  };
  for (const slot of RULE_SLOTS.filter((each) => isPlugIn(saved.implementations[each].use))) {
    const needed = basename(saved.implementations[slot].use);
    const { use } = current.implementations[slot];
    if (!isPlugIn(use) || basename(use) !== needed) {
      return fail(
        `The unfinished round needs the ${slot} plug-in ${needed}, which ${current.source} does not load. The round is kept: resume it with a config that does.`,
      );
    }
    implementations[slot] = { ...implementations[slot], use };
  }
  const showSecret = current.showSecret && saved.players.maker !== 'adversary';
  return ok({ ...saved, implementations, showSecret, save: current.save });
}
