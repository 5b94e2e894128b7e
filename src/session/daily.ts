// There is one first try for each date and set of rules, and it continues however it is opened.
import { USUAL_SEATS } from '../config/players.js';
import { localDate } from '../core/clock.js';
import { range } from '../core/lists.js';
import { type Result, fail, ok } from '../core/result.js';
import { quoted } from '../core/text.js';
import { SeededGenerator } from '../parts/random-generator/built-ins.js';
import { type FinishedRound, type Recorder, movesOf } from '../store/recorder.js';
import type { Wording } from '../wording/wording.js';
import type { Edition } from './edition.js';
import { shareOf } from './ending.js';
import {
  type DailyOrigin,
  type Opening,
  type Origin,
  type Share,
  factsOfOrigin,
  openingOfSave,
} from './opening.js';
import type { RoundKeeper } from './round-keeper.js';
import type { SessionRound } from './session-round.js';

const DAY_MS = 86_400_000;

/** A try that is under way is taken over, even from a session that is still open. */
export function dailyOpening(
  edition: Edition,
  recorder: Recorder,
  today: string,
  date: string = today,
): Result<Opening> {
  const refusal = checkSeats(edition) ?? checkDate(date, today, edition.wording);
  if (refusal) return fail(refusal);
  const puzzle = { game: edition.game.name, rules: edition.label(), daily: date };
  const origin: DailyOrigin = { kind: 'daily', date, late: date < today || undefined };
  const claimed = recorder.claimTry(puzzle);
  if (claimed)
    return ok(
      openingOfSave({ ...claimed.save, late: origin.late || claimed.save.late }, claimed.slot),
    );

  // The same for everyone, so neither the generator nor the maker in force has a say.
  const random = new SeededGenerator(`daily:${date}:${puzzle.rules}`);
  const secret = edition.drawSecret(random, (words) =>
    placeOfDay(words.length, date, puzzle.rules),
  );
  return secret.ok
    ? ok({ origin, seats: USUAL_SEATS, played: { secret: secret.value, moves: [] } })
    : secret;
}

/** The days go through a list in one shuffled order, so that no word returns before all have been played. */
function placeOfDay(length: number, date: string, label: string): number {
  const turn = (((Date.parse(date) / DAY_MS) % length) + length) % length;
  const random = new SeededGenerator(`dailies:${label}`);
  const places = range(length);
  for (let at = 0; ; at++) {
    const drawn = at + random.nextInt(length - at);
    if (at === turn) return places[drawn]!;
    places[drawn] = places[at]!;
  }
}

/** Says which try it is. Once any try has ended, the secret is known, and no other is the first. */
export async function withTry(
  opening: Opening,
  edition: Edition,
  recorder: Recorder,
): Promise<Opening> {
  const { daily: date } = factsOfOrigin(opening.origin);
  if (!date) return opening;
  const rules = opening.save?.rules ?? edition.label();
  const first = recorder.finishedTry({ game: edition.game.name, rules, daily: date });
  const origin: Origin = first
    ? { kind: 'replay', date, firstTry: await shareOfPast(first, edition) }
    : opening.origin;
  return {
    ...opening,
    origin,
    remark: edition.wording.say(origin.kind === 'replay' ? 'dailyAgain' : 'dailyFirst', { date }),
  };
}

/**
 * If another session has played this daily puzzle on, this gives the puzzle as it now stands, to be
 * opened in place of the next move.
 */
export function openingIfTakenOver(
  current: SessionRound,
  keeper: RoundKeeper,
  recorder: Recorder,
  today: string,
): Result<Opening> | undefined {
  const { origin, edition, round } = current;
  if (origin.kind !== 'daily' || round.outcome) return undefined;
  const isTakenOver = keeper.isSaved ? keeper.isTakenOver : hasOtherTry(current, origin, recorder);
  return isTakenOver ? dailyOpening(edition, recorder, today, origin.date) : undefined;
}

/** For a try that has no save yet: whether another session has played the puzzle since it was opened. */
function hasOtherTry(
  { id, edition, label }: SessionRound,
  origin: DailyOrigin,
  recorder: Recorder,
): boolean {
  const puzzle = { game: edition.game.name, rules: label, daily: origin.date };
  const other = recorder.unfinishedTry(puzzle);
  return (other !== undefined && other.id !== id) || recorder.finishedTry(puzzle) !== undefined;
}

/** A round of format version 1 has no moves to show. */
async function shareOfPast(past: FinishedRound, edition: Edition): Promise<Share | undefined> {
  if (past.moves === undefined) return undefined;
  const round = await edition.start({
    origin: { kind: 'new' },
    seats: USUAL_SEATS,
    played: movesOf(past),
  });
  if (!round.ok) return undefined;
  if (!round.value.outcome) round.value.giveUp();
  return shareOf(edition, round.value, past);
}

function checkSeats({ players: { maker, breaker }, wording }: Edition): string | undefined {
  if (maker === 'adversary') return wording.say('adversaryHasNoSecret', { setting: '--daily' });
  const isUsual = maker === USUAL_SEATS.maker && breaker === USUAL_SEATS.breaker;
  return isUsual ? undefined : wording.say('dailySeats');
}

function checkDate(date: string, today: string, wording: Wording): string | undefined {
  const isDate =
    /^\d{4}-\d\d-\d\d$/.test(date) && localDate(new Date(`${date}T12:00`).getTime()) === date;
  if (!isDate) return wording.say('notADate', { typed: quoted(date) });
  return date > today ? wording.say('dateInFuture', { date }) : undefined;
}
