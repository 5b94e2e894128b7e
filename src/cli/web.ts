import { loadConfig } from '../config/load.js';
import { webModule } from '../container/web-module.js';
import { WebServer } from '../web/server/server.js';
import { Wording } from '../wording/wording.js';
import { compose } from './compose.js';
import { type PlayFlags, requestOf } from './options.js';
import { print, printError } from './print.js';

export interface WebFlags extends PlayFlags {
  readonly port: number;
  readonly open: boolean;
}

export async function web(flags: WebFlags): Promise<void> {
  const config = loadConfig(requestOf(flags));
  const container = await compose(config);
  container.load(webModule);
  const [server, wording] = [container.get(WebServer), container.get(Wording)];
  const address = await server.start(flags.port, flags);
  print(
    wording.say('serverAt', { address }),
    wording.say('rulesFrom', { source: config.source }),
    wording.say('serverHowToQuit'),
  );
  if (flags.open) await openBrowser(address, wording);
  await server.untilStopped();
}

async function openBrowser(address: string, wording: Wording): Promise<void> {
  const giveUp = (): void => printError(wording.say('noBrowser'));
  try {
    const open = await import('open');
    const browser = await open.default(address);
    browser.on('error', giveUp).on('exit', (code) => code && giveUp());
  } catch {
    giveUp();
  }
}
