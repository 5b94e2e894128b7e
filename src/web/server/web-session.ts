import { basename } from 'node:path';
import { inject, injectable } from 'inversify';
import { Language } from '../../config/language.js';
import { Clock } from '../../core/clock.js';
import { ok, type Result } from '../../core/result.js';
import type { MastermindView } from '../../mastermind/game/view.js';
import { DONE } from '../../session/actions.js';
import { ActiveSession } from '../../session/active-session.js';
import type { Choice } from '../../session/choice.js';
import { GameLauncher, type Launch } from '../../session/launcher.js';
import type { GameView } from '../../session/view.js';
import type { GameName } from '../../store/recorder.js';
import type { Wording } from '../../wording/wording.js';
import type { Order, State } from '../protocol.js';

const MAX_WAITING_LISTED = 20;
/** An open page asks every few seconds, so a longer silence means that it was closed. */
const MAX_SILENCE_MS = 60_000;

/** The session of one game, which every open tab shares. */
@injectable()
export class WebSession {
  /** Set once, by the server. */
  name!: GameName;
  /** From the clock, so that a tab left over from an earlier server is stale too. */
  private revision = Date.now();
  /** For each session, the revision at which it was first shown. */
  private readonly shownSince = new WeakMap<Launch, number>();
  private notice = '';
  private busy = false;
  private lastSeen?: number;
  private followed?: string;

  constructor(
    @inject(ActiveSession) private readonly session: ActiveSession,
    @inject(GameLauncher) private readonly launcher: GameLauncher,
    @inject(Language) private readonly language: Language,
    @inject(Clock) private readonly clock: Clock,
  ) {}

  get wording(): Wording {
    return this.session.shown.wording;
  }

  get state(): State {
    const { revision, notice, busy } = this;
    const { session } = this;
    const behind = session.paused;
    const waiting = this.launcher.waiting(this.name, MAX_WAITING_LISTED);
    return {
      revision,
      sitting: this.shownSince.get(session.shown) ?? revision,
      language: basename(this.language.current),
      view: withoutPaths(session.view()),
      behind: behind && withoutPaths(behind),
      choice: session.main.choice,
      notice,
      busy,
      waiting,
    };
  }

  /** The first round is dealt as the server starts, but its time runs from when it is seen. */
  async show(): Promise<State> {
    if (this.lastSeen === undefined) await this.session.act({ type: 'arrive' });
    await this.followLanguage();
    await this.leaveOutAbsence();
    this.lastSeen = this.clock();
    return this.state;
  }

  imageOf(index: number): string | undefined {
    const view = this.session.view();
    return hasTable(view) ? view.table.faces[index]?.image : undefined;
  }

  isCurrent(revision: number): boolean {
    return revision === this.revision && !this.busy;
  }

  async carryOut(order: Order): Promise<Result<string>> {
    this.busy = true;
    try {
      await this.leaveOutAbsence();
      const result = await this.perform(order);
      const { shown } = this.session;
      if (result.ok && !this.shownSince.has(shown)) this.shownSince.set(shown, this.revision);
      // What was said stays until the person acts again, however many moves the computer makes.
      const isStep = 'act' in order && order.act.type === 'step';
      if (result.ok)
        [this.notice, this.revision] = [isStep ? this.notice : result.value, this.revision + 1];
      return result;
    } finally {
      this.busy = false;
    }
  }

  async stopThinking(): Promise<void> {
    await this.session.stop();
  }

  /** An unfinished round stays saved. */
  async leave(): Promise<void> {
    await this.leaveOutAbsence();
    await this.session.act({ type: 'quit' });
  }

  /** The language may have been chosen in the other game, or by the browser. It is tried once for each. */
  private async followLanguage(): Promise<void> {
    if (this.busy || this.followed === this.language.current) return;
    this.followed = this.language.current;
    if (this.session.isInOldLanguage) await this.carryOut({ act: { type: 'new' } });
  }

  private async leaveOutAbsence(): Promise<void> {
    if (this.lastSeen === undefined) return;
    const ms = this.clock() - this.lastSeen;
    this.lastSeen += ms;
    if (ms > MAX_SILENCE_MS) await this.session.act({ type: 'wasAway', ms });
  }

  private perform(order: Order): Result<string> | Promise<Result<string>> {
    if ('act' in order) return this.session.act(order.act);
    if ('start' in order) return this.start(order.start);
    if ('resume' in order) return this.resume(order.resume === true ? undefined : order.resume);
    this.language.choose(order.language);
    return this.session.isInOldLanguage ? this.session.act({ type: 'new' }) : DONE;
  }

  private async start(choice: Choice): Promise<Result<string>> {
    const launch = await this.launcher.create(this.name, choice);
    return launch.ok ? this.switchTo(launch.value) : launch;
  }

  private async resume(id: string | undefined): Promise<Result<string>> {
    const warnings: string[] = [];
    const launch = await this.launcher.resume(this.name, id, (warning) => warnings.push(warning));
    if (!launch.ok) return launch;
    const opened = launch.value ? await this.switchTo(launch.value) : DONE;
    const news = this.wording.say(launch.value ? 'roundGoesOn' : 'nothingToResume');
    return opened.ok ? ok([...warnings, news].join('\n')) : opened;
  }

  private switchTo(launch: Launch): Promise<Result<string>> {
    if (this.session.main) return this.session.switchTo(launch);
    this.session.main = launch;
    return this.session.act(launch.first);
  }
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
