import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { MastermindView } from '../../../mastermind/game/view.js';
import { explainRow, worstRowOf } from '../../../mastermind/review/wording.js';
import { isRetry } from '../../../session/standing.js';
import type { State } from '../../protocol.js';
import { ActionButton, Button } from '../buttons.js';
import { useKeys } from '../use-keys.js';
import type { Session } from '../use-session.js';
import { Pegs } from './peg.js';

const STEPS: Readonly<Record<string, number>> = {
  ArrowUp: -1,
  ArrowLeft: -1,
  ArrowDown: 1,
  ArrowRight: 1,
};

export interface Selection {
  readonly index: number;
  readonly select: (index: number) => void;
}

/** Which row of the review is being looked at. It starts at the one that lost most. */
export function useSelection({ sessionId, view }: State<MastermindView>): Selection | undefined {
  const { review, round } = view;
  const key = `${sessionId} ${round} ${review?.length}`;
  const [moved, setMoved] = useState<{ key: string; index: number }>();
  return (
    review && {
      index: moved?.key === key ? moved.index : worstRowOf(review),
      select: (index) => setMoved({ key, index: Math.max(0, Math.min(review.length - 1, index)) }),
    }
  );
}

/** Why the selected row got its verdict. */
export function ReviewPanel({
  session,
  selection: { index, select },
}: {
  session: Session<MastermindView>;
  selection: Selection;
}): JSX.Element {
  const { wording } = session;
  const { view } = session.state;
  const review = view.review!;
  const { title, possible, guesses, largest, notes } = explainRow(review, index, wording);
  // A retry starts from a row of the round as it was played, and a retry's rows are others.
  const retry = isRetry(view) ? undefined : ({ type: 'retry', row: index + 1 } as const);
  useKeys((key) => {
    if (STEPS[key]) select(index + STEPS[key]);
    else if (key.toLowerCase() === 'r' && retry) void session.act(retry);
    else return false;
    return true;
  });

  return (
    <section class="review card" aria-label={wording.say('buttonReview')}>
      <div aria-live="polite">
        <h3>{title}</h3>
        <p class="detail">{possible}</p>
        {guesses.map(({ name, code, parts, figure }, at) => (
          <div class={`split ${at === 0 ? review[index]!.verdict : 'best'}`}>
            <strong>{name}</strong>
            <Pegs code={code} table={view.table} />
            <span class="bars" aria-hidden="true">
              {parts.map((size) => (
                <span style={{ height: `${(100 * size) / largest}%` }} />
              ))}
            </span>
            <small>{figure}</small>
          </div>
        ))}
        <p>{notes.join(' ')}</p>
      </div>
      <div class="buttons moves">
        <Button
          enabled={index > 0}
          data-repeats
          aria-label={wording.say('buttonEarlierRow')}
          onClick={() => select(index - 1)}
        >
          ↑
        </Button>
        <Button
          enabled={index < review.length - 1}
          data-repeats
          aria-label={wording.say('buttonLaterRow')}
          onClick={() => select(index + 1)}
        >
          ↓
        </Button>
        {retry && <ActionButton session={session} action={retry} label="buttonRetry" />}
      </div>
    </section>
  );
}
