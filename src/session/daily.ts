import { inject, injectable } from 'inversify';
import { USUAL_SEATS } from '../config/players.js';
import { Clock, localDate } from '../core/clock.js';
import { ok, type Result } from '../core/result.js';
import { quoted } from '../core/text.js';
import { SeededGenerator } from '../parts/random-generator/built-ins.js';
import { type FinishedRound, movesOf, type PuzzleId, Recorder } from '../store/recorder.js';
import { Wording } from '../wording/wording.js';
import type { ActionHandlers, SessionFeature } from './actions.js';
import { Endings } from './ending.js';
import { GameDefinition } from './game-definition.js';
import { RoundFactory } from './game-round.js';
import { type DailyOrigin, type Opening, openingOfSave } from './opening.js';
import { RoundSaver } from './round-saver.js';
import { RoundSequence } from './round-sequence.js';
import type { Share } from './opening.js';

/** There is one first try for each date and set of rules, and it continues however it is opened. */
@injectable()
export class DailyPuzzles implements SessionFeature {
  constructor(
    @inject(GameDefinition) private readonly game: GameDefinition,
    @inject(RoundFactory) private readonly factory: RoundFactory,
    @inject(RoundSequence) private readonly rounds: RoundSequence,
    @inject(RoundSaver) private readonly saver: RoundSaver,
    @inject(Recorder) private readonly recorder: Recorder,
    @inject(Endings) private readonly endings: Endings,
    @inject(Clock) private readonly clock: Clock,
    @inject(Wording) private readonly wording: Wording,
  ) {}

  actions(): ActionHandlers {
    if (this.rounds.current) return {};
    const today = (): string => localDate(this.clock());
    return {
      daily: () => this.open(today()),
      earlierDaily: ({ date }) => this.open(date, date < today()),
    };
  }

  /** Starts a try. Once any try has ended, the secret is known, and no other is the first. */
  async start(opening: Opening, daily: DailyOrigin): Promise<Result<string>> {
    const { date } = daily;
    const first = this.recorder.finishedTry(this.puzzleOn(date, opening.save?.rules));
    const origin = first ? { ...daily, retry: true, firstTry: await this.shareOf(first) } : daily;
    const started = await this.rounds.start({ ...opening, origin });
    return started.ok
      ? ok(this.wording.say(origin.retry ? 'dailyAgain' : 'dailyFirst', { date }))
      : started;
  }

  /** The puzzle's date, if another session has played it since this one last did. */
  datePlayedElsewhere(): string | undefined {
    const record = this.rounds.unfinished?.record;
    if (record?.origin.kind !== 'daily') return undefined;
    const { date, retry } = record.origin;
    if (record.isSaved) return this.saver.isTakenOver(record) ? date : undefined;
    const puzzle = this.puzzleOn(date, record.label);
    const other = this.recorder.unfinishedTry(puzzle);
    const hasOtherTry = other !== undefined && other.id !== record.id;
    return hasOtherTry || (!retry && this.recorder.finishedTry(puzzle)) ? date : undefined;
  }

  async catchUp(date: string): Promise<Result<string>> {
    const opened = await this.open(date);
    return opened.ok ? ok(`${this.wording.say('dailyMovedOn')} ${opened.value}`) : opened;
  }

  /** A try that is under way is taken over, even from a session that is still open. */
  private async open(date: string, isLate: boolean = false): Promise<Result<string>> {
    const puzzle = this.puzzleOn(date);
    const origin: DailyOrigin = { kind: 'daily', date, late: isLate || undefined };
    const save = this.recorder.unfinishedTry(puzzle);
    if (save && this.recorder.claim(save, true))
      return this.start(openingOfSave(save), {
        ...origin,
        retry: save.retry,
        late: isLate || save.late,
      });
    // The same for everyone, so neither the generator nor the maker in force has a say.
    const secret = this.factory.drawSecret(new SeededGenerator(`daily:${date}:${puzzle.rules}`));
    if (!secret.ok) return secret;
    return this.start(
      { origin, seats: USUAL_SEATS, played: { secret: secret.value, moves: [] } },
      origin,
    );
  }

  /** A round of format version 1 has no moves to show. */
  private async shareOf(past: FinishedRound): Promise<Share | undefined> {
    if (past.moves === undefined) return undefined;
    const round = await this.factory.create({
      origin: { kind: 'new' },
      seats: USUAL_SEATS,
      played: movesOf(past),
    });
    if (!round.ok) return undefined;
    if (!round.value.outcome) round.value.giveUp();
    return this.endings.shareOf(round.value, past);
  }

  private puzzleOn(daily: string, rules: string = this.factory.label()): PuzzleId {
    return { game: this.game.name, rules, daily };
  }
}

export function checkDate(date: string, today: string, wording: Wording): string | undefined {
  const isDate =
    /^\d{4}-\d\d-\d\d$/.test(date) && localDate(new Date(`${date}T12:00`).getTime()) === date;
  if (!isDate) return wording.say('notADate', { typed: quoted(date) });
  return date > today ? wording.say('dateInFuture', { date }) : undefined;
}
