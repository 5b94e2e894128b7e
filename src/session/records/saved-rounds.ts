import { inject, injectable, optional } from 'inversify';
import { namesFile } from '../../config/code-lists.js';
import type { Settings } from '../../config/config.js';
import { restoreConfig } from '../../config/load.js';
import { SEAT_NAMES, USUAL_SEATS } from '../../config/players.js';
import { isPlugIn, RULE_SLOTS, stackOf } from '../../config/slots.js';
import { localDate, localTime } from '../../core/clock.js';
import { orFailure } from '../../core/errors.js';
import { remembering } from '../../core/lists.js';
import { fail, ok, type Result } from '../../core/result.js';
import type { Save } from '../../store/format.js';
import { type GameName, Recorder, type UnfinishedRound } from '../../store/recorder.js';
import type { Found } from '../../store/save-folder.js';
import { Saves } from '../../store/saves.js';
import { Wording } from '../../wording/wording.js';
import { DONE } from '../actions.js';
import type { WaitingRound } from '../choice.js';
import { openingOfSave } from '../opening.js';
import { describeLabel } from '../rules/describe-label.js';
import { OwnRules } from '../rules/own-rules.js';
import type { CreateRuleSet, RuleSet } from '../rules/rule-set.js';

export interface Reopened {
  readonly rules: RuleSet;
  readonly round: UnfinishedRound;
}

type Warn = (warning: string) => void;

/** Finds the rounds that are waiting, and the rules that each began with. */
@injectable()
export class SavedRounds {
  constructor(
    @inject(OwnRules) private readonly own: OwnRules,
    @inject(Wording) private readonly wording: Wording,
    @inject(Recorder) private readonly recorder: Recorder,
    @inject(Saves) @optional() private readonly saves?: Saves,
  ) {}

  /** The latest of the rounds that nobody is playing. */
  describe(game: GameName, most: number = Infinity): WaitingRound[] {
    const waiting: Save[] = [];
    for (const found of this.recorder.isPersistent ? (this.saves?.all(game) ?? []) : []) {
      if (waiting.length === most) break;
      if (!this.saves!.isInPlay(found)) waiting.push(found.save);
    }
    const describeRules = remembering((label: string) => describeLabel(label, this.wording));
    const seen = new Map<string, number>();
    return waiting.map((save) => {
      const description = [...this.factsOf(save), describeRules(save.rules)].join(' · ');
      const place = seen.set(description, (seen.get(description) ?? 0) + 1).get(description)!;
      return { id: save.id, description: place > 1 ? `${description} (${place})` : description };
    });
  }

  /** Deletes a waiting round. Not a daily puzzle, which would then get a second first try. */
  discard(game: GameName, id: string): Result<string> {
    const { recorder, wording } = this;
    const save = this.saves?.all(game).find((found) => found.save.id === id)?.save;
    if (save?.daily) return fail(wording.say('dailyStays'));
    if (!save || !recorder.claim(save, false)) return fail(wording.say('roundTaken'));
    recorder.remove(save);
    return DONE;
  }

  /** Fails if rounds are waiting, and none of them opens. */
  async open(
    game: GameName,
    id: string | undefined,
    createRuleSet: CreateRuleSet,
    warn: Warn,
  ): Promise<Result<Reopened | undefined>> {
    if (!this.saves) return ok(undefined);
    const { found, refusals } = this.saves.survey(game, warn);
    for (const each of found.filter(({ save }) => (id ?? save.id) === save.id)) {
      if (this.saves.isInPlay(each)) {
        if (each.holder !== process.pid)
          warn(this.wording.say('roundInPlay', { file: each.file, process: String(each.holder) }));
        continue;
      }
      const opened = await orFailure(() => this.reopen(each, createRuleSet, warn));
      if (!opened.ok)
        refusals.push(this.wording.say('cannotResume', { file: each.file, reason: opened.error }));
      if (!opened.ok || !opened.value) continue;
      if (id === undefined) refusals.forEach((refusal) => warn(refusal));
      return ok({ rules: opened.value, round: each.save });
    }
    return refusals.length > 0 ? fail(refusals.join('\n')) : ok(undefined);
  }

  /** What differs most often comes first, as a narrow screen cuts the rest. */
  private factsOf({ daily, moves, match, at, undealt, maker, breaker, settings }: Save): string[] {
    const { wording } = this;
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

  /** `undefined` if the save makes no sense, and has been set aside. */
  private async reopen(
    { file, save }: Found,
    createRuleSet: CreateRuleSet,
    warn: Warn,
  ): Promise<Result<RuleSet | undefined>> {
    const { wording } = this;
    const setAside = (): Result<undefined> => (warn(this.saves!.setAside(file)), ok(undefined));
    const saved = await orFailure(() =>
      Promise.resolve(ok(restoreConfig(save.settings, SAVED_SOURCE))),
    );
    const usesLists = namesFile(Object(save.settings) as Settings);
    if (!saved.ok) return usesLists ? saved : setAside();
    // Version 1 named plug-ins that change nothing, and did not name parts that were rebound.
    const labelled = { game: save.game, label: save.version > 1 ? save.rules : undefined };
    const reopened = await this.own.current.reopen(saved.value, labelled, createRuleSet);
    if (!reopened.ok) return reopened;
    const { rules, warning } = reopened.value;
    if (warning) warn(warning);
    const setup = { ...openingOfSave(save), seats: save };
    const replayed = save.undealt
      ? DONE
      : await rules.game(save.game).newRoundFactory().create(setup);
    if (replayed.ok) return ok(rules);
    if (usesLists) return fail(wording.say('listsRefuse', { reason: replayed.error }));
    const hasPlugIns = RULE_SLOTS.some((slot) =>
      stackOf(rules.config.implementations[slot]).some(({ use }) => isPlugIn(use)),
    );
    return hasPlugIns ? fail(wording.say('plugInsRefuse', { reason: replayed.error })) : setAside();
  }
}

/** As the catalogue has it in English, so that it is translated when it is shown. */
const SAVED_SOURCE = 'the saved round';
