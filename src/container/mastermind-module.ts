import { ContainerModule } from 'inversify';
import type { Config } from '../config/config.js';
import { BUILT_INS, builtInOf } from '../config/slots.js';
import type { Token } from '../core/token.js';
import { type ComputerPlayers, MASTERMIND, MastermindEdition } from '../mastermind/game/edition.js';
import { Game } from '../mastermind/game/view.js';
import { Parts } from '../mastermind/parts.js';
import { Adversary } from '../mastermind/roles/adversary.js';
import { Codebreaker, Codemaker } from '../mastermind/roles/players.js';
import { RandomCodemaker } from '../mastermind/roles/random-codemaker.js';
import { SolverCodebreaker } from '../mastermind/roles/solver-codebreaker.js';
import { NewRound, Round } from '../mastermind/round.js';
import { SolverKit } from '../mastermind/solver/kit.js';
import { RulesSolver, Solver } from '../mastermind/solver/solver.js';
import type { BuiltIn } from '../parts/built-in.js';
import { checked } from '../parts/contracts.js';
import { RandomGenerator } from '../parts/random-generator/random-generator.js';
import { WordBag } from '../parts/random-generator/word-bag.js';
import type { BindBuiltIn } from '../plug-ins/module.js';
import { WIRING } from '../plug-ins/slots.js';
import type { Edition } from '../session/edition.js';
import { GameFactory, type Resolver, sessionIn, wrapperIn } from './game-factory.js';
import { Loans } from './loans.js';

/** Nothing here is a singleton, so each takes the parts of the container that it is asked of. */
export function mastermindModule(config: Config): ContainerModule {
  return new ContainerModule(({ bind }) => {
    bind(Round).toSelf();
    // Not `toFactory`, which would go on asking the first container after a child had asked.
    bind(NewRound).toDynamicValue((context) => () => context.get(Round));
    bind(Parts).toSelf();

    bind(SolverKit).toDynamicValue(
      (context) => context.get(Loans).borrow(SolverKit) ?? new SolverKit(context.get(Parts)),
    );
    bind(WordBag).toDynamicValue((context) => context.get(Loans).borrow(WordBag) ?? new WordBag());
    bind(Solver).toDynamicValue((context) => solverIn(context));

    for (const slot of ['codemaker', 'codebreaker', 'game'] as const)
      bindBuiltIn(config)(slot, bind(WIRING[slot].token));

    bind(GameFactory).toDynamicValue((context) => ({
      definition: MASTERMIND,
      newEdition: () => newEdition(context),
    }));
  });
}

export function bindBuiltIn(config: Config): BindBuiltIn {
  return (slot, binding) => {
    if (slot === 'game') binding.toDynamicValue((context) => sessionIn(context, 'mastermind'));
    else if (slot === 'codebreaker') binding.to(SolverCodebreaker);
    else if (slot === 'codemaker')
      binding.to(config.players.maker === 'adversary' ? Adversary : RandomCodemaker);
    else binding.to(BUILT_INS[slot][builtInOf(config, slot)] as BuiltIn<object>);
  };
}

export function solverIn(resolver: Resolver): RulesSolver {
  const kit = resolver.get(SolverKit);
  return new RulesSolver(kit, () => checked('codebreaker', withKit(resolver, kit, Codebreaker)));
}

function newEdition(resolver: Resolver): Edition {
  const kit = new SolverKit(resolver.get(Parts));
  const random = resolver.get(RandomGenerator);
  const bag = new WordBag();
  const loans = resolver.get(Loans);
  const newPlayer = <T>(player: Token<T>): T =>
    loans.lend(RandomGenerator, random, () =>
      loans.lend(WordBag, bag, () => withKit(resolver, kit, player)),
    );
  const players: ComputerPlayers = {
    newCodemaker: () => checked('codemaker', newPlayer(Codemaker)),
    newCodebreaker: () => checked('codebreaker', newPlayer(Codebreaker)),
  };
  return new MastermindEdition(kit, random, bag, players, wrapperIn(resolver, Game));
}

function withKit<T>(resolver: Resolver, kit: SolverKit, player: Token<T>): T {
  return resolver.get(Loans).lend(SolverKit, kit, () => resolver.get(player));
}
