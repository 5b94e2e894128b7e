import { isDeepStrictEqual } from 'node:util';
import { inject, injectable } from 'inversify';
import { orFailure } from '../core/errors.js';
import { type Result, ok } from '../core/result.js';
import type { Action } from './actions.js';
import { EarlierRounds } from './earlier-rounds.js';
import type { Launch } from './launcher.js';
import { RuleUpdates } from './reload/rule-updates.js';
import type { GameView } from './view.js';

/**
 * The session that a front end shows. That is the player's main one, unless a temporary one is
 * open: a puzzle, or a round from the history. The main session is then paused.
 */
@injectable()
export class ActiveSession {
  main!: Launch;
  private temporary?: Launch;
  /** A session that is dealing its first round, and is not shown yet. */
  private starting?: Launch;
  /** The round during which the player asked to set the next secret. */
  private ownSecretAfter?: { readonly launch: Launch; readonly round: number };

  constructor(
    @inject(RuleUpdates) private readonly updates: RuleUpdates,
    @inject(EarlierRounds) private readonly earlier: EarlierRounds,
  ) {}

  get shown(): Launch {
    return this.temporary ?? this.main;
  }

  /** The main session's view, while it is paused. */
  get paused(): GameView | undefined {
    return this.temporary && this.main.game.view();
  }

  /** Whether the round should be dealt again, because the language has changed before its first move. */
  get isInOldLanguage(): boolean {
    return this.updates.isInOldLanguage(this.shown);
  }

  view(): GameView {
    const view = this.earlier.addTo(this.shown);
    return this.temporary
      ? { ...view, actions: [...new Set([...view.actions, 'back' as const])] }
      : view;
  }

  async act(action: Action): Promise<Result<string>> {
    const { temporary, main } = this;
    // If the temporary session has its own `back`, which ends a retry, that comes first.
    if (temporary && action.type === 'back' && !temporary.game.view().actions.includes('back')) {
      await this.closeTemporary();
      return ok(main.game.view().ending ? '' : main.wording.say('roundGoesOn'));
    }
    if (action.type === 'quit') await this.closeTemporary();
    if (action.type === 'custom')
      this.ownSecretAfter = { launch: this.shown, round: this.view().round };
    // A session's first round is under rules that were only just read.
    if (action.type === 'new' && action !== this.shown.first) return this.nextRound();
    return this.shown.game.act(action);
  }

  async stop(): Promise<void> {
    await (this.starting ?? this.shown).game.act({ type: 'stop' });
  }

  /** The old session ends only once the new one has started its first round. */
  async switchTo(launch: Launch): Promise<Result<string>> {
    const started = await this.start(launch);
    if (!started.ok) return started;
    const news = this.updates.newsOnSwitch(this.shown, launch);
    await this.closeTemporary();
    await this.main.game.act({ type: launch.isTemporary ? 'stepAway' : 'quit' });
    if (launch.isTemporary) this.temporary = launch;
    else this.replaceMain(launch);
    return this.withNews(started, news);
  }

  /** After an edit of the config or a change of language, the round is dealt by a session under the new rules. */
  private async nextRound(): Promise<Result<string>> {
    const { shown, ownSecretAfter } = this;
    const { launch, news } = await this.updates.beforeRound(shown);
    if (launch && ownSecretAfter?.launch === shown && ownSecretAfter.round === this.view().round)
      await launch.game.act({ type: 'custom' });
    // Either way: this settles an unfinished round, and play goes on here if the new rules fail.
    const dealt = await shown.game.act({ type: 'new' });
    if (!launch) return this.withNews(dealt, news);
    if (isDeepStrictEqual(launch.config.players, shown.config.players))
      await launch.game.act({ type: 'carryOn', score: shown.game.view().score });
    const started = await orFailure(() => this.start(launch));
    // Only one of the two sessions may keep the match's save.
    await (started.ok ? shown : launch).game.act({ type: 'endMatch' });
    if (!started.ok) return this.withNews(dealt, this.updates.refusal(started.error));
    await shown.game.act({ type: 'quit' });
    if (this.temporary) this.temporary = launch;
    else this.replaceMain(launch);
    return this.withNews(dealt.ok ? dealt : started, news);
  }

  private async start(launch: Launch): Promise<Result<string>> {
    this.starting = launch;
    try {
      return await launch.game.act(launch.first);
    } finally {
      this.starting = undefined;
    }
  }

  private replaceMain(launch: Launch): void {
    const { earlier, main } = this;
    earlier.keep(earlier.addTo(main));
    this.main = launch;
  }

  private withNews(result: Result<string>, news: string | undefined): Result<string> {
    if (!result.ok) return result;
    return ok([result.value, news, ...this.updates.takeWarnings()].filter(Boolean).join('\n'));
  }

  private async closeTemporary(): Promise<void> {
    if (!this.temporary) return;
    await this.temporary.game.act({ type: 'quit' });
    this.temporary = undefined;
    await this.main.game.act({ type: 'arrive' });
  }
}
