import { type Clock, steadyTime } from './clock.js';

/** Adds up the time played, lap by lap, so that a clock that steps back takes none away. */
export class Stopwatch {
  private lapStart = { clock: 0, steady: 0 };

  constructor(
    private readonly clock: Clock,
    private total: number,
  ) {
    this.skip();
  }

  read(): number {
    const lap = this.clock() - this.lapStart.clock;
    this.total += Math.round(lap >= 0 ? lap : steadyTime() - this.lapStart.steady);
    this.skip();
    return this.total;
  }

  /** Leaves out this much of the time since the last reading. */
  leaveOut(ms: number): void {
    const before = this.total;
    this.total = Math.max(before, this.read() - ms);
  }

  /** Leaves out the time since the last reading. */
  skip(): void {
    this.lapStart = { clock: this.clock(), steady: steadyTime() };
  }
}
