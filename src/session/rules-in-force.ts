import { basename } from 'node:path';
import type { Config } from '../config/config.js';
import type { GameName } from '../config/games.js';
import type { Language } from '../config/language.js';
import { describeError } from '../core/describe-error.js';
import { orThrow } from '../core/errors.js';
import { type Result, fail, ok } from '../core/result.js';
import { StoppedError } from '../core/task-runner.js';
import { joinLines } from '../core/text.js';
import type { Choice } from './choice.js';
import type { Deal, Dealer, Edition } from './edition.js';
import { type EditionSource, Editions, refusalOf } from './editions.js';
import {
  type Change,
  changesBetween,
  describeChanges,
  describeEdits,
  editsOf,
  ruleChanges,
} from './reload/changes.js';
import { SettingsForms } from './rules/settings-form.js';

/** An edition for the next round. Nothing changes until it is adopted. */
export interface Proposal {
  readonly edition: Edition;
  /** Makes its rules those in force, and gives the news for the player, which is often empty. */
  readonly adopt: () => string;
}

/** The player's own rules for one game, and what they were made from. */
interface OwnRules {
  readonly config: Config;
  readonly choice: Choice;
  readonly language: string;
  readonly edition: Edition;
}

type Work<T> = (proposal: Proposal) => Promise<Result<T>>;

/**
 * Says which rules the next round has, and what the player must be told about them.
 *
 * The player's own rules are the config, with the flags and the menu's choices on top. A resumed
 * round or a challenge brings other rules, but never changes these, so they return after it.
 */
export class RulesInForce implements Dealer {
  readonly editions: Editions;
  readonly forms: SettingsForms;
  /** The last reading of the config's file that could be played, and the config that it gave. */
  private lastGood: { readonly reading?: Result<Config>; readonly config: Config };
  private readonly own = new Map<GameName, OwnRules>();
  /** What was last said about a reading of the file, so that it is not said before every round. */
  private readonly told = new WeakMap<Result<Config>, string>();

  constructor(
    private readonly source: EditionSource,
    private readonly language: Language,
  ) {
    this.lastGood = { reading: source.file?.first, config: source.config };
    this.editions = new Editions(source, () => this.lastGood.config);
    this.forms = new SettingsForms(this.editions, language);
  }

  /** What the player last chose for this game in the menu. */
  choiceFor(game: GameName): Choice {
    return this.own.get(game)?.choice ?? {};
  }

  /** Whether the words of this edition are not those of the language in force. */
  isInOldLanguage({ game }: Edition): boolean {
    const own = this.own.get(game.name);
    return game.inLanguage !== undefined && !!own && own.language !== this.language.current;
  }

  /** Gives `work` the rules of a choice from the menu. `played` is the edition that is left. */
  choose<T>(
    game: GameName,
    choice: Choice,
    played: Edition | undefined,
    work: Work<T>,
  ): Promise<Result<T>> {
    return this.withOwnRules(game, choice, played, work, (config) =>
      this.editions.open(game, config),
    );
  }

  async dealNext(played: Edition, isInMatch: boolean, deal: Deal): Promise<Result<string>> {
    const game = played.game.name;
    const work: Work<string> = async ({ edition, adopt }) => {
      const dealt = await deal(edition);
      return dealt.ok ? ok(joinLines(dealt.value, adopt())) : dealt;
    };
    if (isInMatch) return work(await this.proposeForMatch(played));
    const before = this.own.get(game)?.edition ?? played;
    return this.withOwnRules(game, this.choiceFor(game), played, work, async (config, isSame) =>
      isSame ? before : this.editions.successorOf(before, config),
    );
  }

  /** Tries the config as it now stands in its file, and after a broken edit the last good one. */
  private async withOwnRules<T>(
    game: GameName,
    choice: Choice,
    played: Edition | undefined,
    work: Work<T>,
    open: (config: Config, isSame: boolean) => Promise<Edition>,
  ): Promise<Result<T>> {
    const attempt = async (config: Config, adoptFile: () => string): Promise<Result<T>> => {
      const language = this.language.currentUnder(config);
      const own = this.own.get(game);
      const edits = editsOf(game, own?.config ?? this.lastGood.config, config, this.source.games);
      const chosen = this.forms.configFor(game, choice, config, language);
      if (!chosen.ok) return chosen;
      const isTranslated = own?.language !== language && !!own?.edition.game.inLanguage;
      const edition = await open(chosen.value, !!own && edits.length === 0 && !isTranslated);
      const refusal = refusalOf(edition);
      if (refusal) return fail(refusal);
      const adopt = (): string => {
        const fileNews = adoptFile();
        const returned = played && this.describeReturn(played, edition);

        this.own.set(game, { config, choice, language, edition });
        return joinLines(describeEdits(edits, config, edition), returned, fileNews);
      };
      if (played?.game === edition.game) edition.bag.continueFrom(played.bag);
      return work({ edition, adopt });
    };

    const { reading: goodReading, config: goodConfig } = this.lastGood;
    const reading = this.source.file?.latest();
    if (!reading || reading === goodReading) return attempt(goodConfig, () => this.plugInNews());
    const edited = await orMistake(async () => {
      const config = await this.configOf(orThrow(reading));
      return attempt(config, () => this.adoptEdit(reading, config));
    });
    if (edited.ok) return edited;
    const news = this.editions.wording.say('editNotUsed', { reason: edited.error });
    return attempt(goodConfig, () => joinLines(this.once(reading, news), this.plugInNews()));
  }

  /** A match keeps its rules to its end. Only its words follow a change of language. */
  private async proposeForMatch(played: Edition): Promise<Proposal> {
    const { game, wording } = played;
    const { reading: goodReading, config } = this.lastGood;
    const translated = game.inLanguage?.(played.config, this.language.current, config);
    const edition =
      translated && changesBetween(played.config, translated).length > 0
        ? await this.editions.successorOf(played, translated)
        : played;

    const reading = this.source.file?.latest();
    const isHeldBack =
      reading &&
      reading !== goodReading &&
      (!reading.ok || editsOf(game.name, config, reading.value, this.source.games).length > 0);
    const news = wording.say('editAfterMatch', { file: basename(config.source) });
    return { edition, adopt: () => (isHeldBack ? this.once(reading, news) : '') };
  }

  /** An edit that changes no value, such as a new comment, gives the config that there was. */
  private async configOf(read: Config): Promise<Config> {
    const config = await this.source.withCodesRead(read);
    const before = this.lastGood.config;
    return changesBetween(before, config).length > 0 ? config : before;
  }

  private adoptEdit(reading: Result<Config>, config: Config): string {
    const before = this.lastGood.config;
    this.lastGood = { reading, config };
    this.language.configure(config.language);
    return joinLines(
      // A new edition would show the config's warnings, but this edit makes none.
      ...((config === before && orThrow(reading).warnings) || []),
      config.save !== before.save && this.editions.wording.say('keyNeedsRestart', { key: 'save' }),
      this.plugInNews(),
    );
  }

  /** What changes as the player's own rules take over from those that came with a round. */
  private describeReturn(played: Edition, next: Edition): string | undefined {
    const { game, wording } = next;
    const own = this.own.get(game.name);
    if (played.game.name !== game.name || played === own?.edition) return undefined;
    const differences = (config: Config): Change[] => ruleChanges(played.config, config, game);
    const ownConfig = own?.edition.config ?? this.lastGood.config;
    const brought = differences(ownConfig).map(({ key }) => key);
    const changes = differences(next.config).filter(({ key }) => brought.includes(key));
    if (changes.length === 0) return undefined;
    return wording.say('ownRulesBack', { changes: describeChanges(changes) });
  }

  private plugInNews(): string {
    const files = this.source.file?.takeEditedPlugIns() ?? [];
    const { wording } = this.editions;
    return joinLines(
      ...files.map((file) => wording.say('plugInNeedsRestart', { file: basename(file) })),
    );
  }

  private once(reading: Result<Config>, news: string): string {
    if (this.told.get(reading) === news) return '';
    this.told.set(reading, news);
    return news;
  }
}

/** An edit can name a plug-in that throws anything at all, and the game must still go on. */
async function orMistake<T>(work: () => Promise<Result<T>>): Promise<Result<T>> {
  try {
    return await work();
  } catch (error) {
    if (error instanceof StoppedError) throw error;
    return fail(describeError(error));
  }
}
