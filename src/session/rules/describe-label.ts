// A label is stored in English, and never changes. This is how it is shown.
import { remembering } from '../../core/lists.js';
import { oneLine } from '../../core/text.js';
import type { Wording } from '../../wording/wording.js';
import type { GameDefinition } from '../game-definition.js';
import { PRESET_SPECS, presetOfLabel } from './presets.js';

type HasRules = Pick<GameDefinition, 'rules'>;

/** Each trait in the words that its rule has for it. A trait that a plug-in gave stays as it is. */
export function describeLabel(label: string, { rules }: HasRules, wording: Wording): string {
  const phrases = rules.flatMap((rule) => Object.entries(rule.traitPhrases ?? {}));
  const describe = (trait: string): string => {
    for (const [template, phrase] of phrases) {
      const found = patternOf(template).exec(trait);
      if (!found) continue;
      const { count = '', name = '' } = found.groups ?? {};
      return wording.say(phrase, { count: Number(count.replace(',', '')), name });
    }
    return trait;
  };
  return oneLine(label).split(', ').map(describe).join(', ');
}

const patternOf = remembering((template: string): RegExp => {
  const source = template
    .replace(/\((e?s)\)/, '(?:$1)?')
    .replace('{count}', '(?<count>[\\d,]+)')
    .replace('{name}', '(?<name>.+)');
  return new RegExp(`^${source}$`);
});

/** A preset's rules in a line. */
export function describePresetRules(preset: string, game: HasRules, wording: Wording): string {
  const { about, label } = PRESET_SPECS[preset]!;
  return about ? wording.say(about) : describeLabel(label, game, wording);
}

/** As `describeLabel`, but a preset goes by its name. */
export function titleOfRules(label: string, game: HasRules, wording: Wording): string {
  const preset = presetOfLabel(label);
  if (!preset) return describeLabel(label, game, wording);
  return `${wording.say(PRESET_SPECS[preset]!.name)}: ${describePresetRules(preset, game, wording)}`;
}

/** Where two labels would read alike, each keeps what tells it from the other. */
export function describeLabels(
  labels: readonly string[],
  game: HasRules,
  wording: Wording,
): string[] {
  const titles = labels.map((label) => titleOfRules(label, game, wording));
  return titles.map((title, index) => {
    const isAmbiguous = titles.indexOf(title) !== titles.lastIndexOf(title);
    return isAmbiguous ? `${title} ${/\(\w+\)/.exec(labels[index]!)?.[0] ?? ''}` : title;
  });
}
