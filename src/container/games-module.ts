import { Container, ContainerModule } from 'inversify';
import { type Result, ok } from '../core/result.js';
import { TaskRunner } from '../core/task-runner.js';
import { Interruptible, RUN_DIRECTLY } from '../core/task.js';
import { Codemaker } from '../mastermind/roles/players.js';
import { RandomCodemaker } from '../mastermind/roles/random-codemaker.js';
import { SeededGenerator } from '../parts/random-generator/built-ins.js';
import { RandomGenerator } from '../parts/random-generator/random-generator.js';
import { DAILY_SEATS, DailyPuzzles, DrawSecret } from '../session/daily.js';
import { GAMES, definitionOf } from '../session/definitions.js';
import { RoundFactory } from '../session/game-round.js';
import { GameSession } from '../session/game-session.js';
import { Resumer } from '../session/resumer.js';
import type { GameName } from '../session/view.js';

/** Every game is a GameSession, and gets the RoundFactory that its definition names. */
export function gamesModule(container: Container): ContainerModule {
  return new ContainerModule(({ bind }) => {
    for (const { token, dealer } of GAMES) {
      bind(token).to(GameSession);
      bind(dealer).toSelf();
      bind(RoundFactory).to(dealer).whenAnyAncestorIs(token);
    }
    bind(DailyPuzzles).toSelf();
    bind(Resumer).toSelf();
    bind(DrawSecret).toConstantValue((game, seed) => drawSecret(container, game, seed));
    bind(Interruptible).toConstantValue(RUN_DIRECTLY);
    bind(TaskRunner).toSelf().inSingletonScope();
  });
}

/** The same for everyone, so neither the generator nor the Codemaker in force has a say. */
async function drawSecret(
  parent: Container,
  game: GameName,
  seed: string,
): Promise<Result<string>> {
  const container = new Container({ parent });
  container.bind(RandomGenerator).toConstantValue(new SeededGenerator(seed));
  container.bind(Codemaker).to(RandomCodemaker);
  const round = await container.get(definitionOf(game).dealer).deal(DAILY_SEATS);
  return round.ok ? ok(round.value.record().secret) : round;
}
