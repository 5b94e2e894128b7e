import type { GameName } from '../config/games.js';
import { LANGUAGES } from '../config/keys.js';
import type { Language } from '../config/language.js';
import { USUAL_SEATS } from '../config/players.js';
import { type Clock, localDate } from '../core/clock.js';
import { orThrow } from '../core/errors.js';
import { type Result, fail, ok } from '../core/result.js';
import { type Recorder, movesOf } from '../store/recorder.js';
import { readChallenge } from './challenges.js';
import type { Choice } from './choice.js';
import { dailyOpening } from './daily.js';
import type { Edition } from './edition.js';
import type { Editions } from './editions.js';
import type { Opening } from './opening.js';
import type { PastRounds } from './records/past-rounds.js';
import type { RulesInForce } from './rules-in-force.js';
import { readDailyCommand } from './rules/daily-command.js';
import { joinRules, rulesInLanguage } from './rules/stored-rules.js';

/** A round that is ready to start. */
export interface Plan {
  readonly edition: Edition;
  readonly opening: Opening;
  /** For the player's own rules, to call once the round has started. It gives the news. */
  readonly adopt?: () => string;
}

/** Turns what a player asks for into an edition and an opening. */
export class Planner {
  private readonly editions: Editions;

  constructor(
    private readonly rules: RulesInForce,
    private readonly past: PastRounds,
    private readonly recorder: Recorder,
    private readonly language: Language,
    private readonly clock: Clock,
  ) {
    this.editions = rules.editions;
  }

  /** `played` is the edition that the player leaves, if any. */
  async plan(name: GameName, asked: Choice, played?: Edition): Promise<Result<Plan>> {
    const { challenge, past, daily, date, puzzle, ...choice } = asked;
    const shared = readDailyCommand(challenge ?? '');
    if (shared) return this.planSharedDaily(name, shared, played);
    if (challenge !== undefined) return this.planChallenge(name, challenge);
    if (past !== undefined) return this.planPastRound(name, past);

    return this.rules.choose(name, choice, played, ({ edition, adopt }) => {
      const isPuzzle = puzzle && edition.game.levels.includes(puzzle);
      const opening: Result<Opening> = daily
        ? dailyOpening(edition, this.recorder, localDate(this.clock()), date)
        : ok({ origin: isPuzzle ? { kind: 'puzzle', level: puzzle } : { kind: 'new' } });
      return Promise.resolve(opening.ok ? ok({ edition, opening: opening.value, adopt }) : opening);
    });
  }

  private async planSharedDaily(
    name: GameName,
    { game, choice, language }: NonNullable<ReturnType<typeof readDailyCommand>>,
    played?: Edition,
  ): Promise<Result<Plan>> {
    const { wording } = this.editions;
    if (game !== name)
      return fail(wording.say('challengeForOtherGame', { name: wording.say(game) }));
    if (language && language !== this.language.current)
      return fail(wording.say('dailyNeedsLanguage', { name: LANGUAGES[language] ?? language }));
    return this.plan(name, choice, played);
  }

  private async planChallenge(name: GameName, code: string): Promise<Result<Plan>> {
    const { config, wording, games } = this.editions;
    const challenge = readChallenge(code, games, wording);
    if (!challenge.ok) return challenge;
    const { game, rules, secret } = challenge.value;
    if (game.name !== name)
      return fail(wording.say('challengeForOtherGame', { name: wording.say(game.name) }));
    const edition = await this.editions.open(name, {
      ...orThrow(joinRules(rulesInLanguage(game, rules, this.language.current), config, game)),
      players: { ...config.players, ...USUAL_SEATS, alternate: false },
      showSecret: false,
    });
    return ok({
      edition,
      opening: { origin: { kind: 'challenge' }, played: { secret, moves: [] } },
    });
  }

  private async planPastRound(name: GameName, id: string): Promise<Result<Plan>> {
    const round = this.past.find(id);
    if (round?.game !== name) return fail(this.editions.wording.say('roundHasNoBoard'));
    const edition = await this.past.editionOf(round);
    const origin = { kind: 'history', playedOn: localDate(round.at), date: round.daily } as const;
    return edition.ok
      ? ok({ edition: edition.value, opening: { origin, played: movesOf(round), isOver: true } })
      : edition;
  }
}
