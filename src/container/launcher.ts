import { existsSync } from 'node:fs';
import type { Container } from 'inversify';
import { applyChoice, optionsOf, presetRequest } from '../config/choice.js';
import { type Config, isPlugIn } from '../config/config.js';
import { PRESETS } from '../config/files.js';
import { type ConfigRequest, loadConfig, restoreConfig } from '../config/load.js';
import { joinRules } from '../config/saved-rules.js';
import { Clock, localDate } from '../core/clock.js';
import { SetupError, orThrow } from '../core/errors.js';
import { RandomGenerator } from '../core/random.js';
import { type Result, fail, ok } from '../core/result.js';
import { DailyGenerator } from '../game/daily.js';
import type { Choice, GameFactory } from '../game/factory.js';
import { Game, type GameName, HangmanGame, type View } from '../game/game.js';
import { HangmanDealer } from '../game/hangman/dealer.js';
import { MastermindDealer } from '../game/mastermind/dealer.js';
import { Setup } from '../game/setup.js';
import { NewerFormatError, type Save } from '../store/format.js';
import { Saves } from '../store/saves.js';
import { checkSeats } from './check-seats.js';
import { createContainer } from './create-container.js';
import { storeModule } from './store-module.js';

const PARTS = {
  mastermind: { game: Game, dealer: MastermindDealer },
  hangman: { game: HangmanGame, dealer: HangmanDealer },
};

/** Builds a container for each set of rules that is asked for. */
export class Launcher implements GameFactory {
  readonly config: Config;
  private readonly saves: Saves;

  constructor(
    private readonly request: ConfigRequest,
    private readonly dataFolder: string,
  ) {
    this.config = loadConfig(request);
    this.saves = new Saves(dataFolder);
  }

  presets(): ReturnType<GameFactory['presets']> {
    const presets = PRESETS.map((name) => ({
      name,
      options: optionsOf(loadConfig(presetRequest(name, this.config))),
    }));
    return [{ name: '', options: optionsOf(this.config) }, ...presets];
  }

  create(game: GameName, choice: Choice): Promise<Result<Game<View>>> {
    return refusing(async () => {
      const config = forGame(applyChoice(choice, this.request, this.config), game);
      const container = await this.containerFor(config);
      const refusal = checkSeats(container, config, game, choice.daily ?? false);
      if (refusal) throw new SetupError(refusal);
      if (choice.daily) {
        const date = localDate(container.get(Clock)());
        const generator = new DailyGenerator(date, container.get(Setup).labels[game]);
        container.rebind(RandomGenerator).toConstantValue(generator);
      }
      return container.get<Game<View>>(PARTS[game].game);
    });
  }

  canResume(game: GameName): boolean {
    return this.config.save && this.saves.waiting(game).length > 0;
  }

  resume(game: GameName, warn: (warning: string) => void): Promise<Result<Game<View> | undefined>> {
    return refusing(async () => {
      for (;;) {
        const found = this.saves.latest(game, warn);
        if (!found) return undefined;
        const container = await this.restore(found.save, warn);
        if (!container) {
          warn(this.saves.setAside(found.file));
          if (existsSync(found.file)) return undefined;
        } else if (!this.config.save || this.saves.claim(found)) {
          return container.get<Game<View>>(PARTS[game].game);
        }
      }
    });
  }

  /** `undefined` if the save's rules or moves make no sense. */
  private async restore(
    save: Save,
    warn: (warning: string) => void,
  ): Promise<Container | undefined> {
    const saved = await refusing(() =>
      Promise.resolve(restoreConfig(save.settings, 'the saved round')),
    );
    if (!saved.ok) return undefined;
    let config = orThrow(joinRules(saved.value, this.config));
    if (config.hangman.words && !existsSync(config.hangman.words)) {
      warn(`${config.hangman.words} is gone, so hints and later rounds use the built-in words.`);
      config = { ...config, hangman: { ...config.hangman, words: undefined } };
    }
    const container = await this.containerFor(config);
    const replayed = await container
      .get<MastermindDealer | HangmanDealer>(PARTS[save.game].dealer)
      .deal(save, save);
    if (!replayed.ok && hasPlugIns(config)) {
      throw new SetupError(
        `The unfinished round is kept, but its plug-ins now refuse it: ${replayed.error}`,
      );
    }
    const setup = container.get(Setup);
    container.rebind(Setup).toConstantValue({ ...setup, resume: save });
    return replayed.ok ? container : undefined;
  }

  private async containerFor(config: Config): Promise<Container> {
    const container = await createContainer(config);
    if (config.save) container.load(storeModule(config, this.dataFolder, this.saves));
    return container;
  }
}

function hasPlugIns({ implementations }: Config): boolean {
  return Object.values(implementations).some(({ use }) => isPlugIn(use));
}

/** The players of config.yaml serve both games, but Hangman has no adversary. */
function forGame(config: Config, game: GameName): Config {
  if (game === 'mastermind' || config.players.maker !== 'adversary') return config;
  return { ...config, players: { ...config.players, maker: 'computer' } };
}

async function refusing<T>(work: () => Promise<T>): Promise<Result<T>> {
  try {
    return ok(await work());
  } catch (error) {
    if (error instanceof SetupError || error instanceof NewerFormatError)
      return fail(error.message);
    throw error;
  }
}
