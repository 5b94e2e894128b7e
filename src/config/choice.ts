import type { Choice, Options } from '../game/factory.js';
import { firstColours, folded } from '../mastermind/palette.js';
import type { Config, Settings } from './config.js';
import { merge } from './defaults.js';
import { type ConfigRequest, loadConfig } from './load.js';
import { toSettings } from './write.js';

export function optionsOf({ pegs, colours, guesses, repeats, players, hangman }: Config): Options {
  const { misses, difficulty } = hangman;
  return { pegs, colours: colours.length, guesses, repeats, ...players, misses, difficulty };
}

/** A preset replaces the rules of Mastermind. Players, generator and switches stay as they were. */
export function presetRequest(preset: string, current: Config): ConfigRequest {
  const { players, hangman, showSecret, save, implementations } = toSettings(current);
  const { randomGenerator } = implementations;
  return {
    preset,
    overrides: { players, hangman, showSecret, save, implementations: { randomGenerator } },
  };
}

/** The config that a player's choice makes of the one in force. */
export function applyChoice(choice: Choice, request: ConfigRequest, current: Config): Config {
  const {
    preset,
    pegs,
    colours,
    guesses,
    repeats,
    maker,
    breaker,
    alternate,
    strategy,
    misses,
    difficulty,
  } = choice;
  if (Object.keys(choice).every((key) => key === 'daily')) return current;
  const base = preset ? presetRequest(preset, current) : request;
  const changes: Settings = {
    pegs,
    colours: colours === undefined ? undefined : resized(loadConfig(base), colours),
    guesses,
    repeats,
    players: { maker, breaker, alternate, strategy },
    hangman: { misses, difficulty },
  };
  return loadConfig({ ...base, overrides: merge(base.overrides ?? {}, changes) });
}

/** Keeps the player's own colours, and adds from the built-in palette. */
function resized({ colours }: Config, count: number): Settings['colours'] {
  const spare = firstColours(Infinity).filter(
    ({ name }) => !colours.some((own) => folded(own.name) === folded(name)),
  );
  return count < 2 || count > colours.length + spare.length
    ? count
    : [...colours, ...spare].slice(0, count);
}
