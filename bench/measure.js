import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { fileURLToPath } from 'node:url';

export const packageFile = (path) => fileURLToPath(new URL(`../${path}`, import.meta.url));
export const CLI = packageFile('dist/lib/cli.cjs');
/** Node's flags for a process that reports its peak memory as it ends. */
export const WITH_MEMORY = ['--require', packageFile('bench/report-memory.cjs')];

export const scratch = mkdtempSync(join(tmpdir(), 'mastermind-bench-'));
process.on('exit', () => rmSync(scratch, { recursive: true }));

export function scratchFile(name, contents) {
  mkdirSync(dirname(join(scratch, name)), { recursive: true });
  writeFileSync(join(scratch, name), contents);
  return join(scratch, name);
}

/** Nothing else is inherited: NODE_EXTRA_CA_CERTS, for one, would slow `node -e 0` and flatter us. */
const environment = (home) => ({ PATH: process.env.PATH, MASTERMIND_HOME: home });

export const median = (values) => values.toSorted((a, b) => a - b)[values.length >> 1];
export const megabytesIn = (stderr) => Number(/peak (\d+) MB/.exec(stderr)?.[1]);

/** Runs each of `jobs` in turn, `rounds` times over, so that the machine's drift hits all alike. */
export async function interleave(rounds, jobs) {
  const results = jobs.map(() => []);
  for (let round = 0; round < rounds; round++) {
    for (const [index, job] of jobs.entries()) results[index].push(await job());
  }
  return results;
}

export function report(name, figure, target = '', isMet = true) {
  const verdict = target && `(target: ${target}${isMet ? '' : ', MISSED'})`;
  console.log(`  ${name.padEnd(40)} ${figure} ${verdict}`.trimEnd());
}

/** A running Node process. `until` gives what it printed, up to the next match. */
export function converse(args, home = scratch) {
  const child = spawn(process.execPath, args, { env: environment(home) });
  const chunks = child.stdout.setEncoding('utf8')[Symbol.asyncIterator]();
  const closed = once(child, 'close');
  let stderr = '';
  child.stderr.on('data', (text) => (stderr += text));
  return {
    type: (line) => child.stdin.write(`${line}\n`),
    async until(pattern) {
      let text = '';
      while (!pattern.test(text)) {
        const { done, value } = await chunks.next();
        if (done) throw new Error(`Never saw ${pattern} in: ${text}${stderr}`);
        text += value;
      }
      return text;
    },
    async end() {
      child.stdin.end();
      while (!(await chunks.next()).done);
      await closed;
      return stderr;
    },
  };
}

/** Seconds from starting Node until it prints `pattern`, or without one until it ends. */
export async function timeUntil(pattern, args, home = scratch) {
  const start = performance.now();
  const run = converse(args, home);
  await (pattern ? run.until(pattern) : run.end());
  const seconds = (performance.now() - start) / 1000;
  await run.end();
  return seconds;
}

/** Runs a shell command to its end, or until it has used `limit` seconds of CPU time. */
export function timeCommand(command, args = [], limit = 'unlimited') {
  const script = `(ulimit -t ${limit}; ${command}); status=$?; times >&2; exit $status`;
  const start = performance.now();
  const { status, stdout, stderr } = spawnSync('bash', ['-c', script, 'bash', ...args], {
    env: environment(scratch),
    encoding: 'utf8',
    maxBuffer: Infinity,
  });
  const wall = (performance.now() - start) / 1000;
  const [user, system] = [...stderr.matchAll(/(\d+)m([\d.]+)s/g)]
    .slice(-2)
    .map(([, minutes, seconds]) => 60 * minutes + Number(seconds));
  const cpu = user + system;
  const stopped = status !== 0 && cpu > 0.95 * limit;
  if (status !== 0 && !stopped) throw new Error(`${command} failed:\n${stderr}`);
  return { wall, cpu, stopped, stdout, megabytes: megabytesIn(stderr) };
}
