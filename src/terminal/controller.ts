import { type Result, fail, ok } from '../core/result.js';
import { ACTIONS, type Action, DONE } from '../session/actions.js';
import type { App } from '../session/app.js';
import { hasScore } from '../session/leaving.js';
import type { Share } from '../session/opening.js';
import { describeStanding, isUnpaired } from '../session/standing.js';
import { sayFarewell } from './farewell.js';
import type { Launch } from './launch.js';
import type { Scene } from './presenter.js';
import { sceneOf } from './presenters.js';
import type { Screen } from './screen.js';

/** Sends actions to the app, and shows their results. The dialogue and the menu share one. */
export class Controller {
  private shown?: { readonly scene: Scene; readonly sessionId: number };
  private readonly warningsShown = new Set<string>();
  /** Printed again on exit, because the alternate screen is cleared then. */
  private readonly shares: string[] = [];
  /** The same, but only for the round that is shown. */
  private invitation?: string;

  constructor(
    private readonly screen: Screen,
    private readonly app: App,
    readonly launch: Launch,
  ) {}

  get scene(): Scene {
    return this.shown?.scene ?? this.refresh();
  }

  /** Waits for the first round, and shows the instructions. */
  async start(
    starting: Promise<Result<string>>,
    notices: readonly string[],
  ): Promise<Result<string>> {
    this.screen.open();
    const result = await this.waitFor(starting);
    this.refresh();
    this.showInstructions(notices);
    return this.showResult(result);
  }

  async act(action: Action): Promise<Result<string>> {
    const { app, screen } = this;
    const { sessionId } = app;
    // Making a puzzle takes long on a large board.
    const isSlow = ACTIONS[action.type].slow || (action.type === 'new' && this.scene.view.puzzle);
    const done = app.act(action);
    const result = await (isSlow ? this.waitFor(done) : done);
    if (action.type === 'share' && result.ok && screen.hasBoard) this.invitation = result.value;
    if (action.type === 'back') this.invitation = undefined;
    if (action.type !== 'back' && action.type !== 'quit' && sessionId !== app.sessionId)
      this.showRules();
    this.showResult(result);
    const grid = this.scene.view.ending?.share;
    if (action.type === 'share' && result.ok && grid)
      screen.say(screen.hasBoard ? grid.symbols : grid.words);
    if (action.type === 'back' && result.ok && !screen.hasBoard)
      screen.say(...this.scene.presenter.recap(this.scene.view));
    return result;
  }

  /** `open` starts other rules. It gives `undefined` if there was no round to resume. */
  async switchTo(open: () => Promise<Result<string | undefined>>): Promise<Result<string>> {
    const { app, screen } = this;
    const old = app.paused ?? this.scene.view;
    const opened = await this.waitFor(open());
    if (!opened.ok) return opened;
    if (opened.value === undefined) return fail(app.wording.say('nothingToResume'));
    const { view, wording } = this.refresh();
    const waits = old.daily ? old.daily !== view.daily : old.begun || hasScore(old);
    if (!app.paused && old.saved && waits) screen.say(wording.say('roundPutAway'));
    if (!view.playedOn) this.showRules();
    return this.showResult(ok(opened.value));
  }

  async followLanguage(): Promise<Result<string>> {
    const dealt = await this.app.followLanguage();
    if (dealt) this.showRules();
    return dealt ? this.showResult(dealt) : DONE;
  }

  /** Brings the scene up to date with the app. */
  refresh(): Scene {
    const { app, shown } = this;
    const { sessionId } = app;
    const scene =
      shown?.sessionId === sessionId ? { ...shown.scene, view: app.view() } : sceneOf(app);
    if (!scene.view.ending || scene.view.events.includes('ended')) scene.finish = undefined;
    this.shown = { scene, sessionId };
    return scene;
  }

  /** Has the figures of an ended round worked out, and does not wait for them. */
  showFinishWhenReady(): void {
    const { scene, screen } = this;
    if (!screen.hasBoard || !scene.view.ending || scene.finish) return;
    void this.app.finish().then((finish) => {
      scene.finish = finish;
      if (finish) screen.update();
    });
  }

  showFarewell(): void {
    const { screen, scene } = this;
    if (scene.view.round > 0) screen.say(...sayFarewell(scene, this.launch));
    for (const share of [...this.shares, this.invitation]) if (share) screen.say('', share);
  }

  /** Shows progress meanwhile, and lets the player stop the work. */
  private async waitFor<T>(done: Promise<T>): Promise<T> {
    const { app } = this;
    await this.screen.wait(this.scene, {
      done,
      progress: () => app.view().progress,
      stop: () => app.stop(),
    });
    return done;
  }

  /** A board shows them itself. */
  private showRules(): void {
    const { view, presenter } = this.refresh();
    if (!this.screen.hasBoard) this.screen.say('', ...presenter.rules(view));
  }

  private showInstructions(notices: readonly string[]): void {
    const { screen } = this;
    const { view, presenter, wording } = this.scene;
    // On a small board, a greeting would cover the rows that a puzzle gives.
    if (screen.hasBoard && view.puzzle) return;
    if (screen.hasBoard)
      return screen.say(
        ...(view.ending ? [] : [[presenter.welcome(view), ...presenter.opening(view)].join(' ')]),
        ...notices,
      );
    screen.say(presenter.welcome(view), wording.say('rulesFrom', { source: view.source }));
    screen.say(
      '',
      ...presenter.rules(view),
      wording.say('typeHelp'),
      '',
      ...notices,
      ...presenter.opening(view),
    );
  }

  private showResult(result: Result<string>): Result<string> {
    const { screen } = this;
    const { view } = this.refresh();
    for (const warning of view.warnings) {
      if (!this.warningsShown.has(warning)) screen.warn(warning);
      this.warningsShown.add(warning);
    }
    if (!result.ok) return result;
    if (view.events.includes('dealt')) this.invitation = undefined;
    if (view.events.includes('dealt') && view.round > 1) screen.say('');
    if (result.value) screen.say(result.value);
    if (screen.hasBoard) screen.say(...(this.scene.presenter.composer?.follow(view) ?? []));
    if (view.events.includes('dealt') && view.firstTry)
      this.showShare(view.firstTry, this.scene.wording.say('firstTryWas'));
    for (const event of view.events) {
      if (event === 'dealt') screen.say(...this.describeSeats());
      screen.say(...this.scene.presenter.tell(event, view, screen.hasBoard));
    }
    const meaning =
      view.events.includes('ended') || view.events.includes('revealed')
        ? view.ending?.meaning
        : undefined;
    if (meaning) screen.say(meaning);
    if (view.events.includes('ended')) this.closeRound();
    return result;
  }

  /** Who does what, unless it is the usual. */
  private describeSeats(): string[] {
    const { view, presenter, wording } = this.scene;
    const { seats, names, match } = view;
    if (!match && seats.maker === 'computer' && seats.breaker === 'human') return [];
    const maker =
      seats.maker === 'adversary' ? wording.say('asAdversary', { name: names.maker }) : names.maker;
    const isResumed = match && view.round === 1 && view.number > 1 && !this.screen.hasBoard;
    return [
      ...(isResumed ? [describeStanding(view, wording).join(' · ')] : []),
      presenter.seats(maker, names.breaker),
    ];
  }

  private closeRound(): void {
    const { screen } = this;
    const { view, wording } = this.scene;
    const share = view.ending?.share;
    if (view.match) screen.say(wording.say('matchScore', { standing: view.standing }));
    if (isUnpaired(view) && !view.isPractice) screen.say(wording.say('roundNeedsPair'));
    if (share) this.showShare(share);
  }

  private showShare({ symbols, words }: Share, ...heading: string[]): void {
    const { screen } = this;
    if (!screen.hasBoard) return screen.say('', ...heading, words, '');
    if (!this.shares.includes(symbols)) this.shares.push(symbols);
    if (heading.length > 0) screen.say(this.scene.wording.say('shareOnLeaving'));
  }
}
