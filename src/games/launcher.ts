import { inject, injectable, optional } from 'inversify';
import { applyChoice, optionsOf, withPreset } from '../config/choice.js';
import type { Config } from '../config/config.js';
import { PRESETS } from '../config/keys.js';
import { settingsToSave } from '../config/saved-rules.js';
import { type Result, fail, ok } from '../core/result.js';
import { type Token, token } from '../core/token.js';
import type { Action } from '../game/actions.js';
import { type Choice, type Field, type GameFactory, type Launch, RESUMED_RULES, type SettingsForm, type WaitingRound } from '../game/factory.js';
import type { GameName } from '../game/game.js';
import { LanguageSwitch } from '../wording/language-switch.js';
import { GAMES, definitionOf } from './definitions.js';
import { OpenRules, RuleSet, checkPlayers, orFailure } from './rule-set.js';
import { SavedRounds } from './saved-rounds.js';
import { checkChoice, fieldsOf } from './settings-form.js';

/** Whether every sitting gets parts of its own, even under the config's rules. */
export const SeparateSittings: Token<boolean> = token('SeparateSittings');

/** Gives the front ends their games. Rules other than its own get a container of their own. */
@injectable()
export class Launcher implements GameFactory {
  readonly games: readonly GameName[] = GAMES.map(({ name }) => name);
  private readonly resumed = new Map<GameName, Config>();
  /** The form is asked for often, and a preset may have long lists to read. */
  private readonly presets = new Map<string, Config>();
  private readonly fields = new Map<string, Field[]>();

  constructor(
    @inject(RuleSet) private readonly own: RuleSet,
    @inject(OpenRules) private readonly openRules: OpenRules,
    @inject(SavedRounds) private readonly saved: SavedRounds,
    @inject(LanguageSwitch) private readonly language: LanguageSwitch,
    @inject(SeparateSittings) @optional() private readonly areSeparate: boolean = false,
  ) {}

  get source(): string {
    return this.own.config.source;
  }

  form(game: GameName): SettingsForm {
    const { wording } = this.own;
    const definition = definitionOf(game);
    const labels = {
      '': wording.say('presetConfig'),
      ...(this.resumed.has(game) && { [RESUMED_RULES]: wording.say('presetResumed') }),
      ...Object.fromEntries((definition.hasPresets ? PRESETS : []).map((name) => [name, name])),
    };
    const presets = Object.entries(labels).map(([name, label]) => {
      const options = optionsOf(this.baseOf(game, name));
      return { name, label, options, summary: definition.summarise(options, wording) };
    });
    const language = { chosen: this.language.chosen, choices: this.language.choices(wording) };
    const key = `${game} ${this.language.current}`;
    if (!this.fields.has(key)) this.fields.set(key, fieldsOf(definition, this.baseOf(game), wording));
    return { presets, fields: this.fields.get(key)!, language };
  }

  create(game: GameName, choice: Choice): Promise<Result<Launch>> {
    return orFailure(async () => {
      const base = this.baseOf(game, choice.preset);
      const mistake = checkChoice(choice, optionsOf(base), definitionOf(game), this.own.wording);
      if (mistake) return fail(mistake);
      const rules = await this.rulesFor(game, { ...applyChoice(choice, base), language: base.language });
      const refusal = checkPlayers(rules, game, choice.daily ?? false);
      if (refusal) return fail(refusal);
      return ok(launchOf(rules, game, { type: choice.daily ? 'daily' : 'new' }, choice));
    });
  }

  waiting(game: GameName): WaitingRound[] {
    return this.saved.describe(game);
  }

  async resume(
    game: GameName,
    id: string | undefined,
    warn: (warning: string) => void,
  ): Promise<Result<Launch | undefined>> {
    const found = await this.saved.open(game, id, (config) => this.rulesFor(game, config), warn);
    if (!found.ok || !found.value) return found.ok ? ok(undefined) : found;
    const { rules, round } = found.value;
    const isOwn = this.areOwn(game, rules.config);
    if (!isOwn) this.resumed.set(game, rules.config);
    const choice = isOwn ? {} : { preset: RESUMED_RULES };
    return ok(launchOf(rules, game, { type: 'resume', round }, choice));
  }

  private baseOf(game: GameName, preset: string = ''): Config {
    if (preset === RESUMED_RULES) return this.resumed.get(game) ?? this.own.config;
    if (preset && !this.presets.has(preset)) this.presets.set(preset, withPreset(preset, this.own.config));
    const base = this.presets.get(preset) ?? this.own.config;
    return definitionOf(game).inLanguage?.(base, this.language.current) ?? base;
  }

  /** Its own container holds what a test has rebound, so it serves wherever it can. */
  private async rulesFor(game: GameName, config: Config): Promise<RuleSet> {
    return !this.areSeparate && this.areOwn(game, config) ? this.own : this.openRules(config);
  }

  private areOwn(game: GameName, config: Config): boolean {
    const [asked, own] = [config, this.own.config].map((each) =>
      JSON.stringify(settingsToSave(each, game)),
    );
    return asked === own;
  }
}

function launchOf(rules: RuleSet, game: GameName, first: Action, choice: Choice): Launch {
  return {
    game: rules.newGame(game),
    wording: rules.wording,
    first,
    choice,
    label: () => rules.newDealer(game).label(),
  };
}
