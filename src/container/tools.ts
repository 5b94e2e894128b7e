// What the commands that play no round need from a container.
import type { Config } from '../config/config.js';
import { SetupError } from '../core/errors.js';
import { RandomGenerator } from '../core/random.js';
import { Referee } from '../mastermind/referee.js';
import { WordList } from '../hangman/word-list.js';
import { Analyser } from '../solver/analysis/analyser.js';
import { Input } from '../terminal/input.js';
import { SolveSession } from '../terminal/solve-session.js';
import { Streams } from '../terminal/streams.js';
import { checkSeats } from './check-seats.js';
import { createContainer } from './create-container.js';

export async function resolveAnalyser(
  config: Config,
): Promise<{ analyser: Analyser; referee: Referee }> {
  const container = await createContainer(config);
  return { analyser: container.get(Analyser), referee: container.get(Referee) };
}

export async function resolveSolveSession(config: Config, streams: Streams): Promise<SolveSession> {
  const container = await createContainer(config);
  container.bind(Streams).toConstantValue(streams);
  container.bind(Input).toSelf();
  container.bind(SolveSession).toSelf();
  return container.get(SolveSession);
}

/** Loads all that the config names, and gives the word list's warnings. */
export async function tryConfig(config: Config): Promise<readonly string[]> {
  const container = await createContainer(config);
  const refusal = checkSeats(container, config, 'mastermind', false);
  if (refusal) throw new SetupError(`${config.source}: ${refusal}`);
  container.get(RandomGenerator).nextInt(config.colours.length);
  return container.get(WordList).warnings;
}
