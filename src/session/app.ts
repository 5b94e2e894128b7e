import type { GameName } from '../config/games.js';
import type { Language } from '../config/language.js';
import type { Clock } from '../core/clock.js';
import { SetupError, orFailure } from '../core/errors.js';
import { type Result, ok } from '../core/result.js';
import type { Stopwatch } from '../core/stopwatch.js';
import { TaskRunner } from '../core/task-runner.js';
import { joinLines } from '../core/text.js';
import type { Store } from '../store/store.js';
import type { Wording } from '../wording/wording.js';
import type { Action } from './actions.js';
import type { Choice } from './choice.js';
import type { Edition } from './edition.js';
import type { EditionSource, Editions } from './editions.js';
import { type Finish, finishOf } from './finish.js';
import { GameSession } from './game-session.js';
import { ORIGINS, type Opening } from './opening.js';
import { type Plan, Planner } from './planner.js';
import { PastRounds } from './records/past-rounds.js';
import { Records } from './records/records.js';
import { SavedRounds } from './records/saved-rounds.js';
import { RulesInForce } from './rules-in-force.js';
import type { SettingsForms } from './rules/settings-form.js';
import type { GameView, Session } from './view.js';

/** A session, and the way that a player's actions take to it. */
interface Table {
  readonly session: GameSession;
  /** The edition whose `game` plug-ins are around the session. */
  readonly edition: Edition;
  /** The session within those plug-ins. Actions and views go through this. */
  readonly wrapped: Session;
  readonly id: number;
}

/** All that the terminal and the page use: what is played, and the ways to play something else. */
export class App {
  readonly editions: Editions;
  readonly forms: SettingsForms;
  readonly saved: SavedRounds;
  readonly past: PastRounds;
  readonly records: Records;
  private readonly rules: RulesInForce;
  private readonly planner: Planner;
  private main?: Table;
  /** A puzzle, or a round from the history. The main session waits meanwhile. */
  private visit?: Table;
  /** A session that is dealing its first round, and may not be shown yet. */
  private starting?: GameSession;
  private lastId = 0;
  /** Works out a finish while the player looks at the result. It shares the solver, so any action stops it. */
  private readonly background = new TaskRunner();

  constructor(
    source: EditionSource,
    readonly language: Language,
    private readonly store: Store,
    readonly clock: Clock,
  ) {
    this.rules = new RulesInForce(source, language);
    this.editions = this.rules.editions;
    this.forms = this.rules.forms;
    this.saved = new SavedRounds(this.editions, store);
    this.past = new PastRounds(this.editions, store.log);
    this.records = new Records(this.past, clock, this.editions, store.log);
    this.planner = new Planner(this.rules, this.past, store.recorder, language, clock);
  }

  /** Changes whenever other rules are shown. */
  get sessionId(): number {
    return this.shown.id;
  }

  /** The main session's, also during a visit. */
  get edition(): Edition {
    return this.main!.edition;
  }

  /** What the player has chosen in the menu for the main session's game. */
  get choice(): Choice {
    return this.choiceFor(this.edition.game.name);
  }

  choiceFor(game: GameName): Choice {
    return this.rules.choiceFor(game);
  }

  /** The words of the rules that are shown. A preset, for one, has messages of its own. */
  get wording(): Wording {
    return this.main ? this.shown.edition.wording : this.editions.wording;
  }

  get stopwatch(): Stopwatch | undefined {
    return this.shown.session.stopwatch;
  }

  /** The main session's view, during a visit. */
  get paused(): GameView | undefined {
    return this.visit && this.main!.wrapped.view();
  }

  view(): GameView {
    const view = this.shown.wrapped.view();
    if (!this.visit || view.actions.includes('back')) return view;
    return { ...view, actions: [...view.actions, 'back'] };
  }

  /** `undefined` during a round, or if the player has moved on before it was ready. */
  async finish(): Promise<Finish | undefined> {
    const { ended } = this.shown.session;
    this.background.stop();
    // A plug-in that fails here fails in the review too, which reports it.
    return ended && this.background.run(finishOf(ended, this.records)).catch(() => undefined);
  }

  async act(action: Action): Promise<Result<string>> {
    this.background.stop();
    // A visit's own `back`, which ends a retry, comes first.
    if (action.type === 'back' && this.visit?.wrapped.view().actions.includes('back') === false) {
      this.endVisit();
      return ok(this.view().ending ? '' : this.wording.say('roundGoesOn'));
    }
    if (action.type === 'quit') this.endVisit();

    const result = await this.shown.wrapped.act(action);
    // A new round may have other rules, and with them other `game` plug-ins.
    const { session, edition } = this.main!;
    if (session.edition !== edition) this.main = this.tableFor(session, session.edition);

    // At "Play again?" the secret would be typed next, in plain view.
    const isSecretNext = action.type === 'custom' && result.ok && this.view().ending;
    return isSecretNext ? this.act({ type: 'new' }) : result;
  }

  /** Ends the slow work that is under way. */
  stop(): void {
    (this.starting ?? this.shown.session).stop();
  }

  /** Plays something else. What was being played is left only once the new round has started. */
  async open(name: GameName, choice: Choice): Promise<Result<string>> {
    const planned = await this.plan(name, choice);
    return planned.ok ? this.start(planned.value) : planned;
  }

  /** Fails if the choice makes no game. Nothing is shown yet. */
  plan(name: GameName, choice: Choice): Promise<Result<Plan>> {
    return orFailure(() => this.planner.plan(name, choice, this.main?.edition));
  }

  /** That waiting round, or else the latest one. `undefined` if there is none. */
  resume(
    name: GameName,
    id: string | undefined,
    warn: (warning: string) => void,
  ): Promise<Result<string | undefined>> {
    const start = (edition: Edition, opening: Opening): Promise<Result<string>> =>
      this.start({ edition, opening });
    return this.saved.resume(name, id, start, warn);
  }

  async start(plan: Plan): Promise<Result<string>> {
    this.background.stop();
    if (this.main && ORIGINS[plan.opening.origin.kind].isVisit) return this.startVisit(plan);

    const session =
      this.main?.session ?? new GameSession(plan.edition, this.store, this.clock, this.rules);
    const table = this.tableFor(session, plan.edition);
    // The first table shows at once, so that a front end can tell how the deal is coming along.
    this.main ??= table;
    // The time of a visit is not the main round's.
    if (this.visit) session.stopwatch?.skip();
    const started = await this.deal(table, plan);
    if (!started.ok) return started;

    this.main = table;
    this.visit = undefined;
    return ok(joinLines(started.value, plan.adopt?.()));
  }

  /** Deals a round again if the language has changed its words before the first move. */
  async followLanguage(): Promise<Result<string> | undefined> {
    const { session, edition } = this.shown;
    const { phase, begun, saved, seats, score, match } = this.view();
    const isUntouched = phase === 'guess' && !begun && !saved && !(match && score.turn > 0);
    const isDrawn = seats.maker !== 'human' && session.origin?.kind === 'new';
    const hasOtherWords =
      this.rules.isInOldLanguage(edition) && edition.game.hasTranslatedWords?.(edition.config);
    return isUntouched && isDrawn && hasOtherWords ? this.act({ type: 'new' }) : undefined;
  }

  private get shown(): Table {
    return this.visit ?? this.main!;
  }

  private tableFor(session: GameSession, edition: Edition): Table {
    return { session, edition, wrapped: edition.wrap(session), id: ++this.lastId };
  }

  /** A visit keeps its rules from round to round, and leaves the player's own as they are. */
  private async startVisit(plan: Plan): Promise<Result<string>> {
    const session = new GameSession(plan.edition, this.store, this.clock);
    const table = this.tableFor(session, plan.edition);
    const started = await this.deal(table, plan);
    if (!started.ok) return started;
    if (!this.visit) this.main!.session.pause();
    this.visit = table;
    return started;
  }

  private endVisit(): void {
    if (this.visit) this.main!.session.stopwatch?.skip();
    this.visit = undefined;
  }

  private async deal({ session, wrapped }: Table, plan: Plan): Promise<Result<string>> {
    const { edition, opening } = plan;
    // An ordinary first round is asked of the plug-ins, as every later one is.
    const isOrdinary = !session.origin && opening.origin.kind === 'new' && !opening.save;
    this.starting = session;
    const dealing = isOrdinary ? wrapped.act({ type: 'new' }) : session.start(edition, opening);
    const dealt = await dealing.finally(() => (this.starting = undefined));
    if (dealt.ok && !isOrdinary && !wrapped.view().events.includes('dealt'))
      throw new SetupError(
        'The Game that is bound plays a session of its own. To wrap this one, use wrapPart(Game, wrapper).',
      );
    return dealt;
  }
}
