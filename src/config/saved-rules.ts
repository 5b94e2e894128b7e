// A save holds the rules that its round began with, but never a path to load code from: a plug-in
// is saved by its file's name, and has to be one that the current config loads anyway.
import { basename } from 'node:path';
import { type Result, fail, ok } from '../core/result.js';
import type { GameName } from '../session/view.js';
import type { Config, Settings } from './config.js';
import { inLanguage } from './hangman.js';
import { SCHEMA } from './keys.js';
import { childOf } from './schema.js';
import { type Implementation, RULE_SLOTS, isPlugIn, stackOf } from './slots.js';
import { toSettings, toSlotSetting } from './write.js';

function isSaved([name]: readonly [string, unknown], game: GameName): boolean {
  const savedWith = childOf(SCHEMA, name)?.savedWith;
  return savedWith === game || savedWith === 'every game';
}

export function settingsToSave(config: Config, game: GameName): Settings {
  const byName = (use: string): string => (isPlugIn(use) ? `./${basename(use)}` : use);
  const slots = RULE_SLOTS.map((slot) => [
    slot,
    toSlotSetting(config.implementations[slot], byName),
  ]);
  const hangman = inLanguage(config.hangman, config.language);
  const settings = {
    ...toSettings({ ...config, hangman }),
    implementations: Object.fromEntries(slots) as unknown,
  };
  return Object.fromEntries(Object.entries(settings).filter((entry) => isSaved(entry, game)));
}

/** The saved rules over the current config, or the name of a plug-in that it does not load. */
export function joinRules(saved: Config, current: Config, game: GameName): Result<Config> {
  const implementations = { ...current.implementations };
  for (const slot of RULE_SLOTS) {
    const joined = withPaths(saved.implementations[slot], stackOf(current.implementations[slot]));
    if (!joined.ok) return joined;
    implementations[slot] = joined.value;
  }
  const rules = Object.entries({
    ...saved,
    implementations,
    hangman: inLanguage(saved.hangman, 'en'),
  }).filter((entry) => isSaved(entry, game));
  const showSecret = current.showSecret && saved.players.maker !== 'adversary';
  const { listed } = isSaved(['codes', saved.codes], game) ? saved : current;
  return ok({ ...current, ...Object.fromEntries(rules), listed, showSecret, source: saved.source });
}

function withPaths(
  part: Implementation,
  loaded: readonly Implementation[],
): Result<Implementation> {
  const base = part.base ? withPaths(part.base, loaded) : ok(undefined);
  if (!base.ok) return base;
  const name = basename(part.use);
  const use = isPlugIn(part.use)
    ? loaded.find((each) => isPlugIn(each.use) && basename(each.use) === name)?.use
    : part.use;
  return use ? ok({ ...part, use, base: base.value }) : fail(name);
}
