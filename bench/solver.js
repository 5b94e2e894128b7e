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

const SUPER = '--pegs 5 --colours 8 --opening RRGGB --strategy';
/** `target` is the most CPU time allowed, as a multiple of the faster peer's. */
const WORKS = {
  '5x8-knuth': { flags: `${SUPER} knuth`, total: 183775, target: 0.8, shared: true },
  '5x8-most-parts': { flags: `${SUPER} most-parts`, total: 181834, target: 0.8, shared: true },
  '5x8-entropy': { flags: `${SUPER} entropy`, total: 179704, target: 0.8, shared: true },
  '4x7-optimal': { flags: '--colours 7 --strategy optimal', total: 11228, target: 1 },
  '4x6-optimal': { flags: '--strategy optimal', total: 5625, target: 5 },
};
const ROUNDS = 5;
const MAX_MEGABYTES = 300;
const LEAST_SPEED_UP = 1.6;
const GENERAL_PATH_SECONDS = 30;

function analyse(flags, threads, config = packageFile('config/presets/classic.yaml'), limit) {
  const args = [
    'analyse',
    '--json',
    '--config',
    config,
    ...`${flags} --threads ${threads}`.split(' '),
  ];
  return timeCommand('"$@"', [process.execPath, ...WITH_MEMORY, CLI, ...args], limit);
}

const middle = (runs, key) => median(runs.map((run) => run[key]));

function readPeer(text) {
  const [, work, command] = /^([^=]*)=(.+)/s.exec(text) ?? [];
  if (Object.hasOwn(WORKS, work)) return { work, command };
  throw new Error(`Give --peer WORK=COMMAND, with one of ${Object.keys(WORKS).join(', ')}.`);
}

function compareWithGeneralPath(flags, cpu) {
  const plugIn = JSON.stringify(packageFile('bench/general-path.js'));
  const config = scratchFile('general.yaml', `implementations: { feedback: ${plugIn} }`);
  const general = analyse(flags, 1, config, GENERAL_PATH_SECONDS);
  const [over, under] = general.stopped ? ['over ', 'under '] : ['', ''];
  const ratio = (cpu / general.cpu).toFixed(3);
  report('  general path', `${over}${general.cpu.toFixed(2)} s, so ${under}${ratio}×`);
}

async function measure(name, { flags, total, target, shared }, commands) {
  const threadCounts = shared ? [1, 2] : [1];
  const results = await interleave(ROUNDS, [
    ...threadCounts.map((threads) => () => analyse(flags, threads)),
    ...commands.map((command) => () => timeCommand(command)),
  ]);
  const ours = results.slice(0, threadCounts.length);
  const wrong = ours.flat().find(({ stdout }) => JSON.parse(stdout).total !== total);
  if (wrong) throw new Error(`${name} should total ${total}, but gave ${wrong.stdout}`);
  const cpu = middle(ours[0], 'cpu');
  const megabytes = Math.max(...ours.flat().map((run) => run.megabytes));
  const figure = `${cpu.toFixed(2)} s CPU, ${megabytes} MB`;
  report(name, figure, `${MAX_MEGABYTES} MB`, megabytes < MAX_MEGABYTES);
  if (shared) {
    const speedUp = middle(ours[0], 'wall') / middle(ours[1], 'wall');
    report(
      '  two threads',
      `${speedUp.toFixed(2)}× as fast`,
      `${LEAST_SPEED_UP}×`,
      speedUp >= LEAST_SPEED_UP,
    );
  }
  if (commands.length === 0) return compareWithGeneralPath(flags, cpu);
  const peer = Math.min(...results.slice(ours.length).map((runs) => middle(runs, 'cpu')));
  const ratio = cpu / peer;
  report(
    '  faster peer',
    `${peer.toFixed(2)} s, so ${ratio.toFixed(2)}×`,
    `${target}×`,
    ratio <= target,
  );
}

export async function solver(peerOptions) {
  const peers = peerOptions.map(readPeer);
  for (const [name, work] of Object.entries(WORKS)) {
    const commands = peers.filter((peer) => peer.work === name).map((peer) => peer.command);
    await measure(name, work, commands);
  }
  const { cpu, megabytes, stdout } = analyse('--pegs 6 --strategy knuth', 1);
  report(
    '6x6-knuth',
    `${cpu.toFixed(2)} s CPU, ${megabytes} MB, total ${JSON.parse(stdout).total}`,
  );
}
