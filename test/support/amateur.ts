import { fits, scoreRow } from '../../src/parts/feedback/feedback.js';
import { SeededGenerator } from '../../src/parts/random-generator/built-ins.js';

/** A seeded player who heeds only some of the replies, and now and then none. */
export function amateurRound(seed, codes, feedback, mostRows = 8) {
  const random = new SeededGenerator(`amateur ${seed}`);
  const pick = (items) => items[random.nextInt(items.length)];
  const secret = pick(codes);
  const rows = [];
  while (rows.length < mostRows && !rows.at(-1)?.won) {
    const heeded = rows.filter(() => random.nextInt(10) < 7);
    const guess = pick(codes.filter((code) => heeded.every((row) => fits(feedback, code, row))));
    rows.push(scoreRow(feedback, secret, guess));
  }
  return { secret, rows };
}
