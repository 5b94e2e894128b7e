import type { Result } from '../core/result.js';
import type { CodeInput } from '../parts/code.js';
import { DONE } from '../session/actions.js';
import type { App } from '../session/app.js';
import { dailyChoice } from '../session/choice.js';
import {
  type Command,
  commandsFor,
  findCommand,
  isTerminalCommand,
  keysFor,
  listCommands,
  parseCommand,
  readYesOrNo,
} from './commands.js';
import { Controller } from './controller.js';
import type { Question } from './input.js';
import type { Launch } from './launch.js';
import { mainMenu } from './menu-entries.js';
import { Menu } from './menu.js';
import type { Screen } from './screen.js';

/** The commands that a board's help leaves out, so that it fits one screen. */
const SHOWN_ANYWAY = ['help', 'menu', 'rules', 'board', 'daily', 'stats'];

/** Prompts the player, and turns each answer into an action or a command. */
export class Dialogue {
  /** Whether the last answer to a yes-or-no question was neither. */
  private isRepeating = false;

  /** Until the first answer: whether Enter alone resumes the round that is waiting. */
  private offersResume = false;
  private readonly controller: Controller;
  private readonly menu: Menu;

  constructor(
    private readonly screen: Screen,
    private readonly app: App,
    launch: Launch,
  ) {
    this.controller = new Controller(screen, app, launch);
    this.menu = new Menu(screen, this.controller, app);
  }

  /** Fails only if the computer cannot make or break a secret. */
  async run(
    starting: Promise<Result<string>>,
    notices: readonly string[],
    offersResume: boolean = false,
  ): Promise<Result<string>> {
    const { screen, controller } = this;
    this.offersResume = offersResume;
    let result: Result<string>;
    try {
      result = await controller.start(starting, notices);
      while (result.ok && controller.scene.view.phase !== 'finished')
        result = await this.playTurn();
    } finally {
      screen.close(controller.scene);
    }
    controller.showFarewell();
    return result;
  }

  private async playTurn(): Promise<Result<string>> {
    const { screen } = this;
    const { scene } = this.controller;
    if (scene.view.phase === 'computer') return this.letComputerPlay();
    // A board stays, so that the last round can be looked at.
    if (!screen.hasBoard && scene.view.phase === 'over' && this.isAtEnd) {
      screen.say(scene.view.refusals.new ?? '');
      return this.controller.act({ type: 'quit' });
    }
    this.controller.showFinishWhenReady();
    const answer = await screen.ask(scene, this.question());
    const isResume = this.offersResume && answer?.ok && answer.value.length === 0;
    this.isRepeating = false;
    // A look at the help or the menu leaves the offer open.
    this.offersResume &&= answer?.ok === true && ['/help', '/menu'].includes(String(answer.value));
    if (isResume && !scene.view.saved) return this.resume();
    if (!answer) return this.controller.act({ type: 'quit' });
    if (!answer.ok) return this.showError(answer.error);
    const command =
      typeof answer.value === 'string' ? parseCommand(answer.value, scene.wording) : undefined;
    if (!command) return this.takeMove(answer.value);
    const result = command.ok ? await this.runCommand(command.value) : command;
    const isFatal =
      command.ok &&
      command.value.type === 'new' &&
      scene.view.actions.includes('new') &&
      !this.app.view().events.includes('stopped');
    return result.ok || isFatal ? result : this.showError(result.error);
  }

  private async resume(): Promise<Result<string>> {
    const { app, screen } = this;
    const resumed = await this.controller.switchTo(() =>
      app.resume(app.edition.game.name, undefined, (warning) => screen.say(warning)),
    );
    return resumed.ok ? resumed : this.showError(resumed.error);
  }

  /** On a board, a person can stop the computer, and gets time to read what a check has found. */
  private async letComputerPlay(): Promise<Result<string>> {
    const { screen } = this;
    const { scene } = this.controller;
    const mustRead = screen.hasBoard && scene.view.events.includes('audited');
    const answer =
      mustRead && (await screen.ask(scene, { prompt: scene.wording.say('pressToGoOn') }));
    const command = answer && answer.ok && parseCommand(String(answer.value), scene.wording);
    if (command && command.ok) {
      const done = await this.runCommand(command.value);
      return done.ok ? done : this.showError(done.error);
    }
    const result = (await screen.pause(scene))
      ? undefined
      : await this.controller.act({ type: 'step' });
    if (result && (result.ok || !this.controller.scene.view.events.includes('stopped')))
      return result;
    const chosen = await this.runCommand({ type: 'menu' });
    return chosen.ok ? chosen : this.showError(chosen.error);
  }

  /** Whether there is neither a next round nor one to go back to. */
  private get isAtEnd(): boolean {
    const { actions } = this.controller.scene.view;
    return !actions.includes('new') && !actions.includes('back');
  }

  private question(): Question {
    const { view, presenter, wording } = this.controller.scene;
    if (!view.ending) return { ...presenter.question(view), hideInput: view.phase === 'secret' };
    if (view.phase === 'over' && !view.actions.includes('new'))
      return {
        prompt: this.isAtEnd
          ? `${view.refusals.new ?? ''} ${wording.say('pressToLeave')}`.trim()
          : wording.say('pressToGoBack'),
        isOneLetter: true,
      };
    const asked = wording.say(view.phase === 'reveal' ? 'showTheWord' : 'playAgain');
    // A board keeps no earlier lines, so there the question has to stay.
    const reminder = wording.say('invalidAnswer');
    const repeated = this.screen.hasBoard ? `${asked} ${reminder}` : reminder;
    const choices = [wording.say('yesWords'), wording.say('noWords')].map(
      (words) => words.split(',')[0]!,
    );
    return { prompt: this.isRepeating ? repeated : asked, choices, isOneLetter: true };
  }

  private async takeMove(move: CodeInput): Promise<Result<string>> {
    const input = String(move);
    const { view, presenter, wording } = this.controller.scene;
    const { phase } = view;
    const command = input.length > 1 ? findCommand(input) : undefined;
    const slashNeeded = command && wording.say('commandNeedsSlash', { command: `/${command}` });
    if (phase === 'secret' || phase === 'guess' || phase === 'score') {
      const result = await this.controller.act(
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
    if (this.screen.hasBoard && input.toLowerCase() === 'r' && view.actions.includes('review')) {
      const reviewed = await this.controller.act({ type: 'review' });
      return reviewed.ok ? reviewed : this.showError(reviewed.error);
    }
    if (phase === 'over' && !view.actions.includes('new'))
      return slashNeeded
        ? this.showError(slashNeeded)
        : this.controller.act({ type: this.isAtEnd ? 'quit' : 'back' });
    const yes = readYesOrNo(input, wording);
    this.isRepeating = yes === undefined;
    if (yes === undefined) return slashNeeded ? this.showError(slashNeeded) : DONE;
    if (phase === 'reveal') return this.controller.act({ type: 'reveal', show: yes });
    if (!yes && this.app.paused) return this.controller.act({ type: 'back' });
    if (!yes && view.actions.includes('endMatch')) await this.controller.act({ type: 'endMatch' });
    return this.controller.act({ type: yes ? 'new' : 'quit' });
  }

  /** The dialogue goes on, so this counts as a success. */
  private showError(reason: string): Result<string> {
    this.screen.say(reason);
    return DONE;
  }

  private async runCommand(command: Command): Promise<Result<string>> {
    const { screen } = this;
    const { scene } = this.controller;
    const { presenter, view, wording } = scene;
    const showing = (...lines: string[]): Result<string> => (screen.say(...lines), DONE);
    if (!isTerminalCommand(command)) return this.controller.act(command);
    switch (command.type) {
      case 'help':
        return showing(
          ...(screen.hasBoard ? [[...presenter.rules(view), ''].join('\n')] : []),
          ...listCommands(
            commandsFor(view).filter((name) => !screen.hasBoard || !SHOWN_ANYWAY.includes(name)),
            wording,
          ),
          ...(screen.hasBoard ? [keysFor(scene).join(' · ')] : []),
        );
      case 'rules':
        return showing(...presenter.rules(view), wording.say('rulesFrom', { source: view.source }));
      case 'board':
        return showing(...presenter.recap(view));
      case 'stats':
        return this.menu.showStatistics();
      case 'daily':
        return (await this.menu.start(dailyChoice(this.app.choice))) ?? DONE;
      case 'menu': {
        const result = await this.menu.offer(mainMenu(this.menu));
        // The language may have changed.
        this.controller.refresh();
        return result ?? DONE;
      }
    }
  }
}
