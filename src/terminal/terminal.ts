import { inject, injectable } from 'inversify';
import { orThrow } from '../core/errors.js';
import { type Result, fail, ok } from '../core/result.js';
import { Spreadable } from '../core/spreadable.js';
import { type Token, factoryOf, token } from '../core/token.js';
import { GameLauncher } from '../session/launcher.js';
import type { GameName, Level } from '../store/recorder.js';
import { Wording } from '../wording/wording.js';
import { Dialogue } from './dialogue.js';
import { CommandName, resumeCommand } from './farewell.js';

export interface PlayOptions {
  /** Start with today's puzzle. */
  readonly daily?: boolean;
  /** Start with the latest unfinished round. */
  readonly resume?: boolean;
  /** With `daily`: an earlier day, as YYYY-MM-DD. */
  readonly date?: string;
  /** Play puzzles of this level. */
  readonly puzzle?: Level;
  /** Start with the round that this code carries, in whichever game that is. */
  readonly challenge?: string;
}

export interface Terminal {
  /** Holds a game's dialogue on the Streams, to its end. Fails if the computer cannot play on. */
  play(game?: GameName, options?: PlayOptions): Promise<Result<string>>;
}
export const Terminal: Token<Terminal> = token('Terminal');

@injectable()
export class StreamTerminal extends Spreadable implements Terminal {
  constructor(
    @inject(GameLauncher) private readonly launcher: GameLauncher,
    @inject(factoryOf(Dialogue)) private readonly newDialogue: () => Dialogue,
    @inject(CommandName) private readonly commandName: string,
    @inject(Wording) private readonly wording: Wording,
  ) {
    super();
  }

  async play(
    named: GameName = 'mastermind',
    { daily, resume, date, puzzle, challenge }: PlayOptions = {},
  ): Promise<Result<string>> {
    const { launcher } = this;
    const game = challenge === undefined ? named : orThrow(launcher.gameOfChallenge(challenge));
    const dialogue = this.newDialogue();
    const warnings: string[] = [];
    const resumed = resume
      ? await launcher.resume(game, undefined, (warning) => warnings.push(warning))
      : ok(undefined);
    if (!resumed.ok) return fail([...warnings, resumed.error].join('\n'));
    const launch =
      resumed.value ?? orThrow(await launcher.create(game, { daily, date, puzzle, challenge }));
    const notices = resumed.value ? [] : this.noticesOf(game, resume ?? false, daily ?? false);
    warnings.forEach((warning) => dialogue.screen.warn(warning));
    return dialogue.run(launch, notices);
  }

  private noticesOf(game: GameName, wantedToResume: boolean, daily: boolean): string[] {
    const { launcher, wording } = this;
    const isWaiting = (each: GameName): boolean => launcher.waiting(each, 1).length > 0;
    if (!wantedToResume) return !daily && isWaiting(game) ? [wording.say('roundWaiting')] : [];
    const others = launcher.games.filter((other) => other !== game && isWaiting(other));
    return [
      wording.say('nothingToResumeSoNew'),
      ...others.map((other) =>
        wording.say('otherGameWaiting', { command: resumeCommand(this.commandName, other) }),
      ),
    ];
  }
}
