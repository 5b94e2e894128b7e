import { homedir, userInfo } from 'node:os';
import { isAbsolute, join, resolve } from 'node:path';
import envPaths from 'env-paths';

export type Environment = Readonly<Record<string, string | undefined>>;

/** The options of `mkdirSync` for a folder that other users have no business in. */
export const PRIVATE_FOLDER = { recursive: true, mode: 0o700 } as const;

const BELOW_HOME = { config: '.config', data: '.local/share', cache: '.cache' };

export function userFolder(kind: keyof typeof BELOW_HOME, environment: Environment): string {
  if (environment.MASTERMIND_HOME) return resolve(environment.MASTERMIND_HOME);
  const folder = envPaths('mastermind', { suffix: '' })[kind];
  if (isAbsolute(folder)) return folder;
  // An empty HOME or a relative XDG variable must not lead into the current folder.
  const home = isAbsolute(homedir()) ? homedir() : userInfo().homedir;
  return join(home, BELOW_HOME[kind], 'mastermind');
}
