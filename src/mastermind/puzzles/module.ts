import { ContainerModule } from 'inversify';
import { ok } from '../../core/result.js';
import { bindFactory, factoryOf } from '../../core/token.js';
import { GameWithPuzzles } from '../../session/game-definition.js';
import { StartPuzzle } from '../game/shown-round.js';
import { PuzzleMaker } from './puzzle-maker.js';
import { PuzzleRound } from './puzzle-round.js';

/** Deduction puzzles: given rows that just one secret fits. */
export const puzzlesModule: ContainerModule = new ContainerModule(({ bind }) => {
  bind(GameWithPuzzles).toConstantValue('mastermind');
  bind(PuzzleMaker).toSelf();
  bind(PuzzleRound).toSelf();
  bindFactory(bind, PuzzleRound);
  bind(StartPuzzle).toResolvedValue(
    (newRound: () => PuzzleRound): StartPuzzle =>
      async (level) => {
        const round = newRound();
        const started = await round.start(level);
        return started.ok ? ok(round) : started;
      },
    [factoryOf(PuzzleRound)],
  );
});
