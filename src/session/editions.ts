import { isDeepStrictEqual } from 'node:util';
import type { Config } from '../config/config.js';
import { GAME_NAMES, type GameName } from '../config/games.js';
import { SetupError } from '../core/errors.js';
import { type Result, fail, ok } from '../core/result.js';
import { quoted, suggestion } from '../core/text.js';
import type { RandomGenerator } from '../parts/random-generator/random-generator.js';
import type { Wording } from '../wording/wording.js';
import type { Edition } from './edition.js';
import type { GameDefinition } from './game-definition.js';
import { editsOf } from './reload/changes.js';
import type { ConfigFile } from './reload/config-file.js';
import { describeLabel } from './rules/describe-label.js';
import { joinRules, namesSameRules, rulesInLanguage } from './rules/stored-rules.js';

/** Makes an edition from the parts of one container. With `random`, that generator goes on. */
export type EditionMaker = (game: GameName, random?: RandomGenerator) => Edition;

/** How to get editions. The composition root provides it. */
export interface EditionSource {
  readonly games: readonly GameDefinition[];
  /** The config that the program was started with, and its words. */
  readonly config: Config;
  readonly wording: Wording;
  /** With this, the config's edits are followed. */
  readonly file?: ConfigFile;
  /** Under the config of the start, with whatever is bound now. */
  asStarted(game: GameName): Edition;
  /** Builds a child container, with parts of its own for other rules. */
  load(config: Config): Promise<EditionMaker>;
  /** The config with the codes that only its Peg or Line plug-in can read. */
  withCodesRead(config: Config): Promise<Config>;
}

/** Gives an edition for any rules. Which rules to play is for `RulesInForce` to say. */
export class Editions {
  constructor(
    private readonly source: EditionSource,
    private readonly configured: () => Config,
  ) {}

  /** The rules of the config and the flags. */
  get config(): Config {
    return this.configured();
  }

  get wording(): Wording {
    return this.source.wording;
  }

  get games(): readonly GameDefinition[] {
    return this.source.games;
  }

  game(name: GameName): GameDefinition {
    const game = this.games.find((each) => each.name === name);
    if (game) return game;
    throw new SetupError(`Unknown game ${quoted(name)}: ${suggestion(name, GAME_NAMES)}`);
  }

  async open(name: GameName, config: Config): Promise<Edition> {
    if (this.isAsStarted(name, config)) return this.source.asStarted(name);
    return (await this.source.load(config))(name);
  }

  /** After an edit or a change of language. Under the same rules, a seed goes on where it was. */
  async successorOf(previous: Edition, config: Config): Promise<Edition> {
    const { name } = previous.game;
    if (this.isAsStarted(name, config)) return this.source.asStarted(name);
    const generatorOf = ({ implementations }: Config): unknown => implementations.randomGenerator;
    const make = await this.source.load(config);
    const edition = make(name);
    const goesOn =
      edition.label() === previous.label() &&
      isDeepStrictEqual(generatorOf(config), generatorOf(previous.config));
    return goesOn ? make(name, previous.random) : edition;
  }

  /**
   * Opens the rules of a stored round, with the plug-ins of this config and without any file that
   * is gone. If the round has a `label`, they must be the rules that it names.
   */
  async reopen(
    name: GameName,
    stored: Config,
    label: string | undefined,
    warn: (warning: string) => void = () => {},
  ): Promise<Result<Edition>> {
    const { wording } = this;
    const game = this.game(name);
    const joined = joinRules(stored, this.config, game);
    if (!joined.ok)
      return fail(wording.say('needsPlugIn', { name: joined.error, source: this.config.source }));
    const { config = joined.value, warning } =
      game.withoutMissingFiles?.(joined.value, wording) ?? {};
    const edition = await this.open(name, config);
    const labels = [edition.label(), edition.label({ kind: 'challenge' })];
    if (warning) warn(warning);
    else if (label !== undefined && !labels.some((each) => namesSameRules(each, label, config)))
      return fail(wording.say('otherRulesNow', { rules: describeLabel(label, game, wording) }));
    return ok(edition);
  }

  /** Such rules use the first container, and so whatever a test has rebound there. */
  private isAsStarted(name: GameName, config: Config): boolean {
    const { config: first, games } = this.source;
    const inWords = (each: Config): Config => rulesInLanguage(this.game(name), each, each.language);
    const isSame = (): boolean =>
      editsOf(name, inWords(first), inWords(config), games).length === 0;
    return config === first || (this.config === first && isSame());
  }
}

/** Why these players cannot play this game, so that it is said before the first prompt. */
export function refusalOf(edition: Edition): string | undefined {
  const { config, wording, players } = edition;
  if (players.maker === 'adversary' && config.showSecret)
    return wording.say('adversaryHasNoSecret', { setting: '--show-secret / showSecret' });
  return edition.refusal();
}
