import { Container, ContainerModule } from 'inversify';
import { type Result, ok } from '../core/result.js';
import { TaskRunner } from '../core/task-runner.js';
import { Guard, UNGUARDED } from '../core/task.js';
import { DAILY_SEATS, DailyPuzzles, DrawSecret } from '../game/daily.js';
import type { GameName } from '../game/game.js';
import { Resumer } from '../game/resumer.js';
import { Dealer } from '../game/round.js';
import { Sitting } from '../game/sitting.js';
import { GAMES, definitionOf } from '../games/definitions.js';
import { Codemaker } from '../mastermind/players.js';
import { RandomCodemaker } from '../mastermind/random-codemaker.js';
import { SeededGenerator } from '../parts/random-generator/built-ins.js';
import { RandomGenerator } from '../parts/random-generator/random-generator.js';

/** Every game is a Sitting, and gets the Dealer that its definition names. */
export function gamesModule(container: Container): ContainerModule {
  return new ContainerModule(({ bind }) => {
    for (const { token, dealer } of GAMES) {
      bind(token).to(Sitting);
      bind(dealer).toSelf();
      bind(Dealer).to(dealer).whenAnyAncestorIs(token);
    }
    bind(DailyPuzzles).toSelf();
    bind(Resumer).toSelf();
    bind(DrawSecret).toConstantValue((game, seed) => drawSecret(container, game, seed));
    bind(Guard).toConstantValue(UNGUARDED);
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
