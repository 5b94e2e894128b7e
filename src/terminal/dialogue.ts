import { inject, injectable, multiInject } from 'inversify';
import { fail, type Result } from '../core/result.js';
import type { CodeInput } from '../parts/code.js';
import { type Action, ACTIONS, DONE } from '../session/actions.js';
import { ActiveSession } from '../session/active-session.js';
import type { Launch } from '../session/launcher.js';
import { describeStanding } from '../session/standing.js';
import type { Share } from '../session/opening.js';
import type { GameView } from '../session/view.js';
import {
  type Command,
  commandsFor,
  findCommand,
  isTerminalCommand,
  listCommands,
  parseCommand,
  readYesOrNo,
} from './commands.js';
import { CommandName, sayFarewell } from './farewell.js';
import type { Question } from './input.js';
import { GameMenu } from './menu/game-menu.js';
import type { MenuHost } from './menu/lists.js';
import { Presenter, type Scene } from './presenter.js';
import { Screen } from './screen.js';

/** The commands that a board's help leaves out, so that it fits one screen. */
const SHOWN_ANYWAY = ['help', 'menu', 'rules', 'board'];

/** Prompts the player, sends the answer to the session as an action, and shows the result. */
@injectable()
export class Dialogue implements MenuHost {
  scene!: Scene;
  private readonly warningsShown = new WeakMap<Launch['game'], number>();
  private readonly shares: string[] = [];
  /** Whether the last answer to a yes-or-no question was neither. */
  private isRepeating = false;

  constructor(
    @inject(Screen) readonly screen: Screen,
    @inject(ActiveSession) readonly session: ActiveSession,
    @multiInject(Presenter) private readonly presenters: readonly Presenter[],
    @inject(GameMenu) private readonly menu: GameMenu,
    @inject(CommandName) private readonly commandName: string,
  ) {}

  /** Fails only if the computer cannot make or break a secret. */
  async run(launch: Launch, notices: readonly string[]): Promise<Result<string>> {
    const { screen } = this;
    this.session.main = launch;
    this.scene = this.newScene();
    screen.open();
    let result: Result<string>;
    try {
      result = await this.whileOpening(launch, this.session.act(launch.first));
      this.showInstructions(notices);
      this.showResult(result);
      while (result.ok && this.scene.view.phase !== 'finished') result = await this.playTurn();
    } finally {
      screen.close(this.scene);
    }
    if (this.scene.view.round > 0) screen.say(...sayFarewell(this.scene, this.commandName));
    for (const share of this.shares) screen.say('', share);
    return result;
  }

  async act(action: Action): Promise<Result<string>> {
    const { game } = this.session.shown;
    // Making a puzzle takes long on a large board.
    const isSlow = ACTIONS[action.type].slow || (action.type === 'new' && game.view().puzzle);
    const done = this.session.act(action);
    const result = await (isSlow ? this.waitFor(done) : done);
    // Printed again on exit, because the alternate screen is cleared then.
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

  private get view(): GameView {
    return this.session.view();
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
    const [{ view }, { wording }] = [this, this.session.shown];
    const presenter = this.presenters.find(({ game }) => game === view.game)!;
    presenter.composer?.reset();
    return { view, presenter, wording };
  }

  private showInstructions(notices: readonly string[]): void {
    const { screen, view } = this;
    const { presenter, wording } = this.scene;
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

  private async playTurn(): Promise<Result<string>> {
    const { screen, scene } = this;
    if (scene.view.phase === 'computer') return this.letComputerPlay();
    const answer = await screen.ask(scene, this.question());
    this.isRepeating = false;
    if (!answer) return this.act({ type: 'quit' });
    if (!answer.ok) return this.showError(answer.error);
    const command =
      typeof answer.value === 'string' ? parseCommand(answer.value, scene.wording) : undefined;
    if (!command) return this.takeMove(answer.value);
    const result = command.ok ? await this.runCommand(command.value) : command;
    const isFatal =
      command.ok &&
      command.value.type === 'new' &&
      scene.view.actions.includes('new') &&
      !this.view.events.includes('stopped');
    return result.ok || isFatal ? result : this.showError(result.error);
  }

  /** On a board, a person can stop the computer, and gets time to read what a check has found. */
  private async letComputerPlay(): Promise<Result<string>> {
    const { screen, scene } = this;
    const mustRead = screen.hasBoard && scene.view.events.includes('audited');
    const answer =
      mustRead && (await screen.ask(scene, { prompt: scene.wording.say('pressToGoOn') }));
    const command = answer && answer.ok && parseCommand(String(answer.value), scene.wording);
    if (command && command.ok) {
      const done = await this.runCommand(command.value);
      return done.ok ? done : this.showError(done.error);
    }
    const result = (await screen.pause(scene)) ? undefined : await this.act({ type: 'step' });
    if (result && (result.ok || !this.scene.view.events.includes('stopped'))) return result;
    const chosen = await this.runCommand({ type: 'menu' });
    return chosen.ok ? chosen : this.showError(chosen.error);
  }

  private question(): Question {
    const { view, presenter, wording } = this.scene;
    if (!view.ending) return { ...presenter.question(view), hideInput: view.phase === 'secret' };
    if (!view.actions.includes('new')) return { prompt: wording.say('pressToGoBack') };
    const asked = wording.say(view.phase === 'reveal' ? 'showTheWord' : 'playAgain');
    // A board keeps no earlier lines, so there the question has to stay.
    const reminder = wording.say('invalidAnswer');
    const repeated = this.screen.hasBoard ? `${asked} ${reminder}` : reminder;
    const choices = [wording.say('yesWords'), wording.say('noWords')].map(
      (words) => words.split(',')[0]!,
    );
    return { prompt: this.isRepeating ? repeated : asked, choices };
  }

  private async takeMove(move: CodeInput): Promise<Result<string>> {
    const input = String(move);
    const { view, presenter, wording } = this.scene;
    const { phase } = view;
    const command = input.length > 1 ? findCommand(input) : undefined;
    const slashNeeded = command && wording.say('commandNeedsSlash', { command: `/${command}` });
    if (phase === 'secret' || phase === 'guess' || phase === 'score') {
      const result = await this.act(
        phase === 'score' ? { type: phase, input } : { type: phase, input: move },
      );
      if (result.ok) return result;
      if (input === '?') return this.runCommand({ type: 'help' });
      return this.showError(
        slashNeeded ||
          (phase === 'secret' ? result.error : presenter.refuseMove(view, result.error)),
      );
    }
    if (input === '?') return this.runCommand({ type: 'help' });
    if (!view.actions.includes('new'))
      return slashNeeded ? this.showError(slashNeeded) : this.act({ type: 'back' });
    const yes = readYesOrNo(input, wording);
    this.isRepeating = yes === undefined;
    if (yes === undefined) return slashNeeded ? this.showError(slashNeeded) : DONE;
    if (phase === 'reveal') return this.act({ type: 'reveal', show: yes });
    if (!yes && this.session.paused) return this.act({ type: 'back' });
    if (!yes && view.actions.includes('endMatch')) await this.act({ type: 'endMatch' });
    return this.act({ type: yes ? 'new' : 'quit' });
  }

  /** The dialogue goes on, so this counts as a success. */
  private showError(reason: string): Result<string> {
    this.screen.say(reason);
    return DONE;
  }

  private async runCommand(command: Command): Promise<Result<string>> {
    const { screen, scene } = this;
    const { presenter, view, wording } = scene;
    const showing = (...lines: string[]): Result<string> => (screen.say(...lines), DONE);
    if (!isTerminalCommand(command)) return this.act(command);
    switch (command.type) {
      case 'help':
        return showing(
          ...(screen.hasBoard ? [[...presenter.rules(view), ''].join('\n')] : []),
          ...listCommands(
            commandsFor(view).filter((name) => !screen.hasBoard || !SHOWN_ANYWAY.includes(name)),
            wording,
          ),
          ...(screen.hasBoard ? [presenter.keys(view).join(' · ')] : []),
        );
      case 'rules':
        return showing(...presenter.rules(view), wording.say('rulesFrom', { source: view.source }));
      case 'board':
        return showing(...presenter.recap(view));
      case 'stats':
        return this.menu.showStatistics(this);
      case 'daily':
        return (await this.menu.daily(this)) ?? DONE;
      case 'menu': {
        const result = await this.menu.open(this);
        // The language may have changed.
        this.scene = { ...this.scene, view: this.view };
        return result;
      }
    }
  }

  private showResult(result: Result<string>): Result<string> {
    const { screen } = this;
    const { view } = this;
    this.scene = { ...this.scene, view };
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
