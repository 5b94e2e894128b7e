import { type Config, merge } from '../../config/config.js';
import type { GameName } from '../../config/games.js';
import { limitsOf } from '../../config/keys.js';
import type { Language } from '../../config/language.js';
import { loadPreset, restoreConfig } from '../../config/load.js';
import { toSettings } from '../../config/write.js';
import { orThrow } from '../../core/errors.js';
import { type Result, fail, ok } from '../../core/result.js';
import type { PhraseKey } from '../../wording/keys.js';
import type { Wording } from '../../wording/wording.js';
import type { Choice, Field, Options, SettingsForm } from '../choice.js';
import type { Editions } from '../editions.js';
import type { GameDefinition } from '../game-definition.js';
import { describePresetRules } from './describe-label.js';
import { PRESET_SPECS } from './presets.js';
import { type RuleSpec, nameOfRule, settingOf, valueOfRule } from './rule.js';
import { joinRules, rulesInLanguage } from './stored-rules.js';

const FLAG_NAMES: Readonly<Record<string, PhraseKey>> = { true: 'flagOn', false: 'flagOff' };

interface Cache {
  readonly presets: Map<string, Config>;
  readonly fields: Map<string, Field[]>;
}

/** The rules that a player can choose without a file, and the config that a choice gives. */
export class SettingsForms {
  /** The form is asked for often, and presets and word lists can take long to read. */
  private readonly caches = new WeakMap<Config, Cache>();

  constructor(
    private readonly editions: Editions,
    private readonly language: Language,
  ) {}

  form(name: GameName): SettingsForm {
    const { wording, config } = this.editions;
    const { current } = this.language;
    const game = this.editions.game(name);
    const labels = {
      '': wording.say('presetConfig'),

      ...Object.fromEntries(
        game.presets.map((preset) => [preset, wording.say(PRESET_SPECS[preset]!.name)]),
      ),
    };
    const presets = Object.entries(labels).map(([preset, label]) => {
      const base = this.baseOf(game, preset, config, current);
      const options = this.optionsOf(base);
      const unused = game.rules.filter(({ field }) => field?.disabled?.(base)).map(nameOfRule);
      const summary = game.presets.includes(preset)
        ? describePresetRules(preset, game, wording)
        : game.summarise(options, wording);
      return { name: preset, label, options, unused, summary };
    });
    const key = `${name} ${current}`;
    const { fields } = this.cacheOf(config);
    if (!fields.has(key))
      fields.set(key, fieldsOf(game, this.baseOf(game, '', config, current), wording));
    return {
      presets,
      fields: fields.get(key)!,
      language: { chosen: this.language.chosen, choices: this.language.choices(wording) },
      levels: game.levels,
    };
  }

  /** The choice on top of a config, with the words of that language. */
  configFor(name: GameName, choice: Choice, configured: Config, language: string): Result<Config> {
    const { wording } = this.editions;
    const game = this.editions.game(name);
    const base = this.baseOf(game, choice.preset ?? '', configured, language);
    const chosen = this.editableRules.filter((rule) => choice[nameOfRule(rule)] !== undefined);
    const values = chosen.map(nameOfRule).map((option) => [option, choice[option]!] as const);
    const mistake =
      checkRanges(choice, game, wording) ??
      game.checkOptions?.({ ...this.optionsOf(base), ...Object.fromEntries(values) }, wording);
    if (mistake) return fail(mistake);
    if (chosen.length === 0) return ok(base);
    const changes = chosen.map((rule) => {
      const value = choice[nameOfRule(rule)]!;
      return settingOf(rule, rule.convert?.toSetting?.(value, base) ?? value);
    });
    const config = restoreConfig(toSettings(base), base.source, changes.reduce(merge, {}));
    const kept = {
      language: base.language,
      hintStrategy: config.hintStrategy ?? base.hintStrategy,
    };
    return ok(rulesInLanguage(game, { ...config, ...kept }, language));
  }

  private cacheOf(config: Config): Cache {
    const { caches } = this;
    if (!caches.has(config)) caches.set(config, { presets: new Map(), fields: new Map() });
    return caches.get(config)!;
  }

  private get editableRules(): RuleSpec[] {
    return this.editions.games.flatMap(({ rules }) => rules.filter(({ field }) => field));
  }

  private optionsOf(config: Config): Options {
    return Object.fromEntries(
      this.editableRules.map((rule) => [nameOfRule(rule), valueOfRule(rule, config)]),
    );
  }

  private baseOf(game: GameDefinition, preset: string, config: Config, language: string): Config {
    const hasPreset = preset !== '' && game.presets.length > 0;
    return rulesInLanguage(
      game,
      hasPreset ? this.withPreset(game, preset, config) : config,
      language,
    );
  }

  /** A preset replaces the game's rules and wording. How the player likes to play stays. */
  private withPreset(game: GameDefinition, preset: string, config: Config): Config {
    const { presets } = this.cacheOf(config);
    if (!presets.has(preset)) {
      const joined = orThrow(joinRules(loadPreset(preset), config, game));
      const kept = game.rules
        .filter(({ staysWithPreset }) => staysWithPreset)
        .map(({ path: [key] }) => [key, config[key as keyof Config]] as const);
      presets.set(preset, {
        ...joined,
        ...Object.fromEntries(kept),
        showSecret: config.showSecret,
      });
    }
    return presets.get(preset)!;
  }
}

function fieldsOf({ rules }: GameDefinition, config: Config, wording: Wording): Field[] {
  return rules.flatMap((rule) => {
    const { field, path, staysWithPreset } = rule;
    if (!field) return [];
    const key = nameOfRule(rule);
    const { enum: values, minimum, maximum } = limitsOf(path);
    const names = field.valueNames ?? FLAG_NAMES;
    const choices =
      field.choices?.(config, wording) ??
      values?.map((value) => ({ value, label: wording.say(names[String(value)]!) }));
    const reason = field.disabled?.(config);
    const disabled = reason && wording.say(reason);
    return {
      key,
      label: wording.say(field.label),
      choices,
      minimum,
      maximum,
      disabled,
      staysWithPreset,
    };
  });
}

/** The config would refuse these too, but not in the form's own words. */
function checkRanges(
  choice: Choice,
  { rules }: GameDefinition,
  wording: Wording,
): string | undefined {
  for (const rule of rules) {
    const value = choice[nameOfRule(rule)];
    if (!rule.field || typeof value !== 'number') continue;
    const { minimum = 0, maximum = 0 } = limitsOf(rule.path);
    if (value < minimum || value > maximum)
      return wording.say('outOfRange', { field: wording.say(rule.field.label), minimum, maximum });
  }
  return undefined;
}
