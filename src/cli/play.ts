import type { Command } from 'commander';
import type { GameName } from '../config/games.js';
import { SetupError, orThrow } from '../core/errors.js';
import { quoted, suggestion } from '../core/text.js';
import type { ConfigFile } from '../session/reload/config-file.js';
import { Terminal } from '../terminal/terminal.js';
import { launchOf } from './launch.js';
import { type PlayFlags, withPlayFlags } from './options.js';
import { configFileOf, containerFor } from './setup.js';
import type { Shell } from './shell.js';

export async function play(
  shell: Shell,
  file: ConfigFile,
  game: GameName,
  flags: PlayFlags,
  command: Command,
): Promise<void> {
  const container = await containerFor(shell, file, flags.plain, launchOf(shell, command));
  orThrow(await container.get(Terminal).play(game, flags), Error);
}

export function addPlay(program: Command, shell: Shell): void {
  withPlayFlags(program.command('play', { isDefault: true }))
    .description('play Mastermind in the terminal (the default)')
    .allowExcessArguments()
    .action(async (flags: PlayFlags, command: Command) => {
      const [stray] = command.args;
      if (stray !== undefined) throw new SetupError(explainStray(stray, flags, program));
      await play(shell, configFileOf(shell, flags), 'mastermind', flags, command);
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
