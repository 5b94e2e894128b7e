import { type RandomGenerator, SecureGenerator, SeededGenerator } from '../core/random.js';
import { capitalised } from '../core/text.js';
import type { Ending } from './game.js';
import type { RoundFacts } from './recorder.js';
import type { Outcome } from './round.js';

/** Draws the day's puzzle, the same for everyone. Any further rounds are ordinary random ones. */
export class DailyGenerator implements RandomGenerator {
  private source: RandomGenerator;

  constructor(
    public date: string | undefined,
    rules: string,
  ) {
    this.source = new SeededGenerator(`daily:${date}:${rules}`);
  }

  nextInt(bound: number): number {
    return this.source.nextInt(bound);
  }

  /** Call once the puzzle is drawn. */
  spend(): void {
    this.date = undefined;
    this.source = new SecureGenerator();
  }
}

export function announceDaily({ daily, retry }: RoundFacts): string {
  if (!daily) return '';
  return `This is the puzzle of ${daily}.${retry ? ' You have tried it before, so this try sets no record.' : ''}`;
}

export function shareOf(facts: RoundFacts, { summary }: Outcome): Ending['share'] {
  if (!facts.daily) return undefined;
  const caveat = facts.assisted ? ' (assisted)' : facts.retry ? ' (not the first try)' : '';
  const score = summary.score + caveat;
  const heading = `${capitalised(facts.game)} ${facts.daily}: ${score}\n${facts.rules}`;
  return { symbols: `${heading}\n${summary.symbols}`, words: `${heading}\n${summary.words}` };
}
