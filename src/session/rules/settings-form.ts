import type { Config } from '../../config/config.js';
import type { PhraseKey } from '../../wording/keys.js';
import type { Wording } from '../../wording/wording.js';
import type { Choice, Field, Options } from '../choice.js';
import type { GameDefinition } from '../game-definition.js';
import { limitsOf } from './rule.js';

/** What the values of an option are called. Any other, such as a strategy, goes by its own name. */
const VALUE_NAMES: Readonly<Record<string, PhraseKey>> = {
  'repeats true': 'repeatsAllowed',
  'repeats false': 'repeatsBarred',
  'repeats guesses-only': 'repeatsInGuesses',
  'alternate false': 'rolesStay',
  'alternate true': 'rolesSwap',
  'category ': 'allCategories',
  computer: 'seatComputer',
  human: 'seatPerson',
  adversary: 'seatAdversary',
  easy: 'levelEasy',
  normal: 'levelNormal',
  hard: 'levelHard',
};

export function fieldsOf(definition: GameDefinition, config: Config, wording: Wording): Field[] {
  return Object.entries(definition.options).map(([name, label]) => {
    const key = name as keyof Options;
    const { enum: values, minimum, maximum } = limitsOf(key);
    const choices = (definition.valuesOf?.(key, config, wording) ?? values)?.map((value) => {
      const known = VALUE_NAMES[`${key} ${value}`] ?? (values && VALUE_NAMES[String(value)]);
      return { value, label: known ? wording.say(known) : String(value) };
    });
    const reason = definition.pointless?.(key, config);
    return {
      key,
      label: wording.say(label),
      choices,
      minimum,
      maximum,
      disabled: reason && wording.say(reason),
    };
  });
}

/** What the config would refuse, said in the form's own words. */
export function checkChoice(
  choice: Choice,
  base: Options,
  definition: GameDefinition,
  wording: Wording,
): string | undefined {
  for (const [key, label] of Object.entries(definition.options) as [keyof Options, PhraseKey][]) {
    const { minimum, maximum } = limitsOf(key);
    const value = choice[key];
    if (typeof value === 'number' && (value < minimum! || value > maximum!))
      return wording.say('outOfRange', {
        field: wording.say(label),
        minimum: minimum!,
        maximum: maximum!,
      });
  }
  const { pegs = base.pegs, colours = base.colours, repeats = base.repeats } = choice;
  return repeats !== true && pegs > colours
    ? wording.say('tooFewColours', { count: pegs })
    : undefined;
}
