import { ContainerModule } from 'inversify';
import { PRESETS } from '../../config/keys.js';
import { bindFactory } from '../../core/token.js';
import type { GameDefinition } from '../../session/game-definition.js';
import { bindGame } from '../../session/module.js';
import { MASTERMIND_CHALLENGE } from './challenge.js';
import { MastermindDescriber } from './describer.js';
import { LabelSource } from './label.js';
import { MastermindRoundFactory } from './round-factory.js';
import { RoundEvents } from './round-feature.js';
import { RoundWithFeatures } from './round-with-features.js';
import { MASTERMIND_RULES, MastermindLabel } from './rules.js';
import { SavedMoves } from './saved-moves.js';
import { TableMaker } from './table.js';
import { Game } from './view.js';

const MASTERMIND: GameDefinition = {
  name: 'mastermind',
  rules: MASTERMIND_RULES,
  presets: PRESETS,
  challenge: MASTERMIND_CHALLENGE,
  summarise: ({ pegs, colours, guesses }, wording) =>
    `${pegs} × ${colours}, ${wording.say('guessCount', { count: Number(guesses) })}`,
  checkOptions: ({ pegs, colours, repeats }, wording) =>
    repeats !== true && Number(pegs) > Number(colours)
      ? wording.say('tooFewColours', { count: Number(pegs) })
      : undefined,
};

/** Makes the Round a game that a session can play, save and show. */
export const mastermindModule: ContainerModule = new ContainerModule(({ bind }) => {
  bindGame(bind, MASTERMIND, {
    session: Game,
    factory: MastermindRoundFactory,
    describer: MastermindDescriber,
  });
  bind(RoundWithFeatures).toSelf();
  bindFactory(bind, RoundWithFeatures);
  bind(RoundEvents)
    .toDynamicValue(() => [])
    .inRequestScope();
  bind(SavedMoves).toSelf();
  bind(TableMaker).toSelf().inRequestScope();
  bind(LabelSource).toSelf();
  bind(MastermindLabel).toSelf().inSingletonScope();
});
