import { basename } from 'node:path';
import { inject, injectable } from 'inversify';
import type { Config } from '../../config/config.js';
import { Language } from '../../config/language.js';
import type { GameName } from '../../store/recorder.js';
import { RESUMED_RULES } from '../choice.js';
import { GameLauncher, type Launch } from '../launcher.js';
import { OwnRules } from '../rules/own-rules.js';
import { rulesInLanguage } from '../rules/stored-rules.js';
import type { GameView } from '../view.js';
import { type Change, changesBetween, concerns, describeChange } from './changes.js';
import { ConfigFollower } from './config-follower.js';

export interface Update {
  /** The session to go on in, if the rules are other than they were. */
  readonly launch?: Launch;
  /** What to tell the player about the edit. */
  readonly news?: string;
}

/** Decides what an edit of the config means for a session, and words it. */
@injectable()
export class RuleUpdates {
  /** For each session, the latest config that it has been brought up to date with. */
  private readonly checked = new WeakMap<Launch, Config>();
  /** The config that a match was last said to hold back. */
  private heldBack?: Config;

  constructor(
    @inject(ConfigFollower) private readonly follower: ConfigFollower,
    @inject(OwnRules) private readonly own: OwnRules,
    @inject(GameLauncher) private readonly launcher: GameLauncher,
    @inject(Language) private readonly language: Language,
  ) {}

  async beforeRound(shown: Launch): Promise<Update> {
    await this.follower.look(shown.name);
    const { config, wording } = this.own.current;
    const edits = this.editsSince(shown, shown.name);
    if (edits.length === 0) return this.followLanguage(shown);
    const view = shown.game.view();
    if (!view.actions.includes('new')) return {};
    if (isInMatch(view)) {
      const isNew = this.heldBack !== config;
      this.heldBack = config;
      return isNew
        ? { news: wording.say('editAfterMatch', { file: basename(config.source) }) }
        : {};
    }
    this.checked.set(shown, config);
    // The rules that came with a resumed round or a challenge are not a choice of the player's.
    const { preset, ...choice } = shown.choice;
    const launch = await this.launcher.create(shown.name, {
      ...choice,
      preset: preset === RESUMED_RULES ? undefined : preset,
      daily: undefined,
      puzzle: view.puzzle,
    });
    if (!launch.ok) return { news: this.refusal(launch.error) };
    const news = this.describe(edits, launch.value);
    return this.playAlike(shown, launch.value) ? { news } : { launch: launch.value, news };
  }

  /** For a session that the player has asked for. A round that brings its rules takes no edit. */
  newsOnSwitch(from: Launch, to: Launch): string | undefined {
    if (to.first.type === 'resume' || to.first.type === 'open') return undefined;
    const edits = this.editsSince(from, to.name);
    return edits.length > 0 ? this.describe(edits, to) : undefined;
  }

  /** Only for a round that nobody has touched, and whose secret the computer has just drawn. */
  isInOldLanguage(launch: Launch): boolean {
    if (launch.first.type !== 'new' || !this.hasOtherLanguage(launch)) return false;
    const view = launch.game.view();
    const isUntouched = view.phase === 'guess' && !view.begun && !view.saved;
    return isUntouched && view.seats.maker !== 'human' && !view.daily && !isInMatch(view);
  }

  refusal(reason: string): string {
    return this.own.current.wording.say('editNotUsed', { reason });
  }

  takeWarnings(): string[] {
    return this.follower.takeWarnings();
  }

  /** For a game whose words follow the language. */
  private hasOtherLanguage({ name, language }: Launch): boolean {
    return language !== this.language.current && !!this.own.current.game(name).inLanguage;
  }

  private async followLanguage(shown: Launch): Promise<Update> {
    const { name, game, choice } = shown;
    if (!this.hasOtherLanguage(shown) || !game.view().actions.includes('new')) return {};
    const launch = await this.launcher.create(name, { ...choice, daily: undefined });
    return launch.ok ? { launch: launch.value } : { news: launch.error };
  }

  /** A change of `save` has a warning of its own. */
  private editsSince(launch: Launch, game: GameName): Change[] {
    const before = this.checked.get(launch) ?? launch.ownConfig;
    const { config } = this.own.current;
    if (before === config) return [];
    return this.changesFor(game, before, config).filter(({ key }) => key !== 'save');
  }

  /** A session follows the language as it is, so it need not start again for that. */
  private playAlike(old: Launch, next: Launch): boolean {
    const game = this.own.current.game(next.name);
    const rulesOf = ({ config }: Launch): Config => rulesInLanguage(game, config, config.language);
    return this.changesFor(next.name, rulesOf(old), rulesOf(next)).every(
      ({ key }) => key === 'language' || key === 'save',
    );
  }

  private changesFor(game: GameName, before: Config, after: Config): Change[] {
    const { current } = this.own;
    return changesBetween(before, after).filter((change) =>
      concerns(change, current.game(game), current.games),
    );
  }

  private describe(edits: readonly Change[], launch: Launch): string {
    const { config, wording } = this.own.current;
    const chosen = changesBetween(config, launch.config).map(({ key }) => key);
    const kept = edits.map(({ key }) => key).filter((key) => chosen.includes(key));
    const changes = edits.map(describeChange).join(', ');
    const news = wording.say('editUsed', { file: basename(config.source), changes });
    if (kept.length === 0) return news;
    return `${news} ${wording.say('editUnderChoice', { keys: wording.list(kept, 'and') })}`;
  }
}

/** Whether a new round would carry a match's score on. */
function isInMatch({ match, ending, actions, number, begun }: GameView): boolean {
  if (!match) return false;
  return ending ? actions.includes('endMatch') : number > 1 || begun;
}
