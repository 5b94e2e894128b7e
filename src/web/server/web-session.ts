import { basename } from 'node:path';
import type { GameName } from '../../config/games.js';
import { type Result, ok } from '../../core/result.js';
import { printable } from '../../core/text.js';
import type { MastermindView } from '../../mastermind/game/view.js';
import { DONE } from '../../session/actions.js';
import type { App } from '../../session/app.js';
import type { WaitingRound } from '../../session/choice.js';
import type { GameView } from '../../session/view.js';
import type { Order, State } from '../protocol.js';

const MAX_WAITING_LISTED = 20;
/** An open page asks every few seconds, so a longer silence means that it was closed. */
const MAX_SILENCE_MS = 60_000;

/** The session of one game, which every open tab shares. */
export class WebSession {
  /** From the clock, so that a tab left over from an earlier server is stale too. */
  private revision = Date.now();
  /** Tells this server's sessions from those of an earlier one. */
  private readonly startedAt = this.revision;
  /** Listed at each poll and switch, so that a move need not read the saves. */
  private waiting: readonly WaitingRound[] = [];
  private notice = '';
  private busy = false;
  private lastSeen?: number;
  private followed?: string;

  constructor(
    readonly name: GameName,
    readonly app: App,
  ) {}

  get state(): State {
    const { revision, notice, busy, waiting, app } = this;
    const { paused } = app;
    return {
      revision,
      sessionId: this.startedAt + app.sessionId,
      language: basename(app.language.current),
      view: spelledOut(withoutPaths(app.view())),
      paused: paused && withoutPaths(paused),
      choice: app.choice,
      notice: printable(notice),
      busy,
      waiting,
    };
  }

  /** The first round is dealt as the server starts, but its time runs from when it is seen. */
  async show(): Promise<State> {
    if (this.lastSeen === undefined) this.app.stopwatch?.skip();
    await this.followLanguage();
    this.leaveOutAbsence();
    this.lastSeen = this.app.clock();
    this.listWaiting();
    return this.state;
  }

  imageOf(index: number): string | undefined {
    const view = this.app.view();
    return hasTable(view) ? view.table.faces[index]?.image : undefined;
  }

  isCurrent(revision: number): boolean {
    return revision === this.revision && !this.busy;
  }

  carryOut(order: Order): Promise<Result<string>> {
    // What was said stays until the person acts again, however many moves the computer makes.
    const isStep = 'act' in order && order.act.type === 'step';
    return this.revise(async () => {
      const result = await this.perform(order);
      if (!('act' in order) || order.act.type === 'new') this.listWaiting();
      return result.ok && isStep ? ok(this.notice) : result;
    });
  }

  /** An unfinished round stays saved. */
  async leave(): Promise<void> {
    this.leaveOutAbsence();
    await this.app.act({ type: 'quit' });
  }

  /** `work` gives `undefined` if it has changed nothing. */
  private async revise(work: () => Promise<Result<string> | undefined>): Promise<Result<string>> {
    this.busy = true;
    try {
      this.leaveOutAbsence();
      const result = await work();
      if (result?.ok) [this.notice, this.revision] = [result.value, this.revision + 1];
      return result ?? DONE;
    } finally {
      this.busy = false;
    }
  }

  /** The language may have been chosen in the other game, or by the browser. It is tried once for each. */
  private async followLanguage(): Promise<void> {
    const { app } = this;
    if (this.busy || this.followed === app.language.current) return;
    this.followed = app.language.current;
    await this.revise(() => app.followLanguage());
  }

  private leaveOutAbsence(): void {
    if (this.lastSeen === undefined) return;
    const ms = this.app.clock() - this.lastSeen;
    this.lastSeen += ms;
    if (ms > MAX_SILENCE_MS) this.app.stopwatch?.leaveOut(ms);
  }

  private listWaiting(): void {
    this.waiting = this.app.saved.describe(this.name, MAX_WAITING_LISTED);
  }

  private async perform(order: Order): Promise<Result<string>> {
    const { app } = this;
    if ('act' in order) return app.act(order.act);
    if ('start' in order) return app.open(this.name, order.start);
    if ('discard' in order) return app.saved.discard(this.name, order.discard);
    if ('resume' in order) return this.resume(order.resume === true ? undefined : order.resume);
    app.language.choose(order.language);
    return (await app.followLanguage()) ?? DONE;
  }

  private async resume(id: string | undefined): Promise<Result<string>> {
    const warnings: string[] = [];
    const resumed = await this.app.resume(this.name, id, (warning) => warnings.push(warning));
    if (!resumed.ok) return resumed;
    const news = this.app.wording.say(
      resumed.value === undefined ? 'nothingToResume' : 'roundGoesOn',
    );
    return ok([...warnings, news].join('\n'));
  }
}

/** A control character in a user's text could reverse or hide what stands beside it. */
function spelledOut(view: GameView): GameView {
  const spell = (_: string, value: unknown): unknown =>
    typeof value === 'string' ? printable(value) : value;
  return JSON.parse(JSON.stringify(view, spell)) as GameView;
}

/** The page asks for a picture by its peg's number. */
function withoutPaths(view: GameView): GameView {
  if (!hasTable(view)) return view;
  const faces = view.table.faces.map((face, index) => ({
    ...face,
    image: face.image && `/images/${index}`,
  }));
  const shown: MastermindView = { ...view, table: { ...view.table, faces } };
  return shown;
}

function hasTable(view: GameView): view is MastermindView {
  return 'table' in view;
}
