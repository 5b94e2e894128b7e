import type { ComponentChildren, JSX } from 'preact';
import { useState } from 'preact/hooks';
import { hasGrid } from '../../../mastermind/game/marks.js';
import type { MastermindView } from '../../../mastermind/game/view.js';
import { explainRow, worstRowOf } from '../../../mastermind/review/wording.js';
import { isRetry } from '../../../session/standing.js';
import type { PhraseKey } from '../../../wording/keys.js';
import type { State } from '../../protocol.js';
import { ActionButton, Button } from '../buttons.js';
import { useWording } from '../context.js';
import { useKeys } from '../use-keys.js';
import type { Session } from '../use-session.js';
import { NotesGrid } from './notes-grid.js';
import { Pegs, withPictures } from './peg.js';

const STEPS: Readonly<Record<string, number>> = {
  ArrowUp: -1,
  ArrowLeft: -1,
  ArrowDown: 1,
  ArrowRight: 1,
};

export interface Selection {
  readonly index: number;
  readonly count: number;
  /** The rows, as indices, that it is about. */
  readonly rows: readonly number[];
  readonly select: (index: number) => void;
}

interface Props {
  readonly session: Session<MastermindView>;
  readonly selection: Selection;
}

/** Which row of the review, or step of the solution, is being looked at. A review starts at the row that lost most. */
export function useSelection({ sessionId, view }: State<MastermindView>): Selection | undefined {
  const { review, solution, round } = view;
  const count = (review ?? solution)?.length;
  const key = `${sessionId} ${round} ${count}`;
  const [moved, setMoved] = useState<{ key: string; index: number }>();
  if (!count) return undefined;
  const index = moved?.key === key ? moved.index : review ? worstRowOf(review) : 0;
  return {
    index,
    count,
    rows: solution?.[index]!.rows.map((row) => row - 1) ?? [index],
    select: (wanted) => setMoved({ key, index: Math.max(0, Math.min(count - 1, wanted)) }),
  };
}

/** Why the selected row got its verdict. */
export function ReviewPanel({ session, selection }: Props): JSX.Element {
  const { wording } = session;
  const { view } = session.state;
  const { index } = selection;
  const review = view.review!;
  const { title, possible, guesses, largest, notes } = explainRow(review, index, wording);
  // A retry starts from a row of the round as it was played, and a retry's rows are others.
  const retry = isRetry(view) ? undefined : ({ type: 'retry', row: index + 1 } as const);

  return (
    <Stepper
      selection={selection}
      names={['buttonReview', 'buttonEarlierRow', 'buttonLaterRow']}
      button={
        retry && <ActionButton session={session} action={retry} label="buttonRetry" shortcut="R" />
      }
    >
      <h3>{title}</h3>
      <p class="detail">{possible}</p>
      <p>{withPictures(notes.join(' '), view)}</p>
      {guesses.map(({ name, code, parts, came, figure }, at) => (
        <div class={`split ${at === 0 ? review[index]!.verdict : 'best'}`}>
          <strong>{name}</strong>
          <Pegs code={code} table={view.table} />
          <span class="bars" aria-hidden="true">
            {parts.map((size, place) => (
              <span
                class={place === came ? 'came' : undefined}
                style={{ height: `${(100 * size) / largest}%` }}
              />
            ))}
          </span>
          <small>{figure}</small>
        </div>
      ))}

      <p class="source">{wording.say('chartKey')}</p>
    </Stepper>
  );
}

export function SolutionPanel({ session, selection }: Props): JSX.Element {
  const { wording } = session;
  const { solution, table } = session.state.view;
  const { text, notes } = solution![selection.index]!;
  return (
    <Stepper
      selection={selection}
      names={['buttonSolution', 'buttonEarlierStep', 'buttonLaterStep']}
    >
      <h3>{wording.say('stepNumber', { number: selection.index + 1, count: selection.count })}</h3>
      <p class="step">{text}</p>
      {hasGrid(table) && <NotesGrid table={table} notes={notes} isOpen />}
    </Stepper>
  );
}

/** Its buttons stay under the pointer: above the text, or on a phone below a text of one height. */
function Stepper({
  selection: { index, count, select },
  names: [title, earlier, later],
  button,
  children,
}: {
  selection: Selection;
  names: readonly [PhraseKey, PhraseKey, PhraseKey];
  button?: ComponentChildren;
  children: ComponentChildren;
}): JSX.Element {
  const wording = useWording();
  useKeys((key) => {
    if (STEPS[key]) select(index + STEPS[key]);
    return key in STEPS;
  });
  return (
    <section class="review card" aria-label={wording.say(title)}>
      <div aria-live="polite" tabIndex={0}>
        {children}
      </div>
      <div class="buttons moves">
        <Button
          enabled={index > 0}
          data-repeats
          aria-label={wording.say(earlier)}
          onClick={() => select(index - 1)}
        >
          ↑
        </Button>
        <Button
          enabled={index < count - 1}
          data-repeats
          aria-label={wording.say(later)}
          onClick={() => select(index + 1)}
        >
          ↓
        </Button>
        {button}
      </div>
    </section>
  );
}
