// Counting a guess's parts is several times cheaper than rating it, and no guess rates better than
// an even split into that many parts. On a small set this rules out nearly every guess unrated.
import type { Contest } from './contest.js';
import { evenSplit } from './measure.js';
import type { Scorer } from './scorer.js';

/** On larger sets most guesses make all the parts that there are, and the sieve keeps them all. */
export const MAX_SECRETS_SIEVED = 64;
const GUESSES_AT_A_TIME = 128;

/** Enters every code that could beat the contest's leader. Possible secrets are already in. */
export function enterPromising(contest: Contest, scorer: Scorer): void {
  const { secrets, measure } = contest;
  const survey = scorer.survey(secrets);
  let parts = 1;
  for (let from = 0; ;) {
    while (parts <= survey.most && !contest.isBeatenBy(evenSplit(measure, secrets.length, parts))) {
      parts++;
    }
    const guesses = parts > survey.most ? [] : survey.select(parts, from, GUESSES_AT_A_TIME);
    if (guesses.length === 0) return;
    contest.enter(guesses);
    from = guesses.at(-1)! + 1;
  }
}
