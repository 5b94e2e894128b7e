import type { Language } from '../config/language.js';
import { USUAL_SEATS } from '../config/players.js';
import { type Clock, localDate } from '../core/clock.js';
import { orThrow } from '../core/errors.js';
import { type Result, fail, ok } from '../core/result.js';
import { type GameName, type Recorder, movesOf } from '../store/recorder.js';
import { readChallenge } from './challenges.js';
import type { Choice } from './choice.js';
import { checkDate, dailyOpening } from './daily.js';
import type { Edition } from './edition.js';
import { type Editions, refusalOf } from './editions.js';
import type { Opening } from './opening.js';
import type { PastRounds } from './records/past-rounds.js';
import type { SettingsForms } from './rules/settings-form.js';
import { joinRules, rulesInLanguage } from './rules/stored-rules.js';

/** A round that is ready to start. */
export interface Plan {
  readonly edition: Edition;
  readonly opening: Opening;
  /** The choice that gives its rules again. A round that brings its own rules has none. */
  readonly choice?: Choice;
}

/** Turns what a player asks for into an edition and an opening. */
export class Planner {
  constructor(
    private readonly editions: Editions,
    private readonly forms: SettingsForms,
    private readonly past: PastRounds,
    private readonly recorder: Recorder,
    private readonly language: Language,
    private readonly clock: Clock,
  ) {}

  async plan(
    name: GameName,
    { challenge, past, date, puzzle, ...choice }: Choice,
  ): Promise<Result<Plan>> {
    if (challenge !== undefined) return this.planChallenge(name, challenge);
    if (past !== undefined) return this.planPastRound(name, past);

    const { editions } = this;
    await editions.lookForEdits(name);
    const config = this.forms.configFor(name, choice);
    if (!config.ok) return config;
    const edition = await editions.open(name, config.value);
    const today = localDate(this.clock());
    const refusal =
      refusalOf(edition, choice.daily ?? false) ??
      (date !== undefined && checkDate(date, today, editions.wording));
    if (refusal) return fail(refusal);

    if (choice.daily) {
      const opening = dailyOpening(edition, this.recorder, date ?? today, today);
      return opening.ok ? ok({ edition, opening: opening.value, choice }) : opening;
    }
    const isPuzzle = puzzle && edition.game.levels.includes(puzzle);
    return ok({
      edition,
      opening: { origin: isPuzzle ? { kind: 'puzzle', level: puzzle } : { kind: 'new' } },
      choice,
    });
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
      ? ok({ edition: edition.value, opening: { origin, played: movesOf(round) } })
      : edition;
  }
}
