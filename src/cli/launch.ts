import type { Command, Option } from 'commander';
import { usualConfigFile } from '../config/files.js';
import { shellWord } from '../core/text.js';
import { type Launch, commandFor } from '../terminal/launch.js';
import { commandNameOf } from './setup.js';
import type { Shell } from './shell.js';

/** These say how the first round starts, and a resumed round starts otherwise. */
const NOT_REPEATED = ['resume', 'daily', 'date', 'challenge'];

export function launchOf(shell: Shell, command: Command): Launch {
  const given = command.options.filter(
    (option) =>
      command.getOptionValueSource(option.attributeName()) === 'cli' &&
      !NOT_REPEATED.includes(option.attributeName()),
  );
  const written = (option: Option): string[] =>
    option.required
      ? [option.long!, shellWord(String(command.getOptionValue(option.attributeName())))]
      : [option.long!];

  return {
    resumeCommand(game) {
      // The menu may have led to the other game, whose command takes other options.
      const name = game === 'mastermind' ? 'play' : game;
      const { options } = command.parent!.commands.find((each) => each.name() === name)!;
      const kept = given.filter(({ long }) => options.some((option) => option.long === long));
      return [commandFor(commandNameOf(shell), game), ...kept.flatMap(written), '--resume'].join(
        ' ',
      );
    },
    configFile: command.getOptionValue('preset') ? usualConfigFile(shell.environment) : undefined,
  };
}
