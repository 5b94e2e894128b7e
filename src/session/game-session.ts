import { inject, injectable, multiInject } from 'inversify';
import { type Result, fail, ok } from '../core/result.js';
import { Spreadable } from '../core/spreadable.js';
import { StoppedError, TaskRunner } from '../core/task-runner.js';
import { Wording } from '../wording/wording.js';
import {
  type Action,
  type ActionHandlers,
  DONE,
  type Handler,
  type Phase,
  SessionFeature,
  WAITING_FOR,
  mergeActions,
} from './actions.js';
import { DailyPuzzles } from './daily.js';
import { RoundSequence } from './round-sequence.js';
import { SessionViewer } from './session-viewer.js';
import type { GameView, Session } from './view.js';

/** Sends each action to the round or the feature that offers it, one action at a time. */
@injectable()
export class GameSession extends Spreadable implements Session {
  private isBusy = false;
  private hasQuit = false;

  constructor(
    @inject(RoundSequence) private readonly rounds: RoundSequence,
    @multiInject(SessionFeature) private readonly features: readonly SessionFeature[],
    @inject(DailyPuzzles) private readonly dailies: DailyPuzzles,
    @inject(SessionViewer) private readonly viewer: SessionViewer,
    @inject(TaskRunner) private readonly runner: TaskRunner,
    @inject(Wording) private readonly wording: Wording,
  ) {
    super();
  }

  view(): GameView {
    const progress = this.isBusy ? this.runner.progress : undefined;
    return this.viewer.view(this.phase, this.availableActions(), progress);
  }

  async act(action: Action): Promise<Result<string>> {
    if (action.type === 'stop' && !this.hasQuit) {
      this.runner.stop();
      return DONE;
    }
    if (this.isBusy) return fail(this.wording.say('notNowBusy'));
    this.isBusy = true;
    this.rounds.events = [];
    try {
      return await this.perform(action);
    } catch (error) {
      if (!(error instanceof StoppedError)) throw error;
      this.rounds.events = ['stopped'];
      return fail(this.wording.say('stopped'));
    } finally {
      this.isBusy = false;
    }
  }

  private get phase(): Phase {
    return this.hasQuit ? 'finished' : (this.rounds.current?.round.phase ?? 'ready');
  }

  private availableActions(): ActionHandlers {
    if (this.hasQuit) return {};
    const own: ActionHandlers = { quit: () => this.quit() };
    return mergeActions([
      ...this.features.map((feature) => feature.actions()),
      own,
      this.roundActions(),
    ]);
  }

  private roundActions(): ActionHandlers {
    return this.rounds.current?.round.actions() ?? {};
  }

  private async perform(action: Action): Promise<Result<string>> {
    const { rounds, dailies } = this;
    const handler = this.availableActions()[action.type] as Handler | string | false | undefined;
    if (typeof handler !== 'function')
      return fail(handler || this.wording.say(WAITING_FOR[this.phase]));
    const datePlayedElsewhere = action.type !== 'quit' && dailies.datePlayedElsewhere();
    if (datePlayedElsewhere) return dailies.catchUp(datePlayedElsewhere);
    if (!this.roundActions()[action.type]) return handler(action);

    const { outcome } = rounds.current!.round;
    const result = await handler(action);
    if (!result.ok) return result;
    const remark = await rounds.current!.round.afterAction?.();
    rounds.afterMove(action.type, outcome);
    return remark ? ok(remark) : result;
  }

  private quit(): Result<string> {
    this.hasQuit = true;
    this.rounds.leave();
    return DONE;
  }
}
