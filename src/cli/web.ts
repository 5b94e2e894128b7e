import { userFolder } from '../config/files.js';
import { Launcher } from '../container/launcher.js';
import { resolveServer } from '../container/web.js';
import { importModule } from '../core/import-module.js';
import { type PlayFlags, requestOf } from './options.js';
import { print, printError } from './process-streams.js';

export interface WebFlags extends PlayFlags {
  readonly port: number;
  readonly open: boolean;
}

export async function web(flags: WebFlags): Promise<void> {
  const folder = userFolder('data', process.env);
  const launcher = new Launcher(requestOf(flags), folder);
  const server = resolveServer(launcher, folder);
  const address = await server.start(flags.port, { daily: flags.daily, resume: flags.resume });
  print(
    `Mastermind is at ${address}`,
    `Rules from ${launcher.config.source}`,
    'Quit on the page, or press Ctrl-C.',
  );
  if (flags.open) await openBrowser(address);
  await server.stopped;
  // A solver run that was under way must not keep the process alive.
  process.exit();
}

async function openBrowser(address: string): Promise<void> {
  const giveUp = (): void => printError('Could not open a browser. Open the address yourself.');
  try {
    const open = await importModule<typeof import('open')>('open');
    const browser = await open.default(address);
    browser.on('error', giveUp).on('exit', (code) => code && giveUp());
  } catch {
    giveUp();
  }
}
