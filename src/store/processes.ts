import { readFileSync, statSync } from 'node:fs';
import { uptime } from 'node:os';
import { errorCode } from '../core/errors.js';

/** On Linux, a process's id with its start time. Ids alone are used again. */
export function identityOf(pid: number): string | undefined {
  const fields = statusOf(pid);
  return fields && `${pid}:${fields[19]}`;
}

/** Whether the process that wrote a file still runs. `identity` is what it gave as its own. */
export function isStillRunning(pid: number, file: string, identity?: string): boolean {
  try {
    process.kill(pid, 0);
  } catch (error) {
    // Another user's process may not be signalled, but is alive.
    if (errorCode(error) !== 'EPERM') return false;
  }
  // After a restart of the machine, the id belongs to some other process. A rename sets ctime.
  const { ctimeMs, mtimeMs } = statSync(file);
  if (Math.max(ctimeMs, mtimeMs) < Date.now() - uptime() * 1000) return false;
  // A killed process keeps its id until its parent collects it.
  return statusOf(pid)?.[0] !== 'Z' && (identity === undefined || identity === identityOf(pid));
}

function statusOf(pid: number): string[] | undefined {
  try {
    return readFileSync(`/proc/${pid}/stat`, 'utf8').split(') ').at(-1)!.split(' ');
  } catch {
    return undefined;
  }
}
