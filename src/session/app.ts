import { basename } from 'node:path';
import type { Config } from '../config/config.js';
import type { Language } from '../config/language.js';
import type { Clock } from '../core/clock.js';
import { SetupError, orFailure, orThrow } from '../core/errors.js';
import { type Result, fail, ok } from '../core/result.js';
import type { Stopwatch } from '../core/stopwatch.js';
import type { GameName } from '../store/recorder.js';
import type { Store } from '../store/store.js';
import type { Wording } from '../wording/wording.js';
import type { Action } from './actions.js';
import { type Choice, RESUMED_RULES } from './choice.js';
import type { Edition } from './edition.js';
import { type EditionSource, Editions, refusalOf } from './editions.js';
import { GameSession } from './game-session.js';
import { type Plan, Planner } from './planner.js';
import { PastRounds } from './records/past-rounds.js';
import { Records } from './records/records.js';
import { SavedRounds } from './records/saved-rounds.js';
import { type Change, describeEdits } from './reload/changes.js';
import { SettingsForms } from './rules/settings-form.js';
import type { GameView, Session } from './view.js';

/** A session with the rules that the player chose for it. It is replaced when those rules change. */
interface Playing {
  readonly id: number;
  readonly session: GameSession;
  /** The session within its `game` plug-ins. A player's actions go through this. */
  readonly game: Session;
  readonly choice: Choice;
  /** The configured rules and the language that its edition was made from. */
  readonly config: Config;
  readonly language: string;
}

/** All that the terminal and the page use: what is played, and the ways to play something else. */
export class App {
  readonly editions: Editions;
  readonly forms: SettingsForms;
  readonly saved: SavedRounds;
  readonly past: PastRounds;
  readonly records: Records;
  private readonly planner: Planner;
  private main?: Playing;
  /** A puzzle, or a round from the history. The main session waits meanwhile. */
  private visit?: Playing;
  /** A session that is dealing its first round, and may not be shown yet. */
  private starting?: GameSession;
  private lastId = 0;
  /** The config that a match was last said to hold back. */
  private heldBack?: Config;

  constructor(
    source: EditionSource,
    readonly language: Language,
    private readonly store: Store,
    readonly clock: Clock,
  ) {
    this.editions = new Editions(source, language);
    this.forms = new SettingsForms(this.editions, language);
    this.saved = new SavedRounds(this.editions, store);
    this.past = new PastRounds(this.editions, store.log);
    this.records = new Records(this.past, clock, source.wording, store.log);
    this.planner = new Planner(
      this.editions,
      this.forms,
      this.past,
      store.recorder,
      language,
      clock,
    );
  }

  /** Changes whenever other rules are shown. */
  get sessionId(): number {
    return this.shown.id;
  }

  /** The main session's, also during a visit. */
  get edition(): Edition {
    return this.main!.session.edition;
  }

  /** The choice that gives the main session's rules again. */
  get choice(): Choice {
    return this.main!.choice;
  }

  /** The words of the rules that are shown. A preset, for one, has messages of its own. */
  get wording(): Wording {
    return this.main ? this.shown.session.edition.wording : this.editions.wording;
  }

  get stopwatch(): Stopwatch | undefined {
    return this.shown.session.stopwatch;
  }

  /** The main session's view, during a visit. */
  get paused(): GameView | undefined {
    return this.visit && this.main!.game.view();
  }

  view(): GameView {
    const view = this.shown.game.view();
    return this.visit
      ? { ...view, actions: [...new Set([...view.actions, 'back' as const])] }
      : view;
  }

  async act(action: Action): Promise<Result<string>> {
    // A visit's own `back`, which ends a retry, comes first.
    if (action.type === 'back' && this.visit && !this.visit.game.view().actions.includes('back')) {
      this.endVisit();
      return ok(this.view().ending ? '' : this.wording.say('roundGoesOn'));
    }
    if (action.type === 'quit') this.endVisit();
    if (action.type === 'new') return this.nextRound();
    const result = await this.shown.game.act(action);
    // At "Play again?" the secret would be typed next, in plain view.
    return action.type === 'custom' && result.ok && this.view().ending ? this.nextRound() : result;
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
    return orFailure(() => this.planner.plan(name, choice));
  }

  /** That waiting round, or else the latest one. `undefined` if there is none. */
  resume(
    name: GameName,
    id: string | undefined,
    warn: (warning: string) => void,
  ): Promise<Result<string | undefined>> {
    return this.saved.resume(
      name,
      id,
      (edition, opening) => this.start({ edition, opening }),
      warn,
    );
  }

  async start({ edition, opening, choice }: Plan): Promise<Result<string>> {
    const { kind } = opening.origin;
    const before = this.main;
    const isVisit = before !== undefined && (kind === 'puzzle' || kind === 'history');
    const session =
      before && !isVisit ? before.session : new GameSession(edition, this.store, this.clock);
    const isPlain = !before && kind === 'new' && !opening.save;
    const game = edition.asGame(session);
    // The visit's time is not the main round's.
    if (this.visit) session.stopwatch?.skip();
    this.starting = session;
    const starting = isPlain ? game.act({ type: 'new' }) : session.start(edition, opening);
    if (!before) this.main = this.playing(session, game, choice ?? {});
    const started = await starting.finally(() => (this.starting = undefined));
    if (!started.ok) return started;
    if (!isPlain && !game.view().events.includes('dealt'))
      throw new SetupError(
        'The Game that is bound plays a session of its own. To wrap this one, use wrapPart(Game, wrapper).',
      );

    const playing = this.playing(
      session,
      game,
      choice ?? this.choiceOf(edition, kind === 'history'),
    );
    if (isVisit && !this.visit) before.session.pause();
    [this.main, this.visit] = isVisit ? [before, playing] : [playing, undefined];
    // A round that brings its rules takes no edit.
    const edits =
      before && choice ? this.editions.editsSince(before.config, edition.game.name) : [];
    return this.withNews(started, this.describe(edits, edition));
  }

  /** Deals a round again if the language has changed its words before the first move. */
  async followLanguage(): Promise<Result<string> | undefined> {
    const view = this.view();
    const isUntouched = view.phase === 'guess' && !view.begun && !view.saved;
    const isDrawn = view.seats.maker !== 'human' && this.shown.session.origin?.kind === 'new';
    const { session } = this.shown;
    const { game, config } = session.edition;
    const isTranslated = !isInMatch(view) && game.hasTranslatedWords?.(config);
    return this.isInOldLanguage() && isUntouched && isDrawn && isTranslated
      ? this.nextRound()
      : undefined;
  }

  private get shown(): Playing {
    return this.visit ?? this.main!;
  }

  private playing(session: GameSession, game: Session, choice: Choice): Playing {
    const { config } = this.editions;
    return { id: ++this.lastId, session, game, choice, config, language: this.language.current };
  }

  private show(playing: Playing): void {
    if (this.visit) this.visit = playing;
    else this.main = playing;
  }

  /** For rules that came with a round. The settings then offer them too. */
  private choiceOf({ game, config }: Edition, isFromHistory: boolean): Choice {
    if (isFromHistory || this.editions.isConfigured(game.name, config)) return {};
    return this.forms.offerResumed(game.name, config);
  }

  private endVisit(): void {
    if (this.visit) this.main!.session.stopwatch?.skip();
    this.visit = undefined;
  }

  private isInOldLanguage(): boolean {
    const { session, language } = this.shown;
    return language !== this.language.current && session.edition.game.inLanguage !== undefined;
  }

  /** An edit of the config or another language is just the next round's edition. */
  private async nextRound(): Promise<Result<string>> {
    const { editions, shown } = this;
    const { session, game } = shown;
    const old = session.edition;
    await editions.lookForEdits(old.game.name);
    const view = game.view();
    const pending = editions.editsSince(shown.config, old.game.name);
    const edits = isInMatch(view) ? [] : pending;
    const heldBack = edits.length < pending.length ? this.holdBack() : undefined;
    const isUpToDate = edits.length === 0 && (pending.length > 0 || !this.isInOldLanguage());
    if (isUpToDate || !view.actions.includes('new'))
      return this.withNews(await game.act({ type: 'new' }), heldBack);

    // The rules that came with a resumed round or a challenge give way to an edit.
    const { preset, ...rest } = shown.choice;
    const choice = {
      ...rest,
      preset: preset === RESUMED_RULES && edits.length > 0 ? undefined : preset,
      daily: undefined,
    };
    const dealt = await orFailure(async () => {
      const edition = await editions.successorOf(
        old,
        orThrow(this.forms.configFor(old.game.name, choice)),
      );
      const refusal = refusalOf(edition, false);
      if (refusal) return fail(refusal);
      session.useForNextRound(edition);
      this.show(this.playing(session, edition.asGame(session), choice));
      return this.shown.game.act({ type: 'new' });
    });
    if (dealt.ok) return this.withNews(dealt, this.describe(edits, session.edition));

    session.useForNextRound(old);
    this.show({ ...shown, config: editions.config, language: this.language.current });
    return this.withNews(
      await game.act({ type: 'new' }),
      this.wording.say('editNotUsed', { reason: dealt.error }),
    );
  }

  /** A match keeps its rules. That is said once for each edit. */
  private holdBack(): string | undefined {
    const { config } = this.editions;
    const isNew = this.heldBack !== config;
    this.heldBack = config;
    return isNew
      ? this.wording.say('editAfterMatch', { file: basename(config.source) })
      : undefined;
  }

  private describe(edits: readonly Change[], { config, wording }: Edition): string | undefined {
    return edits.length > 0
      ? describeEdits(edits, this.editions.config, config, wording)
      : undefined;
  }

  private withNews(result: Result<string>, news: string | undefined): Result<string> {
    if (!result.ok) return result;
    return ok([result.value, news, ...this.editions.takeWarnings()].filter(Boolean).join('\n'));
  }
}

/** Whether a new round would carry a match's score on. */
function isInMatch({ match, ending, actions, number, begun }: GameView): boolean {
  if (!match) return false;
  return ending ? actions.includes('endMatch') : number > 1 || begun;
}
