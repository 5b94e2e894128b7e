import { ContainerModule, type ResolutionContext } from 'inversify';
import { Config } from '../config/config.js';
import { inLanguage } from '../config/hangman.js';
import { BUILT_INS, builtInOf } from '../config/slots.js';
import { Clock } from '../core/clock.js';
import { orThrow } from '../core/errors.js';
import type { Token } from '../core/token.js';
import { HANGMAN, HangmanEdition } from '../hangman/edition.js';
import { HangmanGame } from '../hangman/view.js';
import { WordList, openWordList } from '../hangman/word-list.js';
import { type ComputerPlayers, MASTERMIND, MastermindEdition } from '../mastermind/game/edition.js';
import { Game } from '../mastermind/game/view.js';
import { Parts } from '../mastermind/parts.js';
import { Adversary } from '../mastermind/roles/adversary.js';
import { Codebreaker, Codemaker } from '../mastermind/roles/players.js';
import { RandomCodemaker } from '../mastermind/roles/random-codemaker.js';
import { SolverCodebreaker } from '../mastermind/roles/solver-codebreaker.js';
import { Round } from '../mastermind/round.js';
import { SolverKit } from '../mastermind/solver/kit.js';
import { RulesSolver, Solver } from '../mastermind/solver/solver.js';
import type { BuiltIn } from '../parts/built-in.js';
import { checked } from '../parts/contracts.js';
import { RandomGenerator } from '../parts/random-generator/random-generator.js';
import type { BindBuiltIn } from '../plug-ins/module.js';
import { WIRING } from '../plug-ins/slots.js';
import type { Edition } from '../session/edition.js';
import type { GameDefinition } from '../session/game-definition.js';
import { GameSession } from '../session/game-session.js';
import type { Session } from '../session/view.js';
import type { GameName } from '../store/recorder.js';
import { Store } from '../store/store.js';
import { Wording } from '../wording/wording.js';
import { Loans } from './loans.js';

export const GAMES: readonly GameDefinition[] = [MASTERMIND, HANGMAN];

/** All but the word list are new each time, so they take whatever is bound where they are asked for. */
export function gamesModule(config: Config): ContainerModule {
  return new ContainerModule(({ bind }) => {
    bind(Round).toSelf();
    bind(Parts).toSelf();
    bind(SolverKit).toDynamicValue(
      (context) => context.get(Loans).borrow(SolverKit) ?? new SolverKit(context.get(Parts)),
    );
    bind(Solver).toDynamicValue((context) => solverIn(context));
    for (const slot of ['codemaker', 'codebreaker', 'game'] as const)
      bindBuiltIn(config)(slot, bind(WIRING[slot].token));
    bind<Session>(HangmanGame).toDynamicValue((context) => sessionIn(context, 'hangman'));
    bind(WordList)
      .toResolvedValue(
        (wording: Wording) =>
          orThrow(openWordList(inLanguage(config.hangman, config.language), wording)),
        [Wording],
      )
      .inSingletonScope();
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

/** A container, or the one that a binding is being resolved in. */
export type Resolver = Pick<ResolutionContext, 'get'>;

export function editionIn(resolver: Resolver, game: GameName): Edition {
  const random = resolver.get(RandomGenerator);
  const wrap = (session: Session): Session => {
    const token = game === 'hangman' ? HangmanGame : Game;
    return checked(
      'game',
      resolver
        .get(Loans)
        .lend<Session, Session>(GameSession, session, () => resolver.get<Session>(token)),
    );
  };
  if (game === 'hangman')
    return new HangmanEdition(
      resolver.get(Config),
      resolver.get(WordList),
      random,
      resolver.get(Wording),
      wrap,
    );
  const kit = new SolverKit(resolver.get(Parts));
  return new MastermindEdition(kit, random, playersIn(resolver, kit), wrap);
}

export function solverIn(resolver: Resolver): RulesSolver {
  const kit = resolver.get(SolverKit);
  return new RulesSolver(kit, playersIn(resolver, kit).newCodebreaker);
}

function playersIn(resolver: Resolver, kit: SolverKit): ComputerPlayers {
  const withKit = <T>(player: Token<T>): T =>
    resolver.get(Loans).lend(SolverKit, kit, () => resolver.get(player));
  return {
    newCodemaker: () => checked('codemaker', withKit(Codemaker)),
    newCodebreaker: () => checked('codebreaker', withKit(Codebreaker)),
  };
}

function sessionIn(resolver: Resolver, game: GameName): GameSession {
  return (
    resolver.get(Loans).borrow(GameSession) ??
    new GameSession(editionIn(resolver, game), resolver.get(Store), resolver.get(Clock))
  );
}
