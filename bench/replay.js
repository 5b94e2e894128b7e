// Plays a strategy against every secret with a scorer of its own, so that no total rests on the solver's word.
import { readFileSync } from 'node:fs';

/** The reply as `analyse --tree` writes it. */
export const SCORERS = {
  counts(secret, guess) {
    const exact = [...guess].filter((peg, place) => peg === secret[place]).length;
    const countIn = (code, peg) => code.split(peg).length - 1;
    const shared = [...new Set(guess)].reduce(
      (total, peg) => total + Math.min(countIn(secret, peg), countIn(guess, peg)),
      0,
    );
    return `${exact},${shared - exact}`;
  },
  positions(secret, guess) {
    const spare = [...secret].filter((peg, place) => peg !== guess[place]);
    const markOf = (peg, place) => {
      if (peg === secret[place]) return 'x';
      return spare.includes(peg) ? spare.splice(spare.indexOf(peg), 1) && 'o' : '.';
    };
    return [...guess].map(markOf).join('');
  },
};

export function codesOf(pegs, keys, hasRepeats = true) {
  if (pegs === 0) return [''];
  return codesOf(pegs - 1, keys, hasRepeats).flatMap((start) =>
    [...keys].filter((key) => hasRepeats || !start.includes(key)).map((key) => start + key),
  );
}

export function wordsIn(file) {
  return readFileSync(file, 'utf8').trim().toUpperCase().split(/\s+/);
}

/** `guessAfter` gets the rows so far and a secret that fits them. */
export async function replay(secrets, score, guessAfter, limit = Infinity, rows = []) {
  if (rows.length === limit) return { total: 0, lost: secrets.length };
  const guess = await guessAfter(rows, secrets[0]);
  const parts = new Map();
  for (const secret of secrets.filter((other) => other !== guess)) {
    const reply = score(secret, guess);
    if (!parts.get(reply)?.push(secret)) parts.set(reply, [secret]);
  }
  let [total, lost] = [secrets.length, 0];
  for (const [reply, part] of parts) {
    const below = await replay(part, score, guessAfter, limit, [...rows, { guess, reply }]);
    total += below.total;
    lost += below.lost;
  }
  return { total, lost };
}

export function replayTree(file, secrets, score) {
  const tree = JSON.parse(readFileSync(file, 'utf8'));
  return replay(
    secrets,
    score,
    (rows) => rows.reduce((node, { reply }) => node.next[reply], tree).guess,
  );
}
