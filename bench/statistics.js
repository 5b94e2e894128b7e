import { randomUUID } from 'node:crypto';
import {
  appendFileSync,
  mkdirSync,
  readFileSync,
  readdirSync,
  rmSync,
  writeFileSync,
} from 'node:fs';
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
  timeUntil,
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

/** `--resume` beside a long history, with 100 saves whose names end so. An interrupted one names its process. */
async function timeResume(home, save, ending) {
  rmSync(join(home, 'saves'), { recursive: true, force: true });
  mkdirSync(join(home, 'saves'));
  for (let count = 0; count < 100; count++) {
    const id = count === 0 ? save.id : randomUUID();
    writeFileSync(
      join(home, 'saves', `mastermind-${id}${ending}`),
      JSON.stringify({ ...save, id, at: save.at - count }),
    );
  }
  return timeUntil(/Guess 2/, [CLI, '--resume'], home);
}

async function compareResumes(home) {
  const saves = join(await waitingRounds(1), 'saves');
  const save = JSON.parse(readFileSync(join(saves, readdirSync(saves)[0]), 'utf8'));
  const times = await interleave(
    7,
    ['.json', '.4194303.json'].map((ending) => () => timeResume(home, save, ending)),
  );
  const [clean, interrupted] = times.map(median);
  report(
    '--resume, 100 interrupted saves',
    `${interrupted.toFixed(2)} s, ${(interrupted / clean).toFixed(2)}× that after clean quits`,
    '2×',
    interrupted <= 2 * clean,
  );
}

/** Gives a function that times one move on the page, in milliseconds. */
async function pageAt(home) {
  const server = converse(
    [CLI, ...'web --no-open --port 0 --guesses 1000 --seed a'.split(' ')],
    home,
  );
  const [address] = /http:\S+/.exec(await server.until(/http:\S+\s/));
  const at = (path) => address.replace('/?', `/api/${path}?`);
  const post = (path, body) =>
    fetch(at(path), {
      method: 'POST',
      headers: { 'content-type': 'application/json' },
      body: JSON.stringify(body),
    });
  let { revision } = await (await fetch(at('mastermind'))).json();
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
  await compareResumes(home);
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
