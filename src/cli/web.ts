import type { Command } from 'commander';
import { inject, injectable } from 'inversify';
import { Config } from '../config/config.js';
import { webModule } from '../web/server/module.js';
import { WebServer } from '../web/server/server.js';
import { Wording } from '../wording/wording.js';
import type { CommandResolver } from './command-resolver.js';
import { type HangmanFlags, hangmanSettings, withHangmanFlags } from './hangman.js';
import { type PlayFlags, wholeNumber, withPlayFlags } from './options.js';
import { Printer } from './printer.js';

interface WebFlags extends PlayFlags, HangmanFlags {
  readonly port: number;
  readonly open: boolean;
}

@injectable()
export class WebCommand {
  constructor(
    @inject(WebServer) private readonly server: WebServer,
    @inject(Config) private readonly config: Config,
    @inject(Wording) private readonly wording: Wording,
    @inject(Printer) private readonly printer: Printer,
  ) {}

  async run(flags: WebFlags): Promise<void> {
    const { server, config, wording, printer } = this;
    const address = await server.start(flags.port, flags);
    printer.print(
      wording.say('serverAt', { address }),
      wording.say('rulesFrom', { source: config.source }),
      wording.say('serverHowToQuit'),
    );
    if (flags.open) await this.openBrowser(address);
    await server.untilStopped();
  }

  private async openBrowser(address: string): Promise<void> {
    const giveUp = (): void => this.printer.printError(this.wording.say('noBrowser'));
    try {
      const open = await import('open');
      const browser = await open.default(address);
      browser.on('error', giveUp).on('exit', (code) => code && giveUp());
    } catch {
      giveUp();
    }
  }
}

export function addWeb(program: Command, resolver: CommandResolver): void {
  withHangmanFlags(withPlayFlags(program.command('web')))
    .description('play both games on a graphical board')
    .option('--port <n>', 'the port to listen on; 0 picks a free one', wholeNumber(0, 65_535), 0)
    .option('--no-open', 'do not open the browser')
    .action(async (flags: WebFlags) => {
      const config = resolver.configOf(flags, hangmanSettings(flags));
      const command = await resolver.resolve(WebCommand, config, { modules: [webModule] });
      await command.run(flags);
    });
}
