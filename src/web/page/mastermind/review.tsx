import type { JSX } from 'preact';
import { useEffect, useRef, useState } from 'preact/hooks';
import type { MastermindView } from '../../../mastermind/game/view.js';
import type { RowReview } from '../../../mastermind/review/reviewer.js';
import {
  describeFigures,
  describeLesson,
  skillOf,
  VERDICT_NAMES,
} from '../../../mastermind/review/wording.js';
import { isRetry } from '../../../session/standing.js';
import { ActionButton, Button } from '../buttons.js';
import { useWording } from '../context.js';
import type { Session } from '../use-session.js';
import { PegsAndReply } from './board.js';
import { Pegs } from './peg.js';

/** Marks the place of the better guess in a sentence. No phrase holds this character. */
const BEST = '\ufffc';

/** The rows as they were played, each with its verdict, under the round's figure and lesson. */
export function Review({
  review,
  session,
}: {
  review: readonly RowReview[];
  session: Session<MastermindView>;
}): JSX.Element {
  const { view } = session.state;
  const { table } = view;
  const wording = useWording();
  const heading = useRef<HTMLHeadingElement>(null);
  const [showsFigures, setShowsFigures] = useState(false);
  useEffect(() => {
    if (!view.events.includes('reviewed')) return;
    heading.current?.focus({ preventScroll: true });
    heading.current?.parentElement?.scrollIntoView();
  }, [view.events.includes('reviewed'), JSON.stringify(review)]);

  const withPegs = (sentence: string, row?: RowReview): JSX.Element[] =>
    sentence.split(BEST).map((text, at) => (
      <>
        {at > 0 && <Pegs code={row!.bestCode} table={table} />}
        {text}
      </>
    ));

  return (
    <section class="review card" aria-label={wording.say('buttonReview')}>
      <h2 ref={heading} tabIndex={-1}>
        {wording.say('buttonReview')}
      </h2>
      <p class="lead">
        {wording.say('roundSkill', { skill: skillOf(review) })}{' '}
        {withPegs(
          describeLesson(review, wording, BEST),
          review.find(({ weakest }) => weakest),
        )}
      </p>
      <ol class={table.marks === 'on pegs' ? 'positions' : ''}>
        {review.map((row, index) => (
          <li class={row.weakest ? 'weakest' : ''}>
            <span class="played">
              <PegsAndReply row={view.rows[index]!} number={String(index + 1)} table={table} />
            </span>
            <strong class={`verdict ${row.verdict}`}>
              {wording.say(VERDICT_NAMES[row.verdict])}
            </strong>
            {/* A retry starts from a row of the round as it was played, and a retry's rows are others. */}
            {!isRetry(view) && (
              <ActionButton
                session={session}
                action={{ type: 'retry', row: index + 1 }}
                label="buttonRetry"
              />
            )}
            {showsFigures && (
              <p class="detail">{withPegs(describeFigures(row, wording, BEST), row)}</p>
            )}
          </li>
        ))}
      </ol>
      {showsFigures && <p class="detail">{wording.say('reviewKey')}</p>}
      <Button aria-pressed={showsFigures} onClick={() => setShowsFigures(!showsFigures)}>
        {wording.say('buttonFigures')}
      </Button>
    </section>
  );
}
