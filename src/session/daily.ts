import { inject, injectable } from 'inversify';
import type { Seats } from '../config/players.js';
import { Clock, localDate } from '../core/clock.js';
import { type Result, ok } from '../core/result.js';
import { quoted } from '../core/text.js';
import { type Token, token } from '../core/token.js';
import { type PuzzleId, Recorder } from '../store/recorder.js';
import type { Wording } from '../wording/wording.js';
import type { RoundFactory, RoundSummary } from './game-round.js';
import type { Opening, RoundRecord } from './round-saver.js';
import { describeLabel } from './rules/describe-label.js';
import type { Ending, GameName } from './view.js';

/** Deals a game's round from a seed, with the built-in maker, and gives its secret. */
export type DrawSecret = (game: GameName, seed: string) => Promise<Result<string>>;
export const DrawSecret: Token<DrawSecret> = token('DrawSecret');

export const DAILY_SEATS: Seats = { maker: 'computer', breaker: 'human' };

/** There is one first try for each date and set of rules, and it continues however it is opened. */
@injectable()
export class DailyPuzzles {
  constructor(
    @inject(Recorder) private readonly recorder: Recorder,
    @inject(DrawSecret) private readonly drawSecret: DrawSecret,
    @inject(Clock) private readonly clock: Clock,
  ) {}

  /** A try that is under way is taken over, even from a sitting that is still open. */
  async open(
    dealer: RoundFactory,
    daily: string = localDate(this.clock()),
  ): Promise<Result<Opening>> {
    const puzzle = { game: dealer.game, rules: dealer.label(), daily };
    const saved = this.recorder.unfinishedTry(puzzle);
    if (saved && this.recorder.take(saved, true)) return ok(this.marked(saved));
    const secret = await this.drawSecret(puzzle.game, `daily:${daily}:${puzzle.rules}`);
    return secret.ok
      ? ok(this.marked({ ...puzzle, ...DAILY_SEATS, secret: secret.value, moves: [] }))
      : secret;
  }

  /** An earlier day's puzzle can be played and shared, but adds no day to a streak. */
  async openOn(dealer: RoundFactory, date: string): Promise<Result<Opening>> {
    const today = localDate(this.clock());
    const opened = await this.open(dealer, date);
    return opened.ok && date < today ? ok({ ...opened.value, late: true }) : opened;
  }

  /** Once any try has ended, the secret is known, and no other try is the first. */
  marked<T extends PuzzleId>(round: T): T & Opening {
    return round.daily && this.recorder.hasFinished(round) ? { ...round, retry: true } : round;
  }

  /** Whether the puzzle has gone on in another sitting since this one last played it. */
  hasMovedOn(record: RoundRecord): boolean {
    if (!record.daily || record.isKept) return record.daily !== undefined && record.isLost;
    const puzzle = record.facts();
    const other = this.recorder.unfinishedTry(puzzle);
    return (
      (other !== undefined && other.id !== record.id) ||
      (!puzzle.retry && this.recorder.hasFinished(puzzle))
    );
  }
}

export function announceDaily({ daily, retry }: Opening, wording: Wording): string {
  return daily ? wording.say(retry ? 'dailyAgain' : 'dailyFirst', { date: daily }) : '';
}

export function shareOf(
  record: RoundRecord,
  summary: RoundSummary,
  wording: Wording,
): Ending['share'] {
  const { game, daily, rules, retry } = record.opening;
  const caveat = record.assisted ? 'shareAssisted' : retry ? 'shareRetry' : undefined;
  const score = caveat ? wording.say(caveat, { score: summary.score }) : summary.score;
  const heading = `${wording.say(game!)} ${daily}: ${score}\n${describeLabel(rules!, wording)}`;
  return { symbols: `${heading}\n${summary.symbols}`, words: `${heading}\n${summary.words}` };
}

export function checkDate(date: string, today: string, wording: Wording): string | undefined {
  const isDate =
    /^\d{4}-\d\d-\d\d$/.test(date) && localDate(new Date(`${date}T12:00`).getTime()) === date;
  if (!isDate) return wording.say('notADate', { typed: quoted(date) });
  return date > today ? wording.say('dateInFuture', { date }) : undefined;
}
