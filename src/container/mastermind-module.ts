import { ContainerModule, type Newable } from 'inversify';
import type { Config } from '../config/config.js';
import { NewPuzzleRound, PuzzleRound } from '../game/mastermind/puzzle-round.js';
import { MastermindRound, NewMastermindRound } from '../game/mastermind/round.js';
import { Scorekeeper } from '../game/mastermind/scorekeeper.js';
import { SolverCodebreaker } from '../game/mastermind/solver-codebreaker.js';
import { TableMaker } from '../game/mastermind/table.js';
import type { Players } from '../game/seats.js';
import { Codebreaker, Codemaker, NewCodebreaker, NewCodemaker } from '../mastermind/players.js';
import { RandomCodemaker } from '../mastermind/random-codemaker.js';
import { Referee } from '../mastermind/referee.js';
import { Rulebook } from '../mastermind/rulebook.js';
import { StandardErrorChecker } from '../parts/error-checker/built-ins.js';
import { Adversary } from '../solver/adversary.js';
import { NewReviewer, Reviewer } from '../solver/review.js';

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
