// The settings that a player can change without a file. None of them can name one.
import { type Config, type Settings, merge } from '../../config/config.js';
import { SCHEMA } from '../../config/keys.js';
import { loadConfig, restoreConfig } from '../../config/load.js';
import { joinRules } from '../../config/saved-rules.js';
import { type Schema, allows, schemaAt } from '../../config/schema.js';
import { toSettings } from '../../config/write.js';
import { orThrow } from '../../core/errors.js';
import { firstColours, folded } from '../../parts/peg/palette.js';
import { withoutBlank } from '../../parts/rules.js';
import type { Choice, Options } from '../choice.js';

/** Where each stands in the config, which gives it its limits and values. */
const PATHS: Readonly<Record<keyof Options, readonly [string] | readonly [string, string]>> = {
  pegs: ['pegs'],
  colours: ['colours'],
  guesses: ['guesses'],
  repeats: ['repeats'],
  maker: ['players', 'maker'],
  breaker: ['players', 'breaker'],
  alternate: ['players', 'alternate'],
  strategy: ['players', 'strategy'],
  misses: ['hangman', 'misses'],
  difficulty: ['hangman', 'difficulty'],
  category: ['hangman', 'category'],
};
const OPTIONS = Object.keys(PATHS) as (keyof Options)[];

export function limitsOf(option: keyof Options): Pick<Schema, 'enum' | 'minimum' | 'maximum'> {
  const schema = schemaAt(SCHEMA, PATHS[option])!;
  return allows(schema, 'boolean') ? { enum: [false, true] } : schema;
}

export function optionsOf(config: Config): Options {
  const values = {
    ...config,
    colours: Math.min(withoutBlank(config).length, limitsOf('colours').maximum!),
  };
  const read = (path: readonly string[]): unknown =>
    path.reduce<unknown>((owner, key) => (owner as Record<string, unknown>)[key], values);
  return Object.fromEntries(
    OPTIONS.map((option) => [option, read(PATHS[option]) ?? '']),
  ) as unknown as Options;
}

/** A preset replaces the rules and the wording of Mastermind. All else stays as it was. */
export function withPreset(preset: string, current: Config): Config {
  const rules = loadConfig({ preset });
  const joined = orThrow(joinRules(rules, current, 'mastermind'));
  return { ...joined, players: current.players, showSecret: current.showSecret };
}

/** The config that a player's choice makes of `base`. */
export function applyChoice(choice: Choice, base: Config): Config {
  const chosen = OPTIONS.filter((option) => choice[option] !== undefined);
  if (chosen.length === 0) return base;
  const changes = chosen.map((option): Settings => {
    const [key, inner] = PATHS[option];
    const value = option === 'colours' ? resized(base, choice.colours!) : choice[option];
    return { [key]: inner ? { [inner]: value } : value };
  });
  return restoreConfig(toSettings(base), base.source, changes.reduce(merge, {}));
}

/** Keeps the player's own colours, and adds from the built-in palette. */
function resized(config: Config, count: number): Settings['colours'] {
  const colours = withoutBlank(config);
  const spare = firstColours(Infinity).filter(
    ({ name }) => !colours.some((own) => folded(own.name) === folded(name)),
  );
  return count < 2 || count > colours.length + spare.length
    ? count
    : [...colours, ...spare].slice(0, count);
}
