import type { Command } from 'commander';
import { inject, injectable } from 'inversify';
import { SetupError, orThrow } from '../core/errors.js';
import { quoted, suggestion } from '../core/text.js';
import type { GameName } from '../store/recorder.js';
import { type PlayOptions, Terminal } from '../terminal/terminal.js';
import type { CommandResolver } from './command-resolver.js';
import { type PlayFlags, withPlayFlags } from './options.js';

@injectable()
export class PlayCommand {
  constructor(@inject(Terminal) private readonly terminal: Terminal) {}

  async run(game: GameName, options: PlayOptions): Promise<void> {
    orThrow(await this.terminal.play(game, options), Error);
  }
}

export function addPlay(program: Command, resolver: CommandResolver): void {
  withPlayFlags(program.command('play', { isDefault: true }))
    .description('play Mastermind in the terminal (the default)')
    .allowExcessArguments()
    .action(async (flags: PlayFlags, { args: [stray] }: Command) => {
      if (stray !== undefined) throw new SetupError(explainStray(stray, flags, program));
      const command = await resolver.resolve(PlayCommand, resolver.configOf(flags), flags);
      await command.run('mastermind', flags);
    });
}

/** As the default command, `play` gets every word that no other command takes. */
function explainStray(stray: string, flags: PlayFlags, program: Command): string {
  const names = program.commands.map((command) => command.name());
  if (names.includes(stray)) return `Put the command before its options: mastermind ${stray} …`;
  if (flags.colours ?? flags.colors)
    return `Stray word ${quoted(stray)}. Join colours with commas: Red,Green,Blue`;
  return `Unknown command ${quoted(stray)}: ${suggestion(stray, names)}`;
}
