import { userFolder } from '../config/files.js';
import { Launcher } from '../container/launcher.js';
import { resolvePromptLoop } from '../container/terminal.js';
import { SetupError, orThrow } from '../core/errors.js';
import type { GameName } from '../game/game.js';
import { resumeCommand } from '../terminal/wording.js';
import { type PlayFlags, requestOf } from './options.js';
import { printError, processStreams } from './process-streams.js';

export async function play(name: GameName, flags: PlayFlags): Promise<void> {
  const launcher = new Launcher(requestOf(flags), userFolder('data', process.env));
  const resumed = flags.resume
    ? orThrow(await launcher.resume(name, printError), Error)
    : undefined;
  const game = resumed ?? orThrow(await launcher.create(name, { daily: flags.daily }));
  const notices = [];
  if (flags.resume && !resumed) notices.push('There is no round to resume, so here is a new one.');
  const other = name === 'hangman' ? 'mastermind' : 'hangman';
  if (flags.resume && !resumed && launcher.canResume(other))
    notices.push(`A round of the other game is waiting: ${resumeCommand(other)}`);
  if (!flags.resume && launcher.canResume(name))
    notices.push('An unfinished round is waiting: --resume continues it.');
  orThrow(await resolvePromptLoop(game, processStreams(flags.plain)).run(notices), Error);
}

export function playHangman(flags: PlayFlags): Promise<void> {
  if (flags.maker === 'adversary')
    throw new SetupError('Hangman has no adversary. Use --maker computer or human.');
  // Asking the computer to guess means that it should guess your word.
  const maker = flags.maker ?? (flags.breaker === 'computer' ? 'human' : undefined);
  return play('hangman', { ...flags, maker });
}
