import type { Command } from 'commander';
import { GAME_NAMES } from '../config/games.js';
import { LoadRules } from '../container/app-module.js';
import { orThrow } from '../core/errors.js';
import { userFolder } from '../core/user-folder.js';
import { App } from '../session/app.js';
import { keyIn } from '../web/server/key.js';
import { WebServer } from '../web/server/server.js';
import { WebSession } from '../web/server/web-session.js';
import { Wording } from '../wording/wording.js';
import { type HangmanFlags, hangmanSettings, withHangmanFlags } from './hangman.js';
import { type PlayFlags, wholeNumber, withPlayFlags } from './options.js';
import { configFileOf, containerFor, printerFor } from './setup.js';
import type { Shell } from './shell.js';

interface WebFlags extends PlayFlags, HangmanFlags {
  readonly port: number;
  readonly open: boolean;
}

async function serve(shell: Shell, flags: WebFlags): Promise<void> {
  const file = configFileOf(shell, flags, hangmanSettings(flags));
  const container = await containerFor(shell, file);
  const [config, wording, printer] = [
    orThrow(file.first),
    container.get(Wording),
    printerFor(shell),
  ];
  // Both games are open at once, and a seed has to give each the secrets that it gets alone.
  const sessions: WebSession[] = [];
  for (const game of GAME_NAMES)
    sessions.push(new WebSession(game, (await container.get(LoadRules)(config)).get(App)));
  const server = new WebServer(sessions, keyIn(userFolder('data', shell.environment)));
  const address = await server.start(flags.port, flags);
  printer.print(
    wording.say('serverAt', { address }),
    wording.say('rulesFrom', { source: config.source }),
    wording.say('serverHowToQuit'),
  );
  if (flags.open) await openBrowser(address, () => printer.printError(wording.say('noBrowser')));
  await server.untilStopped();
}

async function openBrowser(address: string, giveUp: () => void): Promise<void> {
  try {
    const open = await import('open');
    const browser = await open.default(address);
    browser.on('error', giveUp).on('exit', (code) => code && giveUp());
  } catch {
    giveUp();
  }
}

export function addWeb(program: Command, shell: Shell): void {
  withHangmanFlags(withPlayFlags(program.command('web')))
    .description('play both games on a graphical board')
    .option('--port <n>', 'the port to listen on; 0 picks a free one', wholeNumber(0, 65_535), 0)
    .option('--no-open', 'do not open the browser')
    .action((flags: WebFlags) => serve(shell, flags));
}
