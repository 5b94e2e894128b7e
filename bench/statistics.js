import { randomUUID } from 'node:crypto';
import { dirname } from 'node:path';
import { CLI, interleave, median, report, scratchFile, timeUntil } from './measure.js';

const ROUNDS = 100_000;

/** A data folder with that many finished rounds. */
export function longHistory() {
  scratchFile('history/rules/c1a551c.json', '{}');
  const lines = Array.from({ length: ROUNDS }, (_, index) =>
    JSON.stringify({
      version: 2,
      id: randomUUID(),
      game: 'mastermind',
      rules: `${3 + (index % 4)} pegs, 6 colours, 10 guesses`,
      maker: 'computer',
      assisted: index % 7 === 0,
      ms: 20_000 + index,
      at: Date.UTC(2020, 0) + 60_000 * index,
      won: index % 5 > 0,
      guesses: 1 + (index % 10),
      secret: '0 1 2 3',
      moves: `0 0 1 1;2 2 3 3;4 0 1 5;${index % 6} 1 3 2;0 1 2 3`,
      settings: 'c1a551c',
    }),
  );
  return dirname(scratchFile('history/rounds.jsonl', `${lines.join('\n\n')}\n`));
}

export async function statistics() {
  const home = longHistory();
  const [times] = await interleave(5, [() => timeUntil(/played 100,000/, [CLI, 'stats'], home)]);
  report('stats over 100,000 rounds', `${median(times).toFixed(2)} s`, '1 s', median(times) < 1);
}
