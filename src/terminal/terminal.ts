import { GAME_NAMES, type GameName, type Level } from '../config/games.js';
import { orThrow } from '../core/errors.js';
import { type Result, fail, ok } from '../core/result.js';
import type { Signals } from '../core/signals.js';
import { Spreadable } from '../core/spreadable.js';
import { type Token, token } from '../core/token.js';
import type { App } from '../session/app.js';
import { gameOfChallenge } from '../session/challenges.js';
import { BoardScreen } from './board-screen.js';
import { Dialogue } from './dialogue.js';
import { Input } from './input.js';
import { Keyboard } from './keyboard.js';
import type { Launch } from './launch.js';
import { PlainScreen } from './plain-screen.js';
import type { Screen } from './screen.js';
import type { Streams } from './streams.js';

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

/** On a board if the streams can show one, and else in plain lines. */
export function newDialogue(
  app: App,
  streams: Streams,
  signals: Signals,
  launch: Launch,
): { dialogue: Dialogue; screen: Screen } {
  const input = new Input(streams, signals, app.wording);
  const screen =
    streams.plain === false
      ? new BoardScreen(streams, input, new Keyboard(input))
      : new PlainScreen(streams, input);
  return { dialogue: new Dialogue(screen, app, launch), screen };
}

export class StreamTerminal extends Spreadable implements Terminal {
  constructor(
    private readonly newApp: () => App,
    private readonly streams: Streams,
    private readonly signals: Signals,
    private readonly launch: Launch,
  ) {
    super();
  }

  async play(
    named: GameName = 'mastermind',
    { daily, resume, date, puzzle, challenge }: PlayOptions = {},
  ): Promise<Result<string>> {
    const { streams } = this;
    const app = this.newApp();
    const game =
      challenge === undefined ? named : orThrow(gameOfChallenge(challenge, app.editions));
    const { dialogue, screen } = newDialogue(app, streams, this.signals, this.launch);

    const warnings: string[] = [];
    const resumed = resume
      ? await app.resume(game, undefined, (warning) => warnings.push(warning))
      : ok(undefined);
    if (!resumed.ok) return fail([...warnings, resumed.error].join('\n'));
    warnings.forEach((warning) => screen.warn(warning));
    if (resumed.value !== undefined) return dialogue.run(Promise.resolve(ok(resumed.value)), []);

    const plan = orThrow(await app.plan(game, { daily, date, puzzle, challenge }));
    if (resume) return dialogue.run(app.start(plan), this.sayNothingToResume(app, game));
    const isWaiting = !daily && app.saved.describe(game, 1).length > 0;
    // Where Enter has no other use: not for a secret that stays in the head, and not in a pipe.
    const offersResume =
      isWaiting &&
      screen.hasBoard &&
      plan.edition.players.maker !== 'human' &&
      plan.edition.players.breaker === 'human' &&
      !puzzle;
    const notices = isWaiting
      ? [app.wording.say(offersResume ? 'enterResumes' : 'roundWaiting')]
      : [];
    return dialogue.run(app.start(plan), notices, offersResume);
  }

  private sayNothingToResume({ saved, wording }: App, game: GameName): string[] {
    const isWaiting = (each: GameName): boolean => saved.describe(each, 1).length > 0;
    const others = GAME_NAMES.filter((other) => other !== game && isWaiting(other));
    return [
      wording.say('nothingToResumeSoNew'),
      ...others.map((other) =>
        wording.say('otherGameWaiting', { command: this.launch.resumeCommand(other) }),
      ),
    ];
  }
}
