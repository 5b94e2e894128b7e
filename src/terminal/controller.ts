import { inject, injectable, multiInject } from 'inversify';
import { fail, type Result } from '../core/result.js';
import { type Action, ACTIONS, DONE } from '../session/actions.js';
import { ActiveSession } from '../session/active-session.js';
import type { Launch } from '../session/launcher.js';
import type { Share } from '../session/opening.js';
import { describeStanding } from '../session/standing.js';
import type { GameView } from '../session/view.js';
import { CommandName, sayFarewell } from './farewell.js';
import { Presenter, type Scene } from './presenter.js';
import { Screen } from './screen.js';

/** Sends actions to the active session, and shows their results. The dialogue and the menu share one. */
@injectable()
export class Controller {
  scene!: Scene;
  private readonly warningsShown = new WeakMap<Launch['game'], number>();
  /** Printed again on exit, because the alternate screen is cleared then. */
  private readonly shares: string[] = [];

  constructor(
    @inject(Screen) private readonly screen: Screen,
    @inject(ActiveSession) private readonly session: ActiveSession,
    @multiInject(Presenter) private readonly presenters: readonly Presenter[],
    @inject(CommandName) private readonly commandName: string,
  ) {}

  /** Starts the first round, and shows the instructions. */
  async start(launch: Launch, notices: readonly string[]): Promise<Result<string>> {
    this.session.main = launch;
    this.scene = this.newScene();
    this.screen.open();
    const result = await this.whileOpening(launch, this.session.act(launch.first));
    this.refresh();
    this.showInstructions(notices);
    return this.showResult(result);
  }

  async act(action: Action): Promise<Result<string>> {
    const { game } = this.session.shown;
    // Making a puzzle takes long on a large board.
    const isSlow = ACTIONS[action.type].slow || (action.type === 'new' && game.view().puzzle);
    const done = this.session.act(action);
    const result = await (isSlow ? this.waitFor(done) : done);
    if (action.type === 'share' && result.ok && this.screen.hasBoard)
      this.shares.push(result.value);
    if (game !== this.session.shown.game) {
      this.scene = this.newScene();
      if (action.type === 'new' && !this.screen.hasBoard)
        this.screen.say('', ...this.scene.presenter.rules(this.scene.view));
    }
    this.showResult(result);
    const grid = this.scene.view.ending?.share;
    if (action.type === 'share' && result.ok && grid)
      this.screen.say(this.screen.hasBoard ? grid.symbols : grid.words);
    if (action.type === 'back' && result.ok && !this.screen.hasBoard)
      this.screen.say(...this.scene.presenter.recap(this.scene.view));
    return result;
  }

  async switchTo(launched: Result<Launch | undefined>): Promise<Result<string>> {
    const { session, screen } = this;
    const { wording } = this.scene;
    if (!launched.ok || !launched.value)
      return launched.ok ? fail(wording.say('nothingToResume')) : launched;
    const { main } = session;
    const old = main.game.view();
    const dealt = await this.whileOpening(launched.value, session.switchTo(launched.value));
    if (!dealt.ok) return dealt;
    this.scene = this.newScene();
    const { view, presenter } = this.scene;
    if (session.main !== main && old.saved && !(old.daily && old.daily === view.daily))
      screen.say(wording.say('roundPutAway'));
    if (!screen.hasBoard && !view.playedOn) screen.say('', ...presenter.rules(view));
    return this.showResult(dealt);
  }

  async followLanguage(): Promise<Result<string>> {
    return this.session.isInOldLanguage ? this.act({ type: 'new' }) : DONE;
  }

  /** Brings the scene up to date with the session. */
  refresh(): GameView {
    const view = this.session.view();
    this.scene = { ...this.scene, view };
    return view;
  }

  showFarewell(): void {
    const { screen, scene } = this;
    if (scene.view.round > 0) screen.say(...sayFarewell(scene, this.commandName));
    for (const share of this.shares) screen.say('', share);
  }

  /** A puzzle takes long to make on a large board. */
  private whileOpening(launch: Launch, done: Promise<Result<string>>): Promise<Result<string>> {
    return launch.isTemporary ? this.waitFor(done) : done;
  }

  /** Shows progress meanwhile, and lets the player stop the work. */
  private async waitFor(done: Promise<Result<string>>): Promise<Result<string>> {
    const { session } = this;
    const progress = (): number | undefined => session.shown.game.view().progress;
    await this.screen.wait(this.scene, { done, progress, stop: () => void session.stop() });
    return done;
  }

  private newScene(): Scene {
    const view = this.session.view();
    const { wording } = this.session.shown;
    const presenter = this.presenters.find(({ game }) => game === view.game)!;
    presenter.composer?.reset();
    return { view, presenter, wording };
  }

  private showInstructions(notices: readonly string[]): void {
    const { screen } = this;
    const { view, presenter, wording } = this.scene;
    // On a small board, a greeting would cover the rows that a puzzle gives.
    if (screen.hasBoard && view.puzzle) return;
    if (screen.hasBoard)
      return screen.say(
        ...notices,
        [presenter.welcome(view), ...presenter.opening(view)].join(' '),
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
    const view = this.refresh();
    const { game } = this.session.shown;
    view.warnings.slice(this.warningsShown.get(game)).forEach((warning) => screen.warn(warning));
    this.warningsShown.set(game, view.warnings.length);
    if (!result.ok) return result;
    if (view.events.includes('dealt') && view.round > 1) screen.say('');
    if (result.value) screen.say(result.value);
    if (screen.hasBoard) screen.say(...(this.scene.presenter.composer?.follow(view) ?? []));
    if (view.events.includes('dealt') && view.firstTry)
      this.showShare(view.firstTry, this.scene.wording.say('firstTryWas'));
    for (const event of view.events) {
      if (event === 'dealt') screen.say(...this.describeSeats());
      screen.say(...this.scene.presenter.tell(event, view, screen.hasBoard));
    }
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
    if (share) this.showShare(share);
  }

  private showShare({ symbols, words }: Share, ...heading: string[]): void {
    const { screen } = this;
    if (!screen.hasBoard) return screen.say('', ...heading, words, '');
    if (!this.shares.includes(symbols)) this.shares.push(symbols);
    screen.say(this.scene.wording.say('shareOnLeaving'));
  }
}
