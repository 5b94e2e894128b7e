import { type Result, ok } from '../../core/result.js';
import type { Choice, GameFactory } from '../../game/factory.js';
import type { Game, GameName, View } from '../../game/game.js';
import type { Order, State } from '../protocol.js';

/** The sitting of one game, which every open tab shares. */
export class Session {
  private game?: Game<View>;
  /** From the clock, so that a tab left over from an earlier server is stale too. */
  private revision = Date.now();
  private choice: Choice = {};
  private notice = '';
  private busy = false;

  constructor(
    private readonly name: GameName,
    private readonly factory: GameFactory,
  ) {}

  get state(): State {
    const { revision, choice, notice, busy } = this;
    const view = this.game!.view();
    return {
      revision,
      view: withoutPaths(view),
      choice,
      notice,
      busy,
      canResume: this.factory.canResume(this.name),
    };
  }

  imageOf(index: number): string | undefined {
    const view = this.game?.view();
    return view?.game === 'mastermind' ? view.table.faces[index]?.image : undefined;
  }

  isCurrent(revision: number): boolean {
    return revision === this.revision && !this.busy;
  }

  async obey(order: Order): Promise<Result<string>> {
    this.busy = true;
    try {
      const result = await ('act' in order
        ? this.game!.act(order.act)
        : 'start' in order
          ? this.start(order.start)
          : this.resume());
      if (result.ok) [this.notice, this.revision] = [result.value, this.revision + 1];
      return result;
    } finally {
      this.busy = false;
    }
  }

  async stopThinking(): Promise<void> {
    await this.game?.act({ type: 'stop' });
  }

  /** An unfinished round stays saved. */
  async leave(): Promise<void> {
    await this.game?.act({ type: 'quit' });
  }

  private async start(choice: Choice): Promise<Result<string>> {
    const game = await this.factory.create(this.name, choice);
    return game.ok ? this.sitDown(game.value, choice) : game;
  }

  private async resume(): Promise<Result<string>> {
    const warnings: string[] = [];
    const game = await this.factory.resume(this.name, (warning) => warnings.push(warning));
    if (!game.ok) return game;
    const seated = await (game.value
      ? this.sitDown(game.value, {})
      : this.game
        ? ok('')
        : this.start({}));
    const news = game.value
      ? 'The round goes on where you left it.'
      : 'There is no round to resume.';
    return seated.ok ? ok([...warnings, news].join('\n')) : seated;
  }

  /** The old sitting ends only once the new one has dealt its first round. */
  private async sitDown(game: Game<View>, choice: Choice): Promise<Result<string>> {
    const dealt = await game.act({ type: 'new' });
    if (!dealt.ok) return dealt;
    await this.leave();
    [this.game, this.choice] = [game, choice];
    return dealt;
  }
}

/** The page asks for a picture by its peg's number. */
function withoutPaths(view: View): View {
  if (view.game !== 'mastermind') return view;
  const faces = view.table.faces.map((face, index) => ({
    ...face,
    image: face.image && `/images/${index}`,
  }));
  return { ...view, table: { ...view.table, faces } };
}
