import { type Bind, ContainerModule, type Newable } from 'inversify';
import { TaskRunner } from '../core/task-runner.js';
import { Interruptible, RUN_DIRECTLY } from '../core/task.js';
import type { Token } from '../core/token.js';
import { SessionFeature } from './actions.js';
import { ActiveSession } from './active-session.js';
import { Challenges } from './challenges.js';
import { DailyPuzzles } from './daily.js';
import { EarlierRounds } from './earlier-rounds.js';
import { Endings } from './ending.js';
import { GameDefinition, WiredGame } from './game-definition.js';
import { RoundDescriber, RoundFactory } from './game-round.js';
import { GameSession } from './game-session.js';
import { GameLauncher } from './launcher.js';
import { PastRounds } from './records/past-rounds.js';
import { Records } from './records/records.js';
import { SavedRounds } from './records/saved-rounds.js';
import { ConfigFollower } from './reload/config-follower.js';
import { RuleUpdates } from './reload/rule-updates.js';
import { Resuming } from './resume.js';
import { RoundControls } from './round-controls.js';
import { RoundSaver } from './round-saver.js';
import { RoundSequence } from './round-sequence.js';
import { OwnRules } from './rules/own-rules.js';
import { RuleSet } from './rules/rule-set.js';
import { SettingsForms } from './rules/settings-form.js';
import { Scoreboard } from './scoreboard.js';
import { SessionViewer } from './session-viewer.js';
import type { Session } from './view.js';

/** What finds and starts sessions. It is loaded once, whatever the rules. */
export const launcherModule: ContainerModule = new ContainerModule(({ bind }) => {
  bind(OwnRules).toSelf().inSingletonScope();
  bind(ConfigFollower).toSelf().inSingletonScope();
  bind(RuleUpdates).toSelf();
  bind(EarlierRounds).toSelf();
  bind(GameLauncher).toSelf().inSingletonScope();
  bind(SettingsForms).toSelf().inSingletonScope();
  bind(SavedRounds).toSelf();
  bind(PastRounds).toSelf();
  bind(Records).toSelf();
  bind(ActiveSession).toSelf().inRequestScope();
});

export const sessionModule: ContainerModule = new ContainerModule(({ bind }) => {
  bind(RuleSet).toSelf();
  bind(TaskRunner).toSelf().inSingletonScope();
  bind(Interruptible).toConstantValue(RUN_DIRECTLY);

  // One `get(Game)` builds one session, so request scope means one instance for each session.
  bind(RoundSequence).toSelf().inRequestScope();
  bind(Scoreboard).toSelf().inRequestScope();
  bind(RoundSaver).toSelf().inRequestScope();
  bind(DailyPuzzles).toSelf().inRequestScope();
  bind(SessionViewer).toSelf();
  bind(Endings).toSelf();

  bind(SessionFeature).to(RoundControls);
  bind(SessionFeature).toService(DailyPuzzles);
  bind(SessionFeature).to(Resuming);
  bind(SessionFeature).to(Challenges);
});

export interface GameClasses {
  readonly session: Token<Session>;
  readonly factory: Newable<RoundFactory>;
  readonly describer: Newable<RoundDescriber>;
}

/** Adds a game. Its `session` token resolves to a GameSession with this definition, factory and describer. */
export function bindGame(
  bind: Bind,
  definition: GameDefinition,
  { session, factory, describer }: GameClasses,
): void {
  bind(session).to(GameSession);
  bind(GameDefinition).toConstantValue(definition).whenAnyAncestorIs(session);
  bind(RoundFactory).to(factory).inRequestScope().whenAnyAncestorIs(session);
  bind(RoundDescriber).to(describer).inRequestScope().whenAnyAncestorIs(session);

  bind(factory).toSelf();
  bind(describer).toSelf();

  bind(WiredGame).toDynamicValue((context) => ({
    ...definition,
    newSession: () => context.get(session),
    newRoundFactory: () => context.get(factory),
    newDescriber: () => context.get(describer),
  }));
}
