import { basename } from 'node:path';
import { isDeepStrictEqual } from 'node:util';
import type { Config } from '../config/config.js';
import type { Language } from '../config/language.js';
import { USUAL_SEATS } from '../config/players.js';
import { plugInsOf } from '../config/slots.js';
import { describeError } from '../core/describe-error.js';
import { SetupError, orThrow } from '../core/errors.js';
import { type Result, fail, ok } from '../core/result.js';
import { quoted, suggestion } from '../core/text.js';
import type { RandomGenerator } from '../parts/random-generator/random-generator.js';
import { GAME_NAMES, type GameName } from '../store/recorder.js';
import type { PhraseKey } from '../wording/keys.js';
import type { Values, Wording } from '../wording/wording.js';
import type { Edition } from './edition.js';
import type { GameDefinition } from './game-definition.js';
import { type Change, changesBetween, concerns } from './reload/changes.js';
import type { ConfigFile } from './reload/config-file.js';
import { FileSnapshot } from './reload/file-snapshot.js';
import { describeLabel } from './rules/describe-label.js';
import { joinRules, namesSameRules, settingsToSave } from './rules/stored-rules.js';

/** How to get editions. The composition root provides it. */
export interface EditionSource {
  readonly games: readonly GameDefinition[];
  /** The config that the program was started with, and its words. */
  readonly config: Config;
  readonly wording: Wording;
  /** With this, the config's edits are followed. */
  readonly file?: ConfigFile;
  /** Under that config, with whatever is bound now. */
  configured(game: GameName): Edition;
  /** Under other rules, in a child container. With `random`, that generator goes on. */
  load(game: GameName, config: Config, random?: RandomGenerator): Promise<Edition>;
}

/** Gives an edition for any rules, and keeps the configured rules up to date with their file. */
export class Editions {
  private configured: Config;
  /** What the file gave when it was last looked at. */
  private seen?: Result<Config>;
  private refused?: Result<Config>;
  private readonly plugIns = new FileSnapshot();
  private readonly warnings: string[] = [];

  constructor(
    private readonly source: EditionSource,
    private readonly language: Language,
  ) {
    this.configured = source.config;
    this.seen = source.file?.first;
    if (source.file) this.notePlugIns(source.config);
  }

  /** The rules of the config and the flags: those of the start, until an edit replaces them. */
  get config(): Config {
    return this.configured;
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

  isConfigured(name: GameName, config: Config): boolean {
    const stored = (each: Config): string => JSON.stringify(settingsToSave(each, this.game(name)));
    return config === this.config || stored(config) === stored(this.config);
  }

  async open(name: GameName, config: Config): Promise<Edition> {
    const isAsStarted = this.config === this.source.config && this.isConfigured(name, config);
    return isAsStarted ? this.source.configured(name) : this.source.load(name, config);
  }

  /** After an edit or a change of language. Under the same rules, secrets go on where they were. */
  async successorOf(previous: Edition, config: Config): Promise<Edition> {
    const { name } = previous.game;
    const generatorOf = ({ implementations }: Config): unknown => implementations.randomGenerator;
    let edition = await this.open(name, config);
    if (
      edition.label() === previous.label() &&
      isDeepStrictEqual(generatorOf(config), generatorOf(previous.config))
    )
      edition = await this.source.load(name, config, previous.random);
    edition.continueFrom?.(previous);
    return edition;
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
      return fail(wording.say('otherRulesNow', { rules: describeLabel(label, wording) }));
    return ok(edition);
  }

  /** Before a new round of this game. After a broken edit the last good rules stay. */
  async lookForEdits(game: GameName): Promise<void> {
    for (const plugIn of this.plugIns.takeChanged())
      this.warn('plugInNeedsRestart', { file: basename(plugIn) });
    const latest = this.source.file?.latest();
    if (!latest || latest === this.seen) return;
    try {
      await this.adopt(orThrow(latest), game);
      this.seen = latest;
    } catch (error) {
      // Rules that load but do not play are tried again, since a list or a plug-in may be mended.
      if (latest !== this.refused) this.warn('editNotUsed', { reason: describeError(error) });
      this.refused = latest;
    }
  }

  /** The edits that matter to this game. A change of `save` has a warning of its own. */
  editsSince(before: Config, name: GameName): Change[] {
    if (before === this.config) return [];
    return changesBetween(before, this.config).filter(
      (change) => change.key !== 'save' && concerns(change, this.game(name), this.games),
    );
  }

  /** Each warning is given once. */
  takeWarnings(): string[] {
    return this.warnings.splice(0);
  }

  private async adopt(config: Config, game: GameName): Promise<void> {
    const before = this.config;
    this.notePlugIns(config);
    const edition = await this.source.load(game, config);
    // With no new edition to give the config's warnings, an edit that does nothing would pass in silence.
    if (changesBetween(before, edition.config).length === 0)
      return void this.warnings.push(...(config.warnings ?? []));
    const refusal = refusalOf(edition, false);
    if (refusal) throw new SetupError(refusal);
    this.configured = edition.config;
    this.language.configure(config.language);
    if (config.save !== before.save) this.warn('keyNeedsRestart', { key: 'save' });
  }

  private notePlugIns(config: Config): void {
    for (const file of plugInsOf(config)) this.plugIns.add(file);
  }

  private warn(key: PhraseKey, values: Values): void {
    this.warnings.push(this.wording.say(key, values));
  }
}

/** Why these players cannot play this game, so that it is said before the first prompt. */
export function refusalOf(edition: Edition, isDaily: boolean): string | undefined {
  const { config, wording } = edition;
  const { maker, breaker } = edition.players;
  if (maker === 'adversary' && (isDaily || config.showSecret))
    return wording.say('adversaryHasNoSecret', {
      setting: isDaily ? '--daily' : '--show-secret / showSecret',
    });
  if (isDaily && (maker !== USUAL_SEATS.maker || breaker !== USUAL_SEATS.breaker))
    return wording.say('dailySeats');
  return edition.refusal();
}
