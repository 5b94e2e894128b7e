import type { Result } from '../core/result.js';
import { ACTIONS, type Action, DONE } from '../game/actions.js';
import type { Launch } from '../game/factory.js';
import type { GameName } from '../game/game.js';
import {
  type Command,
  commandsFor,
  findCommand,
  isOwn,
  listCommands,
  parseCommand,
  readYesOrNo,
} from './commands.js';
import { sayFarewell } from './farewell.js';
import type { NewPresenter, Scene } from './presenter.js';
import type { Screen } from './screen.js';

/** Asks what the Game is waiting for, sends the answer and tells what came of it. */
export class Dialogue {
  private scene: Scene;
  private warningsShown = 0;
  private share?: string;
  /** Whether the last answer to a yes-or-no question was neither. */
  private isRepeating = false;

  constructor(
    private readonly screen: Screen,
    newPresenter: NewPresenter,
    name: GameName,
    private readonly launch: Launch,
  ) {
    const { game, wording } = launch;
    this.scene = { view: game.view(), presenter: newPresenter(name, wording), wording };
  }

  /** Fails only if the computer cannot make or break a secret. */
  async run(notices: readonly string[]): Promise<Result<string>> {
    const { screen } = this;
    screen.open();
    this.showInstructions(notices);
    let result: Result<string>;
    try {
      result = await this.act(this.launch.first);
      while (result.ok && this.scene.view.phase !== 'finished') result = await this.playTurn();
    } finally {
      screen.close(this.scene);
    }
    if (this.scene.view.round > 0) screen.say(...sayFarewell(this.scene, screen.drawn));
    if (this.share && screen.drawn) screen.say('', this.share);
    return result;
  }

  private showInstructions(notices: readonly string[]): void {
    const { screen } = this;
    const { presenter, view, wording } = this.scene;
    screen.say(presenter.welcome(view), wording.say('rulesFrom', { source: view.source }));
    if (!screen.drawn) screen.say('', ...presenter.rules(view), wording.say('typeHelp'), '');
    screen.say(...notices, ...presenter.opening(view));
  }

  private async playTurn(): Promise<Result<string>> {
    const { screen, scene } = this;
    if (scene.view.phase === 'computer') {
      await screen.pause(scene);
      return this.act({ type: 'step' });
    }
    const answer = await screen.ask(scene, {
      prompt: this.prompt(),
      unseen: scene.view.phase === 'secret',
    });
    this.isRepeating = false;
    if (!answer) return this.act({ type: 'quit' });
    if (!answer.ok) return this.refuse(answer.error);
    const command = parseCommand(answer.value, scene.wording);
    if (!command) return this.takeMove(answer.value);
    const result = command.ok ? await this.serve(command.value) : command;
    const isFatal = command.ok && command.value.type === 'new';
    return result.ok || isFatal ? result : this.refuse(result.error);
  }

  private prompt(): string {
    const { view, presenter, wording } = this.scene;
    if (this.isRepeating) return wording.say('invalidAnswer');
    if (view.phase === 'reveal') return wording.say('showTheWord');
    return view.phase === 'over' ? wording.say('playAgain') : presenter.prompt(view);
  }

  private async takeMove(input: string): Promise<Result<string>> {
    const { view, presenter, wording } = this.scene;
    const { phase } = view;
    const command = input.length > 1 ? findCommand(input) : undefined;
    const slashNeeded = command && wording.say('commandNeedsSlash', { command: `/${command}` });
    if (phase === 'secret' || phase === 'guess' || phase === 'score') {
      const result = await this.act({ type: phase, input });
      if (result.ok) return result;
      return this.refuse(
        slashNeeded ||
          (phase === 'secret' ? result.error : presenter.refuseMove(view, result.error)),
      );
    }
    const yes = readYesOrNo(input, wording);
    this.isRepeating = yes === undefined;
    if (yes === undefined) return slashNeeded ? this.refuse(slashNeeded) : DONE;
    if (phase === 'reveal') return this.act({ type: 'reveal', show: yes });
    if (!yes && view.actions.includes('endMatch')) await this.act({ type: 'endMatch' });
    return this.act({ type: yes ? 'new' : 'quit' });
  }

  private refuse(reason: string): Result<string> {
    this.screen.say(reason);
    return DONE;
  }

  private async serve(command: Command): Promise<Result<string>> {
    const { screen, scene } = this;
    const { presenter, view, wording } = scene;
    if (!isOwn(command)) {
      if (ACTIONS[command.type].slow) await screen.wait(scene);
      return this.act(command);
    }
    if (command.type === 'help') screen.say(...listCommands(commandsFor(view), wording));
    if (command.type === 'rules')
      screen.say(...presenter.rules(view), wording.say('rulesFrom', { source: view.source }));
    if (command.type === 'board') screen.say(...presenter.recap(view));
    return DONE;
  }

  private async act(action: Action): Promise<Result<string>> {
    const { screen, launch } = this;
    const result = await launch.game.act(action);
    const view = launch.game.view();
    this.scene = { ...this.scene, view };
    view.warnings.slice(this.warningsShown).forEach((warning) => screen.warn(warning));
    this.warningsShown = view.warnings.length;
    if (!result.ok) return result;
    if (view.events.includes('dealt') && view.round > 1) screen.say('');
    if (result.value) screen.say(result.value);
    for (const event of view.events) {
      if (event === 'dealt') screen.say(...this.describeSeats());
      screen.say(...this.scene.presenter.tell(event, view, screen.drawn));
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
    return [presenter.seats(maker, names.breaker)];
  }

  private closeRound(): void {
    const { screen } = this;
    const { view, wording } = this.scene;
    const share = view.ending?.share;
    if (view.match) screen.say(wording.say('matchScore', { standing: view.standing }));
    if (!share) return;
    this.share = screen.drawn ? share.symbols : share.words;
    screen.say(...(screen.drawn ? [wording.say('shareOnLeaving')] : ['', this.share, '']));
  }
}
