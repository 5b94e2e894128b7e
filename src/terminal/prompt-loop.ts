import { inject, injectable } from 'inversify';
import { type Result, fail, ok } from '../core/result.js';
import { type Token, token } from '../core/token.js';
import type { Action, Game, View } from '../game/game.js';
import { type Request, findCommand, listCommands, parseCommand } from './commands.js';
import { Presenter } from './presenter.js';
import { Screen } from './screen.js';
import { describeMatch, describeSeats, resumeCommand, showStatistics } from './wording.js';

/** Whichever game this terminal is playing. */
export const PlayedGame: Token<Game<View>> = token('PlayedGame');

/** Asks what the Game is waiting for, sends the answer and shows what came of it. */
@injectable()
export class PromptLoop {
  private view: View;
  private warningsShown = 0;
  private share?: string;
  private misanswered = false;

  constructor(
    @inject(PlayedGame) private readonly game: Game<View>,
    @inject(Presenter) private readonly presenter: Presenter,
    @inject(Screen) private readonly screen: Screen,
  ) {
    this.view = game.view();
  }

  /** Fails only if the computer cannot make or break a secret. */
  async run(notices: readonly string[]): Promise<Result<string>> {
    this.showInstructions(notices);
    let result: Result<string>;
    try {
      result = await this.act({ type: 'new' });
      while (result.ok && this.view.phase !== 'finished') result = await this.playTurn();
    } finally {
      this.screen.close(this.view);
    }
    if (this.view.round > 0) this.sayGoodbye();
    return result;
  }

  private showInstructions(notices: readonly string[]): void {
    const { presenter, screen, view } = this;
    screen.say(presenter.welcome(view), `Rules from ${view.source}`);
    if (!screen.drawn) screen.say('', ...presenter.rules(view), 'Type /help for the commands.', '');
    screen.say(...notices, ...presenter.opening(view));
  }

  private async playTurn(): Promise<Result<string>> {
    if (this.view.phase === 'computer') {
      await this.screen.pause(this.view);
      return this.act({ type: 'step' });
    }
    const answer = await this.screen.ask(this.view, {
      prompt: this.prompt(),
      unseen: this.view.phase === 'secret',
    });
    this.misanswered = false;
    if (!answer) return this.act({ type: 'quit' });
    const line = answer.ok ? answer.value : '';
    const request = answer.ok
      ? (parseCommand(line, this.presenter.commands) ?? this.readMove(line))
      : answer;
    const result = request.ok ? await this.serve(request.value) : request;
    if (result.ok) return result;
    if (request.ok && request.value.type === 'new') return result;
    const isMove = request.ok && ['guess', 'score'].includes(request.value.type);
    const command = line.length > 1 ? findCommand(line, this.presenter.commands) : undefined;
    if (command) this.screen.say(`Commands start with a slash: type /${command}.`);
    else if (result.error)
      this.screen.say(isMove ? this.presenter.refuseMove(this.view, result.error) : result.error);
    return ok('');
  }

  private prompt(): string {
    const { phase, messages } = this.view;
    if (this.misanswered) return messages.invalidAnswer;
    if (phase === 'reveal') return 'Show the word (y/n)?';
    return phase === 'over' ? messages.playAgain : this.presenter.prompt(this.view);
  }

  private readMove(input: string): Result<Action> {
    const { phase } = this.view;
    if (phase === 'secret' || phase === 'guess' || phase === 'score')
      return ok({ type: phase, input });
    const yes = /^y(es)?$/i.test(input);
    this.misanswered = !yes && !/^no?$/i.test(input);
    // The next prompt is the complaint.
    if (this.misanswered) return fail('');
    return ok(phase === 'reveal' ? { type: 'reveal', show: yes } : { type: yes ? 'new' : 'quit' });
  }

  private async serve(request: Request): Promise<Result<string>> {
    const { presenter, screen, view } = this;
    if (request.type === 'help') screen.say(...listCommands(presenter.commands));
    else if (request.type === 'rules')
      screen.say(...presenter.rules(view), `Rules from ${view.source}`);
    else if (request.type === 'board') screen.say(...presenter.recap(view));
    else {
      if (request.type === 'hint' || request.type === 'review') await screen.wait(view);
      return this.act(request as Action);
    }
    return ok('');
  }

  private async act(action: Action): Promise<Result<string>> {
    const { presenter, screen, view: before } = this;
    const result = await this.game.act(action);
    const after = (this.view = this.game.view());
    after.warnings.slice(this.warningsShown).forEach((warning) => screen.warn(warning));
    this.warningsShown = after.warnings.length;
    if (!result.ok) return result;
    const isNewRound = after.round !== before.round;
    if (isNewRound && before.round > 0) screen.say('');
    if (result.value) screen.say(result.value);
    if (isNewRound) screen.say(...describeSeats(after));
    screen.say(...presenter.news(before, after, screen.drawn));
    if (after.ending && (isNewRound || !before.ending)) this.closeRound(after);
    return result;
  }

  private closeRound(view: View): void {
    const share = view.ending?.share;
    if (view.match) this.screen.say(`Match score. ${describeMatch(view)}.`);
    if (!share) return;
    this.share = this.screen.drawn ? share.symbols : share.words;
    if (this.screen.drawn) this.screen.say('Your result to share is printed when you leave.');
    else this.screen.say('', this.share, '');
  }

  private sayGoodbye(): void {
    const { screen, view, share } = this;
    if (view.saved) screen.say(`The round is saved. Continue it with: ${resumeCommand(view.game)}`);
    screen.say('', ...showStatistics(view));
    if (share && screen.drawn) screen.say('', share);
  }
}
