// The rules and strategies written the slow, obvious way. Nothing here comes from the source.

export function naiveMarks(secret, guess) {
  const spare = secret.filter((colour, place) => colour !== guess[place]);
  return guess
    .map((colour, place) => {
      if (colour === secret[place]) return 'x';
      if (!spare.includes(colour)) return '.';
      spare.splice(spare.indexOf(colour), 1);
      return 'o';
    })
    .join('');
}

export function naiveCounts(secret, guess) {
  const marks = naiveMarks(secret, guess);
  return `${marks.split('x').length - 1},${marks.split('o').length - 1}`;
}

export function allCodes(pegs, colours) {
  if (pegs === 0) return [[]];
  return allCodes(pegs - 1, colours).flatMap((code) =>
    Array.from({ length: colours }, (_, colour) => [...code, colour]),
  );
}

export const same = (a, b) => a.length === b.length && a.every((colour, at) => colour === b[at]);
const add = (numbers) => numbers.reduce((total, number) => total + number, 0);

/** The same scorer, asked only once about each pair of arrays. */
export function remembering(score) {
  const replies = new Map();
  return (secret, guess) => {
    if (!replies.has(guess)) replies.set(guess, new Map());
    const known = replies.get(guess);
    if (!known.has(secret)) known.set(secret, score(secret, guess));
    return known.get(secret);
  };
}

const RATINGS = {
  knuth: (sizes) => Math.max(...sizes),
  'most-parts': (sizes) => -sizes.length,
  'expected-size': (sizes) => add(sizes.map((size) => size * size)),
  entropy: (sizes) => add(sizes.map((size) => size * Math.log2(size))),
};

/** `rules` is `{ score(secret, guess), guesses(rows) }`, and a row is `[guess, reply]`. */
function split({ score }, secrets, guess) {
  const parts = new Map();
  for (const secret of secrets) {
    const reply = same(secret, guess) ? 'win' : score(secret, guess);
    if (!parts.has(reply)) parts.set(reply, []);
    parts.get(reply).push(secret);
  }
  return parts;
}

export function naiveGuess(rules, strategy, secrets, rows) {
  if (strategy === 'first-consistent') return secrets[0];
  const isPossible = (guess) => secrets.some((secret) => same(secret, guess));
  const legal = rules.guesses(rows);
  let best;
  for (const guess of [...legal.filter(isPossible), ...legal]) {
    const sizes = [...split(rules, secrets, guess).values()].map((part) => part.length);
    const rating = RATINGS[strategy](sizes);
    if (!best || rating < best.rating - 1e-7) best = { guess, rating };
  }
  return best.guess;
}

export function naiveTree(rules, strategy, secrets, format, rows = []) {
  const guess = naiveGuess(rules, strategy, secrets, rows);
  const next = [...split(rules, secrets, guess)]
    .filter(([reply]) => reply !== 'win')
    .map(([reply, part]) => [
      reply,
      naiveTree(rules, strategy, part, format, [...rows, [guess, reply]]),
    ]);
  return { guess: format(guess), next: Object.fromEntries(next) };
}

/** The least total of guesses, by trying every guess everywhere. */
export function naiveOptimum(rules, secrets, depth = Infinity, rows = [], known = new Map()) {
  if (depth === 0) return Infinity;
  if (secrets.length === 1) return 1;
  const legal = rules.guesses(rows);
  const key = `${depth} ${secrets.join(' ')} / ${legal.join(' ')}`;
  if (!known.has(key)) {
    const totals = legal.map((guess) => {
      const parts = [...split(rules, secrets, guess)].filter(([reply]) => reply !== 'win');
      if (parts[0][1].length === secrets.length) return Infinity;
      const costs = parts.map(([reply, part]) =>
        naiveOptimum(rules, part, depth - 1, [...rows, [guess, reply]], known),
      );
      return secrets.length + add(costs);
    });
    known.set(key, Math.min(...totals));
  }
  return known.get(key);
}
