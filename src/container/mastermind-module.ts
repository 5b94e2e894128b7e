import { ContainerModule, type Newable } from 'inversify';
import type { Config } from '../config/config.js';
import type { Players } from '../config/players.js';
import { MastermindRound, NewMastermindRound } from '../mastermind/game/mastermind-round.js';
import { Rulebook } from '../mastermind/game/rulebook.js';
import { TableMaker } from '../mastermind/game/table.js';
import { NewPuzzleRound, PuzzleRound } from '../mastermind/puzzles/puzzle-round.js';
import { Referee } from '../mastermind/referee.js';
import { NewReviewer, Reviewer } from '../mastermind/review/reviewer.js';
import { Adversary } from '../mastermind/roles/adversary.js';
import { Scorekeeper } from '../mastermind/roles/hand-scoring.js';
import {
  Codebreaker,
  Codemaker,
  NewCodebreaker,
  NewCodemaker,
} from '../mastermind/roles/players.js';
import { RandomCodemaker } from '../mastermind/roles/random-codemaker.js';
import { SolverCodebreaker } from '../mastermind/roles/solver-codebreaker.js';
import { StandardErrorChecker } from '../parts/error-checker/built-ins.js';

export function codemakerFor({ maker }: Players): Newable<Codemaker> {
  return maker === 'adversary' ? Adversary : RandomCodemaker;
}

export function mastermindModule({ players }: Config): ContainerModule {
  return new ContainerModule(({ bind }) => {
    bind(StandardErrorChecker).toSelf();
    bind(Referee).toSelf();
    bind(Rulebook).toSelf().inSingletonScope();
    bind(TableMaker).toSelf();
    bind(Scorekeeper).toSelf();
    // New for each round, so that what a player knows cannot leak into the next.
    bind(Codemaker).to(codemakerFor(players));
    bind(Codebreaker).to(SolverCodebreaker);
    bind(MastermindRound).toSelf();
    bind(PuzzleRound).toSelf();
    bind(NewPuzzleRound).toDynamicValue((context) => () => context.get(PuzzleRound));
    bind(NewReviewer).toDynamicValue((context) => () => context.get(Reviewer));
    bind(NewCodemaker).toDynamicValue((context) => () => context.get(Codemaker));
    bind(NewCodebreaker).toDynamicValue((context) => () => context.get(Codebreaker));
    bind(NewMastermindRound).toDynamicValue((context) => () => context.get(MastermindRound));
  });
}
