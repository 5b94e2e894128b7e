import type { Container } from 'inversify';
import type { Config } from '../config/config.js';
import type { GameName } from '../game/game.js';
import { Coach } from '../solver/coach.js';
import { Locator, MAX_CODES_LISTED } from '../solver/locator.js';

/** Why these players cannot play this game, so that it is said before the first prompt. */
export function checkSeats(
  container: Container,
  config: Config,
  game: GameName,
  daily: boolean,
): string | undefined {
  const { maker, breaker, alternate, strategy } = config.players;
  if (maker === 'adversary' && (daily || config.showSecret)) {
    return `The adversary commits to no secret, so it cannot be used with ${daily ? '--daily' : '--show-secret or showSecret'}.`;
  }
  if (daily && (maker !== 'computer' || breaker !== 'human')) {
    return 'The daily puzzle is made by the computer and broken by you. Choose those seats, or leave out --daily.';
  }
  if (game === 'hangman') return undefined;
  const computerBreaks = breaker === 'computer' || (alternate && maker !== 'human');
  const refusal =
    (maker === 'adversary'
      ? container.get(Locator).tooLarge('the adversary', MAX_CODES_LISTED)
      : undefined) ?? (computerBreaks ? container.get(Coach).refusal(strategy) : undefined);
  return refusal && `${refusal} Use fewer pegs or colours, or other players.`;
}
