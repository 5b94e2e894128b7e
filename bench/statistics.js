import { randomUUID } from 'node:crypto';
import { appendFileSync, readFileSync, readdirSync } from 'node:fs';
import { dirname, join } from 'node:path';
import {
  CLI,
  WITH_MEMORY,
  converse,
  interleave,
  median,
  megabytesIn,
  report,
  scratch,
  scratchFile,
} from './measure.js';

const BATCH = 1000;

function finishedRound(index) {
  return JSON.stringify({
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
  });
}

/** A data folder with that many finished rounds. */
export function longHistory(rounds) {
  scratchFile(`history-${rounds}/rules/c1a551c.json`, '{}');
  const log = scratchFile(`history-${rounds}/rounds.jsonl`, '');
  for (let first = 0; first < rounds; first += BATCH)
    appendFileSync(
      log,
      Array.from({ length: BATCH }, (_, at) => `\n${finishedRound(first + at)}\n`).join(''),
    );
  return dirname(log);
}

/** A data folder with that many copies of one save. */
async function waitingRounds(count) {
  const home = join(scratch, `waiting-${count}`);
  const game = converse([CLI, '--maker', 'adversary'], home);
  game.type('RRGG');
  await game.end();
  const save = JSON.parse(
    readFileSync(join(home, 'saves', readdirSync(join(home, 'saves'))[0]), 'utf8'),
  );
  for (let id = 1; id < count; id++)
    scratchFile(
      `waiting-${count}/saves/mastermind-${id}.json`,
      JSON.stringify({ ...save, id: String(id) }),
    );
  return home;
}

async function measureCommand(command, home) {
  const start = performance.now();
  const megabytes = megabytesIn(await converse([...WITH_MEMORY, CLI, command], home).end());
  return { seconds: (performance.now() - start) / 1000, megabytes };
}

/** Gives a function that times one move on the page, in milliseconds. */
async function pageAt(home) {
  const server = converse(
    [CLI, ...'web --no-open --port 0 --guesses 1000 --seed a'.split(' ')],
    home,
  );
  const [address] = /http:\S+/.exec(await server.until(/http:\S+\s/));
  const post = (path, body) =>
    fetch(`${address}api/${path}`, {
      method: 'POST',
      headers: { 'content-type': 'application/json' },
      body: JSON.stringify(body),
    });
  let { revision } = await (await fetch(`${address}api/mastermind`)).json();
  return {
    async move() {
      const start = performance.now();
      const response = await post('mastermind', {
        revision,
        act: { type: 'guess', input: 'RRRR' },
      });
      if (!response.ok) throw new Error(await response.text());
      ({ revision } = await response.json());
      return performance.now() - start;
    },
    close: () => post('quit', {}).then(server.end),
  };
}

export async function statistics() {
  const home = longHistory(100_000);
  for (const command of ['stats', 'history']) {
    const [runs] = await interleave(3, [() => measureCommand(command, home)]);
    const seconds = median(runs.map((run) => run.seconds));
    const megabytes = Math.max(...runs.map((run) => run.megabytes));
    report(
      `${command} over 100,000 rounds`,
      `${seconds.toFixed(2)} s, ${megabytes} MB`,
      '3 s, 200 MB',
      seconds < 3 && megabytes < 200,
    );
  }
  const pages = [await pageAt(await waitingRounds(10)), await pageAt(await waitingRounds(1000))];
  const [few, many] = (
    await interleave(
      101,
      pages.map(({ move }) => move),
    )
  ).map(median);
  for (const { close } of pages) await close();
  report(
    'a move with 1,000 waiting rounds',
    `${many.toFixed(1)} ms, ${(many / few).toFixed(2)}× that with 10`,
    '1.2×',
    many / few < 1.2,
  );
}
