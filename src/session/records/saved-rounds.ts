import { namesFile } from '../../config/code-lists.js';
import type { Settings } from '../../config/config.js';
import type { GameName } from '../../config/games.js';
import { restoreConfig } from '../../config/load.js';
import { SEAT_NAMES, USUAL_SEATS } from '../../config/players.js';
import { RULE_SLOTS, plugInsOf } from '../../config/slots.js';
import { localDate, localTime } from '../../core/clock.js';
import { orFailure } from '../../core/errors.js';
import { remembering } from '../../core/lists.js';
import { type Result, fail, ok } from '../../core/result.js';
import type { Save } from '../../store/format.js';
import type { Found } from '../../store/save-folder.js';
import { type Store, explainUnread } from '../../store/store.js';
import { DONE } from '../actions.js';
import type { WaitingRound } from '../choice.js';
import type { Edition } from '../edition.js';
import type { Editions } from '../editions.js';
import { type Opening, openingOfSave } from '../opening.js';
import { titleOfRules } from '../rules/describe-label.js';

/** Starts a round that was saved, with the rules that it began with. */
type Start = (edition: Edition, opening: Opening) => Promise<Result<string>>;
type Warn = (warning: string) => void;

/** Finds the rounds that are waiting, and the rules that each began with. */
export class SavedRounds {
  constructor(
    private readonly editions: Editions,
    private readonly store: Store,
  ) {}

  /** The latest of the rounds that nobody is playing. */
  describe(game: GameName, most: number = Infinity): WaitingRound[] {
    const waiting = this.waiting(game)
      .slice(0, most)
      .map(({ save }) => save);
    const describeRules = remembering((label: string) =>
      titleOfRules(label, this.editions.game(game), this.editions.wording),
    );
    const seen = new Map<string, number>();
    return waiting.map((save) => {
      const description = [...this.factsOf(save), describeRules(save.rules)].join(' · ');
      const place = seen.set(description, (seen.get(description) ?? 0) + 1).get(description)!;
      return {
        id: save.id,
        description: place > 1 ? `${description} (${place})` : description,
        mayBeDiscarded: !save.daily,
      };
    });
  }

  /** Deletes a waiting round. Not a daily puzzle, which would then get a second first try. */
  discard(game: GameName, id: string): Result<string> {
    const { wording } = this.editions;
    const found = this.waiting(game).find(({ save }) => save.id === id);
    if (found?.save.daily) return fail(wording.say('dailyStays'));
    const claimed = found && this.store.saves!.claim(found);
    if (!claimed) return fail(wording.say('roundTaken'));
    claimed.slot.remove();
    return DONE;
  }

  /** That round, or else the latest one that opens. Fails if rounds are waiting, and none of them does. */
  async resume(
    game: GameName,
    id: string | undefined,
    start: Start,
    warn: Warn,
  ): Promise<Result<string | undefined>> {
    const { wording } = this.editions;
    const { folder, recorder } = this.store;
    if (folder !== undefined && !recorder.isPersistent)
      return fail(wording.say('resumeNeedsSaving'));
    try {
      recorder.catchUp();
    } catch (error) {
      warn(this.store.explainUnwritten(error, wording));
    }
    const refusals: string[] = [];
    const saves = this.store.saves?.list(game, (file, error) =>
      error
        ? refusals.push(explainUnread(file, error, wording))
        : warn(wording.say('damagedSave', { file })),
    );
    for (const found of (saves ?? []).filter(({ save }) => (id ?? save.id) === save.id)) {
      const { file, player } = found;
      if (player && player !== process.pid)
        warn(wording.say('roundInPlay', { file, process: String(player) }));
      const resumed = player ? ok(undefined) : await this.reopen(found, start, warn);
      if (!resumed.ok) refusals.push(wording.say('cannotResume', { file, reason: resumed.error }));
      if (!resumed.ok || resumed.value === undefined) continue;
      if (id === undefined) refusals.forEach((refusal) => warn(refusal));
      return resumed;
    }
    return refusals.length > 0 ? fail(refusals.join('\n')) : ok(undefined);
  }

  private waiting(game: GameName): Found[] {
    return this.store.saves?.list(game).filter(({ player }) => !player) ?? [];
  }

  /** What differs most often comes first, as a narrow screen cuts the rest. */
  private factsOf({ daily, moves, match, at, undealt, maker, breaker, settings }: Save): string[] {
    const { wording } = this.editions;
    const [first, second] = match.points;
    const players = {
      maker: wording.say(SEAT_NAMES[maker]),
      breaker: wording.say(SEAT_NAMES[breaker]),
    };
    const isMatch = (Object(settings) as Settings).players?.alternate === true;
    const isUsual = maker === USUAL_SEATS.maker && breaker === USUAL_SEATS.breaker;
    return [
      daily ? wording.say('dailyOf', { date: daily }) : `${localDate(at)} ${localTime(at)}`,
      ...(undealt || isMatch
        ? [wording.say('waitingMatch', { round: match.turn + 1, first, second })]
        : []),
      ...(undealt ? [] : [wording.say('movesMade', { count: moves.length })]),
      ...(isUsual ? [] : [wording.say('waitingSeats', players)]),
    ];
  }

  /** `undefined` if another process was quicker, or the save makes no sense. */
  private async reopen(
    found: Found,
    start: Start,
    warn: Warn,
  ): Promise<Result<string | undefined>> {
    const { editions } = this;
    const { wording } = editions;
    const { game, settings, version, rules } = found.save;
    const skip = (): Result<undefined> => (
      warn(wording.say('damagedSave', { file: found.file })),
      ok(undefined)
    );
    const usesLists = namesFile(Object(settings) as Settings);
    const config = await orFailure(() =>
      Promise.resolve(ok(restoreConfig(settings, SAVED_SOURCE))),
    );
    if (!config.ok) return usesLists ? config : skip();
    // Version 1 did not name parts that were rebound.
    const edition = await orFailure(() =>
      editions.reopen(game, config.value, version > 1 ? rules : undefined, warn),
    );
    if (!edition.ok) return edition;

    const claimed = this.store.saves!.claim(found);
    if (!claimed) return ok(undefined);
    const started = await orFailure(() =>
      start(edition.value, openingOfSave(claimed.save, claimed.slot)),
    );
    if (started.ok) return started;
    claimed.slot.release();
    if (usesLists) return fail(wording.say('listsRefuse', { reason: started.error }));
    if (plugInsOf(edition.value.config, RULE_SLOTS).length > 0)
      return fail(wording.say('plugInsRefuse', { reason: started.error }));
    return claimed.save.undealt || claimed.save.replies ? started : skip();
  }
}

/** As the catalogue has it in English, so that it is translated when it is shown. */
const SAVED_SOURCE = 'the saved round';
