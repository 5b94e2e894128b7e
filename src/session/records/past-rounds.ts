import { restoreConfig } from '../../config/load.js';
import { aloneAgainst } from '../../config/players.js';
import { orFailure } from '../../core/errors.js';
import { type Result, fail, ok } from '../../core/result.js';
import { run } from '../../core/task.js';
import { type FinishedRound, movesOf } from '../../store/recorder.js';
import type { RoundLog } from '../../store/round-log.js';
import type { Edition, GameRound, Transcript } from '../edition.js';
import type { Editions } from '../editions.js';

/** Finished rounds, played again under the rules that they had. */
export class PastRounds {
  private readonly opened = new Map<string, Promise<Result<Edition>>>();

  constructor(
    private readonly editions: Editions,
    private readonly log?: RoundLog,
  ) {}

  find(id: string): FinishedRound | undefined {
    return this.log?.search(id).find((round) => round.id === id);
  }

  /** With the parts that the round was played with. */
  editionOf(past: FinishedRound): Promise<Result<Edition>> {
    const { editions } = this;
    return orFailure(async () => {
      const stored = this.log?.settingsOf(past);
      if (!stored) return fail(editions.wording.say('roundHasNoBoard'));
      const players = { ...aloneAgainst(past.maker), alternate: false };
      return editions.reopen(
        past.game,
        restoreConfig(stored, editions.config.source, { players }),
        past.rules,
      );
    });
  }

  /** Fails for a round with no moves, or whose rules cannot be had. */
  async transcript(past: FinishedRound): Promise<Result<Transcript>> {
    const replayed = await this.replay(past);
    return replayed.ok
      ? ok(replayed.value.edition.describer.transcript(replayed.value.round))
      : replayed;
  }

  /** `undefined` where it cannot be told. */
  async skill(past: FinishedRound): Promise<number | undefined> {
    const replayed = await this.replay(past);
    const rating = replayed.ok && replayed.value.round.skill?.();
    return rating ? run(rating) : undefined;
  }

  private async replay(
    past: FinishedRound,
  ): Promise<Result<{ edition: Edition; round: GameRound }>> {
    const key = `${past.game} ${past.settings} ${past.revision} ${past.rules}`;
    if (!this.opened.has(key)) this.opened.set(key, this.editionOf(past));
    const edition = await this.opened.get(key)!;
    if (!edition.ok) return edition;
    const setup = {
      origin: { kind: 'new' },
      seats: aloneAgainst(past.maker),
      played: movesOf(past),
    } as const;
    const round = await edition.value.start(setup);
    return round.ok ? ok({ edition: edition.value, round: round.value }) : round;
  }
}
