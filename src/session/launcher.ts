import { inject, injectable, optional } from 'inversify';
import type { Config } from '../config/config.js';
import { PRESETS } from '../config/keys.js';
import { joinRules, settingsToSave } from '../config/saved-rules.js';
import { Clock, localDate } from '../core/clock.js';
import { orThrow } from '../core/errors.js';
import { type Result, fail, ok } from '../core/result.js';
import { type Token, token } from '../core/token.js';
import { readChallenge } from '../mastermind/game/challenge.js';
import { LEVELS, movesOf } from '../store/recorder.js';
import { LanguageSwitch } from '../wording/language-switch.js';
import type { Action } from './actions.js';
import {
  type Choice,
  type Field,
  type GameFactory,
  type Launch,
  RESUMED_RULES,
  type SettingsForm,
  type WaitingRound,
} from './choice.js';
import { DAILY_SEATS, checkDate } from './daily.js';
import { GAMES, definitionOf } from './definitions.js';
import { PastRounds } from './records/past-rounds.js';
import { SavedRounds } from './records/saved-rounds.js';
import { OpenRules, RuleSet, checkPlayers, orFailure } from './rules/rule-set.js';
import { applyChoice, optionsOf, withPreset } from './rules/rule.js';
import { checkChoice, fieldsOf } from './rules/settings-form.js';
import type { GameName } from './view.js';

/** Whether every sitting gets parts of its own, even under the config's rules. */
export const SeparateSessions: Token<boolean> = token('SeparateSessions');

/** Gives the front ends their games. Rules other than its own get a container of their own. */
@injectable()
export class GameLauncher implements GameFactory {
  readonly games: readonly GameName[] = GAMES.map(({ name }) => name);
  private readonly resumed = new Map<GameName, Config>();
  /** The form is asked for often, and a preset may have long lists to read. */
  private readonly presets = new Map<string, Config>();
  private readonly fields = new Map<string, Field[]>();

  constructor(
    @inject(RuleSet) private readonly own: RuleSet,
    @inject(OpenRules) private readonly openRules: OpenRules,
    @inject(SavedRounds) private readonly saved: SavedRounds,
    @inject(PastRounds) private readonly past: PastRounds,
    @inject(Clock) private readonly clock: Clock,
    @inject(LanguageSwitch) private readonly language: LanguageSwitch,
    @inject(SeparateSessions) @optional() private readonly areSeparate: boolean = false,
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
    if (!this.fields.has(key))
      this.fields.set(key, fieldsOf(definition, this.baseOf(game), wording));
    return {
      presets,
      fields: this.fields.get(key)!,
      language,
      levels: definition.hasPuzzles ? LEVELS : [],
    };
  }

  create(
    game: GameName,
    { date, puzzle, challenge, past, ...choice }: Choice,
  ): Promise<Result<Launch>> {
    return orFailure(async () => {
      if (challenge !== undefined) return this.acceptChallenge(game, challenge);
      if (past !== undefined) return this.lookBack(game, past);
      const base = this.baseOf(game, choice.preset);
      const mistake = checkChoice(choice, optionsOf(base), definitionOf(game), this.own.wording);
      if (mistake) return fail(mistake);
      const rules = await this.rulesFor(game, {
        ...applyChoice(choice, base),
        language: base.language,
      });
      const refusal = checkPlayers(rules, game, choice.daily ?? false);
      if (refusal) return fail(refusal);
      const badDate =
        date !== undefined && checkDate(date, localDate(this.clock()), this.own.wording);
      if (badDate) return fail(badDate);
      const daily: Action = date === undefined ? { type: 'daily' } : { type: 'earlierDaily', date };
      const round: Action =
        puzzle && definitionOf(game).hasPuzzles
          ? { type: 'open', opening: { puzzle } }
          : { type: 'new' };
      const first = choice.daily ? daily : round;
      return ok({ ...launchOf(rules, game, first, choice), isVisit: first.type === 'open' });
    });
  }

  gameOfChallenge(code: string): Result<GameName> {
    const challenge = readChallenge(code, this.own.wording);
    return challenge.ok ? ok(challenge.value.game) : challenge;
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
    return ok(this.launchUnder(rules, game, { type: 'resume', round }));
  }

  /** A secret that someone knows sets no record. */
  private async acceptChallenge(game: GameName, code: string): Promise<Result<Launch>> {
    const { config, wording } = this.own;
    const read = readChallenge(code, wording);
    if (!read.ok) return read;
    const { rules, secret } = read.value;
    if (read.value.game !== game)
      return fail(wording.say('challengeForOtherGame', { name: wording.say(read.value.game) }));
    const players = { ...config.players, ...DAILY_SEATS, alternate: false };
    const joined = {
      ...orThrow(joinRules(this.inLanguage(game, rules), config, game)),
      players,
      showSecret: false,
    };
    const opening = { secret, moves: [], assisted: true };
    return ok(this.launchUnder(await this.rulesFor(game, joined), game, { type: 'open', opening }));
  }

  private async lookBack(game: GameName, id: string): Promise<Result<Launch>> {
    const round = this.past.find(id);
    if (round?.game !== game) return fail(this.own.wording.say('roundHasNoBoard'));
    const rules = await this.past.rulesOf(round, (config) => this.rulesFor(game, config));
    if (!rules.ok) return rules;
    const opening = { ...movesOf(round), isPractice: true, playedOn: localDate(round.at) };
    return ok({ ...launchOf(rules.value, game, { type: 'open', opening }, {}), isVisit: true });
  }

  /** For rules that came with a round. The settings then offer them too. */
  private launchUnder(rules: RuleSet, game: GameName, first: Action): Launch {
    const isOwn = this.areOwn(game, rules.config);
    if (!isOwn) this.resumed.set(game, rules.config);
    return launchOf(rules, game, first, isOwn ? {} : { preset: RESUMED_RULES });
  }

  private baseOf(game: GameName, preset: string = ''): Config {
    if (preset === RESUMED_RULES) return this.resumed.get(game) ?? this.own.config;
    if (preset && !this.presets.has(preset))
      this.presets.set(preset, withPreset(preset, this.own.config));
    return this.inLanguage(game, this.presets.get(preset) ?? this.own.config);
  }

  private inLanguage(game: GameName, config: Config): Config {
    return definitionOf(game).inLanguage?.(config, this.language.current) ?? config;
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
