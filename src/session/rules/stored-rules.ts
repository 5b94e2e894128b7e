// A save holds the rules that its round began with, but never a path to load code from: a plug-in
// is saved by its file's name, and has to be one that the current config loads anyway.
import { basename } from 'node:path';
import type { Config, Settings } from '../../config/config.js';
import { type Implementation, RULE_SLOTS, isPath, plugInsOf, stackOf } from '../../config/slots.js';
import { toSettings, toSlotSetting } from '../../config/write.js';
import { type Result, fail, ok } from '../../core/result.js';
import { CUSTOM } from '../../parts/rules.js';
import type { GameDefinition } from '../game-definition.js';

function isRuleOf({ rules }: GameDefinition, key: string): boolean {
  return rules.some(({ path }) => path[0] === key);
}

function onlyRulesOf(game: GameDefinition, values: object): object {
  return Object.fromEntries(Object.entries(values).filter(([key]) => isRuleOf(game, key)));
}

/** The config with the words of that language, for a game whose rules follow the language. */
export function rulesInLanguage(game: GameDefinition, config: Config, language: string): Config {
  return game.inLanguage?.(config, language) ?? config;
}

export function settingsToSave(config: Config, game: GameDefinition): Settings {
  const byName = (use: string): string => (isPath(use) ? `./${basename(use)}` : use);
  const slots = RULE_SLOTS.map((slot) => [
    slot,
    toSlotSetting(config.implementations[slot], byName),
  ]);
  return onlyRulesOf(game, {
    ...toSettings(rulesInLanguage(game, config, config.language)),
    implementations: Object.fromEntries(slots) as unknown,
  });
}

/** The saved rules over the current config, or the name of a plug-in that it does not load. */
export function joinRules(saved: Config, current: Config, game: GameDefinition): Result<Config> {
  const implementations = { ...current.implementations };
  for (const slot of RULE_SLOTS) {
    const joined = withPaths(saved.implementations[slot], stackOf(current.implementations[slot]));
    if (!joined.ok) return joined;
    implementations[slot] = joined.value;
  }
  return ok({
    ...current,
    // A save that names no language is from before there were others.
    ...onlyRulesOf(game, { ...rulesInLanguage(game, saved, 'en'), implementations }),
    listed: (isRuleOf(game, 'codes') ? saved : current).listed,
    showSecret: current.showSecret && saved.players.maker !== 'adversary',
    source: saved.source,
  });
}

function withPaths(
  part: Implementation,
  loaded: readonly Implementation[],
): Result<Implementation> {
  const base = part.base ? withPaths(part.base, loaded) : ok(undefined);
  if (!base.ok) return base;
  const name = basename(part.use);
  const use = isPath(part.use)
    ? loaded.find((each) => isPath(each.use) && basename(each.use) === name)?.use
    : part.use;
  return use ? ok({ ...part, use, base: base.value }) : fail(name);
}

/**
 * Whether a label of today and a stored one name the same rules. Earlier releases left out a plug-in
 * that seemed to change nothing, and had other words for a rebound part.
 */
export function namesSameRules(label: string, stored: string, config: Config): boolean {
  const files = plugInsOf(config, RULE_SLOTS).map((file) => basename(file));
  const traitsOf = (text: string): string =>
    text
      .replace(/other (scoring|rules) \(\w+\)/g, CUSTOM)
      .split(', ')
      .filter((trait) => !files.some((file) => trait.startsWith(file)))
      .join();
  return traitsOf(label) === traitsOf(stored);
}
