import { inject, injectable, optional } from 'inversify';
import type { Config } from '../config/config.js';
import { Language } from '../config/language.js';
import { USUAL_SEATS } from '../config/players.js';
import { Clock, localDate } from '../core/clock.js';
import { orFailure, orThrow } from '../core/errors.js';
import { type Result, fail, ok } from '../core/result.js';
import { type Token, token } from '../core/token.js';
import { type GameName, movesOf } from '../store/recorder.js';
import type { Wording } from '../wording/wording.js';
import type { Action } from './actions.js';
import { readChallenge } from './challenges.js';
import type { Choice, WaitingRound } from './choice.js';
import { checkDate } from './daily.js';
import { PastRounds } from './records/past-rounds.js';
import { SavedRounds } from './records/saved-rounds.js';
import { ConfigFollower } from './reload/config-follower.js';
import { OwnRules } from './rules/own-rules.js';
import { CreateRuleSet, type RuleSet } from './rules/rule-set.js';
import { SettingsForms } from './rules/settings-form.js';
import { joinRules, rulesInLanguage, settingsToSave } from './rules/stored-rules.js';
import type { Session } from './view.js';

/** A new session, ready for its first action. */
export interface Launch {
  readonly name: GameName;
  readonly game: Session;
  readonly config: Config;
  /** The program's own config at the time, which the choice was laid over. */
  readonly ownConfig: Config;
  readonly wording: Wording;
  /** The language in force at the time. */
  readonly language: string;
  readonly first: Action;
  /** The choice that gives these rules again. */
  readonly choice: Choice;
  /** For a puzzle or a round from the history, from which `back` returns to the main session. */
  readonly isTemporary?: boolean;
  /** The label that these rules' statistics are kept under. */
  label(): string;
}

/** Whether every session gets parts of its own, even under the config's rules. */
export const SeparateSessions: Token<boolean> = token('SeparateSessions');

/** Gives the front ends a session under the rules that the player asks for. */
@injectable()
export class GameLauncher {
  constructor(
    @inject(OwnRules) private readonly ownRules: OwnRules,
    @inject(ConfigFollower) private readonly follower: ConfigFollower,
    @inject(CreateRuleSet) private readonly createRuleSet: CreateRuleSet,
    @inject(SettingsForms) private readonly forms: SettingsForms,
    @inject(SavedRounds) private readonly saved: SavedRounds,
    @inject(PastRounds) private readonly past: PastRounds,
    @inject(Clock) private readonly clock: Clock,
    @inject(Language) private readonly language: Language,
    @inject(SeparateSessions) @optional() private readonly areSeparate: boolean = false,
  ) {}

  get games(): GameName[] {
    return this.own.games.map(({ name }) => name);
  }

  /** The file that the program's own rules came from. */
  get source(): string {
    return this.own.config.source;
  }

  create(game: GameName, { challenge, past, ...choice }: Choice): Promise<Result<Launch>> {
    return orFailure(() => {
      if (challenge !== undefined) return this.openChallenge(game, challenge);
      return past === undefined ? this.openChoice(game, choice) : this.openPastRound(game, past);
    });
  }

  gameOfChallenge(code: string): Result<GameName> {
    const challenge = readChallenge(code, this.own.games, this.own.wording);
    return challenge.ok ? ok(challenge.value.game.name) : challenge;
  }

  /** The unfinished rounds that nobody is playing, latest first. */
  waiting(game: GameName, most?: number): WaitingRound[] {
    return this.saved.describe(game, most);
  }

  /** That round, or else the latest one that opens. Each that does not gets a warning. */
  async resume(
    game: GameName,
    id: string | undefined,
    warn: (warning: string) => void,
  ): Promise<Result<Launch | undefined>> {
    const found = await this.saved.open(game, id, (config) => this.rulesFor(game, config), warn);
    if (!found.ok) return found;
    if (!found.value) return ok(undefined);
    const { rules, round } = found.value;
    return ok(this.launchWithRules(rules, game, { type: 'resume', round }));
  }

  private get own(): RuleSet {
    return this.ownRules.current;
  }

  private async openChoice(
    game: GameName,
    { date, puzzle, ...choice }: Choice,
  ): Promise<Result<Launch>> {
    await this.follower.look(game);
    const config = this.forms.configFor(game, choice);
    if (!config.ok) return config;
    const rules = await this.rulesFor(game, config.value);
    const refusal =
      rules.checkPlayers(game, choice.daily ?? false) ??
      (date !== undefined && checkDate(date, localDate(this.clock()), this.own.wording));
    if (refusal) return fail(refusal);
    if (choice.daily)
      return ok(
        this.launchOf(
          rules,
          game,
          date === undefined ? { type: 'daily' } : { type: 'earlierDaily', date },
          choice,
        ),
      );
    if (puzzle && this.forms.levelsOf(game).includes(puzzle))
      return ok({
        ...this.launchOf(rules, game, { type: 'open', opening: { puzzle } }, choice),
        isTemporary: true,
      });
    return ok(this.launchOf(rules, game, { type: 'new' }, choice));
  }

  private async openChallenge(name: GameName, code: string): Promise<Result<Launch>> {
    const { config, wording, games } = this.own;
    const challenge = readChallenge(code, games, wording);
    if (!challenge.ok) return challenge;
    const { game, rules, secret } = challenge.value;
    if (game.name !== name)
      return fail(wording.say('challengeForOtherGame', { name: wording.say(game.name) }));
    const joined = {
      ...orThrow(joinRules(rulesInLanguage(game, rules, this.language.current), config, game)),
      players: { ...config.players, ...USUAL_SEATS, alternate: false },
      showSecret: false,
    };
    // Assisted, because someone knows the secret.
    const opening = { secret, moves: [], assisted: true };
    return ok(
      this.launchWithRules(await this.rulesFor(name, joined), name, { type: 'open', opening }),
    );
  }

  private async openPastRound(game: GameName, id: string): Promise<Result<Launch>> {
    const round = this.past.find(id);
    if (round?.game !== game) return fail(this.own.wording.say('roundHasNoBoard'));
    const rules = await this.past.rulesOf(round, (config) => this.rulesFor(game, config));
    if (!rules.ok) return rules;
    const opening = { ...movesOf(round), playedOn: localDate(round.at) };
    return ok({
      ...this.launchOf(rules.value, game, { type: 'open', opening }, {}),
      isTemporary: true,
    });
  }

  /** For rules that came with a round. The settings then offer them too. */
  private launchWithRules(rules: RuleSet, game: GameName, first: Action): Launch {
    const choice = this.areOwn(game, rules.config)
      ? {}
      : this.forms.offerResumed(game, rules.config);
    return this.launchOf(rules, game, first, choice);
  }

  /** Reuses the own rules' container if the rules match, as a child would not see `container.rebind`. */
  private async rulesFor(game: GameName, config: Config): Promise<RuleSet> {
    return !this.areSeparate && this.areOwn(game, config) ? this.own : this.createRuleSet(config);
  }

  private areOwn(game: GameName, config: Config): boolean {
    const stored = (each: Config): string =>
      JSON.stringify(settingsToSave(each, this.own.game(game)));
    return stored(config) === stored(this.own.config);
  }

  private launchOf(rules: RuleSet, name: GameName, first: Action, choice: Choice): Launch {
    const game = rules.game(name);
    return {
      name,
      game: game.newSession(),
      config: rules.config,
      ownConfig: this.own.config,
      wording: rules.wording,
      language: this.language.current,
      first,
      choice,
      label: () => game.newRoundFactory().label(),
    };
  }
}
