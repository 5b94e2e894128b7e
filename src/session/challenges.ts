import { inject, injectable } from 'inversify';
import { Config } from '../config/config.js';
import { type Result, fail, ok } from '../core/result.js';
import { Wording } from '../wording/wording.js';
import type { ActionHandlers, SessionFeature } from './actions.js';
import { GameDefinition } from './game-definition.js';
import { RoundSequence } from './round-sequence.js';
import { type Challenge, MAX_GAME_IDS, readCode, writeCode } from './rules/challenge-code.js';

/** Gives a finished round's rules and secret as a code, for a friend to play. */
@injectable()
export class Challenges implements SessionFeature {
  constructor(
    @inject(GameDefinition) private readonly game: GameDefinition,
    @inject(RoundSequence) private readonly rounds: RoundSequence,
    @inject(Config) private readonly config: Config,
    @inject(Wording) private readonly wording: Wording,
  ) {}

  actions(): ActionHandlers {
    const { finished } = this.rounds;
    if (!finished) return {};
    const { secret } = finished.round.toMoves();
    return { share: secret ? () => this.share(secret) : this.wording.say('secretUnknown') };
  }

  private share(secret: string): Result<string> {
    const { wording } = this;
    const format = this.game.challenge;

    const digits = format.write({ rules: this.config, secret }, wording);
    if (!digits.ok) return digits;
    const code = writeCode([[format.id, MAX_GAME_IDS], ...digits.value]);
    return ok(wording.say('challengeIs', { command: `mastermind --challenge ${code}` }));
  }
}

export function readChallenge(
  code: string,
  games: readonly GameDefinition[],
  wording: Wording,
): Result<Challenge & { game: GameDefinition }> {
  const take = readCode(code, wording);
  if (!take.ok) return take;
  const id = take.value(MAX_GAME_IDS);
  const game = games.find(({ challenge }) => challenge.id === id);
  return game
    ? ok({ game, ...game.challenge.read(take.value) })
    : fail(wording.say('challengeNewer'));
}
