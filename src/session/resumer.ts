import { inject, injectable } from 'inversify';
import { type Result, fail, ok } from '../core/result.js';
import { Recorder, type UnfinishedRound } from '../store/recorder.js';
import { Wording } from '../wording/wording.js';
import { DailyPuzzles } from './daily.js';
import type { Opening } from './round-saver.js';

/** Opens a saved round, if it is free and these rules are the ones that it was played by. */
@injectable()
export class Resumer {
  constructor(
    @inject(Recorder) private readonly recorder: Recorder,
    @inject(DailyPuzzles) private readonly dailies: DailyPuzzles,
    @inject(Wording) private readonly wording: Wording,
  ) {}

  open(saved: UnfinishedRound): Result<Opening> {
    if (!this.recorder.take(saved, false)) return fail(this.wording.say('roundTaken'));
    return ok(saved.undealt ? { id: saved.id, match: saved.match } : this.dailies.marked(saved));
  }
}
