import { inject, injectable } from 'inversify';
import { type Result, fail } from '../core/result.js';
import { Recorder, type UnfinishedRound } from '../store/recorder.js';
import { Wording } from '../wording/wording.js';
import type { ActionHandlers, SessionFeature } from './actions.js';
import { DailyPuzzles } from './daily.js';
import { openingOfSave } from './opening.js';
import { RoundSequence } from './round-sequence.js';

/** Continues a saved round, unless another session is playing it. */
@injectable()
export class Resuming implements SessionFeature {
  constructor(
    @inject(RoundSequence) private readonly rounds: RoundSequence,
    @inject(DailyPuzzles) private readonly dailies: DailyPuzzles,
    @inject(Recorder) private readonly recorder: Recorder,
    @inject(Wording) private readonly wording: Wording,
  ) {}

  actions(): ActionHandlers {
    return { resume: !this.rounds.current && (({ round }) => this.resume(round)) };
  }

  private async resume(save: UnfinishedRound): Promise<Result<string>> {
    if (!this.recorder.claim(save, false)) return fail(this.wording.say('roundTaken'));
    const opening = openingOfSave(save);
    const { origin } = opening;
    return origin.kind === 'daily'
      ? this.dailies.start(opening, origin)
      : this.rounds.start(opening);
  }
}
