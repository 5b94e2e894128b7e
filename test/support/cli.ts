import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { setTimeout } from 'node:timers/promises';

import { runCommand } from '../../src/cli/program.js';
import { packageFile } from '../../src/core/package-file.js';
import { afterThisTest } from './clean-up.js';
import { tempFolder } from './files.js';
import { streamsWith } from './streams.js';
import { NOON } from './time.js';

export const CLI = packageFile('dist/lib/cli.cjs');

/** The classic preset stands in for config/config.yaml, which a user may have edited. */
export function environment({ home = tempFolder(), env = {} } = {}) {
  return {
    PATH: process.env.PATH,
    MASTERMIND_HOME: home,
    MASTERMIND_CONFIG: packageFile('config/presets/classic.yaml'),
    NODE_OPTIONS: `--require ${JSON.stringify(packageFile('test/support/fixed-draws.cjs'))}`,
    ...env,
  };
}

function split(args) {
  return typeof args === 'string' ? args.split(' ').filter(Boolean) : args;
}

const NO_SIGNALS = {
  leaveToSystem() {},
  noteRawMode() {},
  interrupt() {},
  suspend() {},
  onSuspend: () => () => {},
};

/** It moves at each reading, so that of two rounds one is the later. */
let now = NOON;
const tickingClock = () => ++now;

/** Starts a command in this process, to be watched while it runs. */
export function startCommand(args, { input = '', clock = tickingClock, ...options } = {}) {
  const streams = streamsWith(input);
  const shell = {
    environment: environment(options),
    streams,
    signals: NO_SIGNALS,
    clock,
    onExit: () => () => {},
  };
  return {
    streams,
    ended: runCommand(split(args), shell),
    shows: (text) => until(() => streams.output.text + streams.errors.text, text),
  };
}

/** Runs a command to its end in this process. `input` is text, or a list of lines. */
export async function command(args, options) {
  const { streams, ended } = startCommand(args, options);
  return { status: await ended, stdout: streams.output.text, stderr: streams.errors.text };
}

export async function commandJson(args, options) {
  return parsed(await command([...split(args), '--json'], options));
}

function parsed({ status, stdout, stderr }) {
  if (status !== 0) throw new Error(stderr);
  return JSON.parse(stdout);
}

/** Runs the built program to its end, for the tests whose subject is the process. */
export function mastermind(
  args,
  { input = '', cwd, nodeFlags = [], timeout = 55_000, ...options } = {},
) {
  return spawnSync(process.execPath, [...nodeFlags, CLI, ...split(args)], {
    input: Array.isArray(input) ? `${input.join('\n')}\n` : input,
    env: environment(options),
    cwd,
    encoding: 'utf8',
    maxBuffer: 1e8,
    timeout,
  });
}

/** Starts the built program, to be talked to while it runs. */
export function launch(args, { nodeFlags = [], ...options } = {}) {
  const child = spawn(process.execPath, [...nodeFlags, CLI, ...split(args)], {
    env: environment(options),
  });
  const run = {
    child,
    stdout: '',
    stderr: '',
    ended: once(child, 'close').then(([status]) => status),
    type: (...lines) => child.stdin.write(`${lines.join('\n')}\n`),
    shows: (text) => until(() => run.stdout + run.stderr, text),
  };
  child.stdout.on('data', (text) => (run.stdout += text));
  child.stderr.on('data', (text) => (run.stderr += text));
  child.stdin.on('error', () => {});
  afterThisTest(() => child.kill('SIGKILL'));
  return run;
}

/** Waits until `read` gives text that holds `wanted`, and returns that text. */
export async function until(read, wanted, pauseMs = 5) {
  for (const deadline = Date.now() + 20_000; Date.now() < deadline; await setTimeout(pauseMs)) {
    const text = await read();
    if (typeof wanted === 'string' ? text.includes(wanted) : wanted.test(text)) return text;
  }
  throw new Error(`Never saw ${wanted} in:\n${await read()}`);
}
