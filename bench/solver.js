import { resolve } from 'node:path';
import {
  CLI,
  WITH_MEMORY,
  interleave,
  median,
  packageFile,
  report,
  scratchFile,
  timeCommand,
} from './measure.js';

import { SCORERS, codesOf, replayTree } from './replay.js';

const SUPER = '--pegs 5 --colours 8 --opening RRGGB --strategy';
/** `target` is the most CPU time allowed, as a multiple of the faster peer's. */
const WORKS = {
  '5x8-knuth': { flags: `${SUPER} knuth`, total: 183775, target: 0.8, shared: true },
  '5x8-most-parts': { flags: `${SUPER} most-parts`, total: 181834, target: 0.8, shared: true },
  '5x8-entropy': { flags: `${SUPER} entropy`, total: 179704, target: 0.8, shared: true },
  '4x7-optimal': { flags: '--colours 7 --strategy optimal', total: 11228, target: 0.1 },
  '4x6-optimal': { flags: '--strategy optimal', total: 5625, target: 1, less: '--pegs 2' },
};
/** For the 2,315 secrets and 12,972 guesses of the first Wordle, which are not part of this project. */
const WORD_WORKS = Object.fromEntries(
  Object.entries({ salet: 7920, reast: 7923, crane: 7930 }).map(([word, total]) => [
    word,
    { flags: `--strategy optimal --opening ${word}`, total, target: 1 },
  ]),
);
const LARGER = '--pegs 6 --strategy knuth';
const ROUNDS = 3;
const SHORT_ROUNDS = 11;
const THREAD_ROUNDS = 7;
const MAX_MEGABYTES = 300;
const LEAST_SPEED_UP = 1.6;
const GENERAL_PATH_SECONDS = 30;

const CLASSIC = packageFile('config/presets/classic.yaml');
const ONCE = '"$@"';
/** What two processes that share nothing gain is the most that two threads can gain here. */
const TWICE_AT_ONCE = '"$@" & "$@" && wait $!';

function analyse(flags, { threads = 1, config = CLASSIC, command = ONCE, limit } = {}) {
  const args = ['--config', config, ...`${flags} --threads ${threads} --json`.split(' ')];
  return timeCommand(command, [process.execPath, ...WITH_MEMORY, CLI, 'analyse', ...args], limit);
}

const middle = (runs, key) => median(runs.map((run) => run[key]));
const mostMemory = (runs) => Math.max(...runs.map((run) => run.megabytes));

function readPeer(text) {
  const [, work, command] = /^([^=]*)=(.+)/s.exec(text) ?? [];
  const works = Object.keys({ ...WORKS, ...WORD_WORKS });
  if (works.includes(work)) return { work, command };
  throw new Error(`Give --peer WORK=COMMAND, with one of ${works.join(', ')}.`);
}

function compareWithGeneralPath(flags, cpu) {
  const plugIn = JSON.stringify(packageFile('bench/general-path.js'));
  const config = scratchFile('general.yaml', `implementations: { feedback: ${plugIn} }`);
  const general = analyse(flags, { config, limit: GENERAL_PATH_SECONDS });
  const [over, under] = general.stopped ? ['over ', 'under '] : ['', ''];
  const ratio = (cpu / general.cpu).toFixed(3);
  report('  general path', `${over}${general.cpu.toFixed(2)} s, so ${under}${ratio}×`);
}

function compareWithPeers(peers, cpu, target) {
  const peer = Math.min(...peers.map((runs) => middle(runs, 'cpu')));
  const figure = `${peer.toFixed(2)} s, so ${(cpu / peer).toFixed(2)}×`;
  report('  faster peer', figure, `${target}×`, cpu <= target * peer);
}

async function compareThreads(flags) {
  const settings = [{}, { threads: 2 }, { command: TWICE_AT_ONCE }];
  const results = await interleave(
    THREAD_ROUNDS,
    settings.map((each) => () => analyse(flags, each)),
  );
  const [one, two, pair] = results.map((runs) => middle(runs, 'wall'));
  const megabytes = mostMemory(results[1]);
  report(
    '  two threads',
    `${(one / two).toFixed(2)}× as fast, ${megabytes} MB; two processes ${((2 * one) / pair).toFixed(2)}×`,
    `${LEAST_SPEED_UP}×`,
    one >= LEAST_SPEED_UP * two,
  );
}

async function measure(name, { flags, total, target, shared, config, less }, peerOptions) {
  const commands = peerOptions
    .map(readPeer)
    .flatMap(({ work, command }) => (work === name ? [command] : []));
  const [ours, starts, ...peers] = await interleave(less ? SHORT_ROUNDS : ROUNDS, [
    () => analyse(flags, { config }),
    () => (less ? analyse(`${flags} ${less}`) : { cpu: 0 }),
    ...commands.map((command) => () => timeCommand(command)),
  ]);
  const wrong = ours.find(({ stdout }) => JSON.parse(stdout).total !== total);
  if (wrong) throw new Error(`${name} should total ${total}, but gave ${wrong.stdout}`);
  const [cpu, megabytes] = [middle(ours, 'cpu'), mostMemory(ours)];
  const figure = `${cpu.toFixed(2)} s CPU, ${megabytes} MB`;
  report(name, figure, `${MAX_MEGABYTES} MB`, megabytes < MAX_MEGABYTES);
  const net = cpu - middle(starts, 'cpu');
  if (less) report(`  less the same with ${less}`, `${net.toFixed(2)} s CPU`);
  if (peers.length > 0) compareWithPeers(peers, net, target);
  else if (!config) compareWithGeneralPath(flags, cpu);
  if (shared) await compareThreads(flags);
}

/** `words` is the path of a list of secrets and that of a list of guesses, with a comma between. */
export async function positional({ peer: peerOptions, words }) {
  const flags = '--pegs 5 --colours 7 --strategy entropy';
  const config = scratchFile('positional.yaml', 'implementations: { feedback: positional }');
  const runs = await interleave(5, [() => analyse(flags, { config }), () => analyse(flags)]);
  const [own, marks] = runs.map((each) => middle(each, 'cpu'));
  const figure = `total ${JSON.parse(runs[0][0].stdout).total}, ${own.toFixed(2)} s CPU, ${mostMemory(runs[0])} MB; ${(own / marks).toFixed(2)}× marks`;
  report('5x7-entropy', figure, '3×', own <= 3 * marks);
  if (!words) return;
  const [secrets, guesses] = words.split(',').map((path) => resolve(path));
  const lists = scratchFile(
    'words.yaml',
    JSON.stringify({ extends: 'words', codes: { secrets, guesses } }),
  );
  for (const [name, work] of Object.entries(WORD_WORKS))
    await measure(name, { ...work, config: lists }, peerOptions);
}

/** Analyses once, and checks the total by replaying the tree. */
async function analyseAndReplay(flags, secrets) {
  const file = scratchFile('tree.json', '');
  const run = analyse(`${flags} --tree ${file}`, { config: secrets.config });
  const { total } = await replayTree(file, secrets.codes, SCORERS.counts);
  if (total !== JSON.parse(run.stdout).total)
    throw new Error(`The tree of ${flags} totals ${total}: ${run.stdout}`);
  return { ...run, total };
}

export async function lookahead() {
  const config = packageFile('config/presets/super.yaml');
  const entropy = () => analyse('--strategy entropy', { config });
  const before = [entropy(), entropy()];
  const { total, cpu, megabytes } = await analyseAndReplay('--strategy lookahead', {
    config,
    codes: codesOf(5, 'RGBYOPCW'),
  });
  const ratio = cpu / middle([...before, entropy()], 'cpu');
  report(
    '5x8-lookahead',
    `total ${total}, ${cpu.toFixed(1)} s CPU, ${ratio.toFixed(0)}× entropy, ${megabytes} MB`,
    '178,700, 50×, 250 MB',
    total < 178_700 && ratio <= 50 && megabytes <= 250,
  );
}

export async function proofs() {
  const boards = {
    'Bulls and Cows': [
      '',
      {
        config: packageFile('config/presets/bulls-and-cows.yaml'),
        codes: codesOf(4, '0123456789', false),
      },
    ],
    '4x8': [' --colours 8', { codes: codesOf(4, 'RGBYOPCW') }],
  };
  for (const [name, [flags, secrets]] of Object.entries(boards)) {
    const { total, cpu, megabytes } = await analyseAndReplay(`--strategy optimal${flags}`, secrets);
    report(`${name}, optimal`, `total ${total}, ${cpu.toFixed(1)} s CPU, ${megabytes} MB`);
  }
}

export async function solver({ peer: peerOptions }) {
  for (const [name, work] of Object.entries(WORKS)) await measure(name, work, peerOptions);
  const { cpu, megabytes, stdout } = analyse(LARGER);
  report(
    '6x6-knuth',
    `${cpu.toFixed(2)} s CPU, ${megabytes} MB, total ${JSON.parse(stdout).total}`,
  );
  await compareThreads(LARGER);
}
