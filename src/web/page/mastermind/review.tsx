import type { JSX } from 'preact';
import { useEffect, useRef } from 'preact/hooks';
import type { MastermindView } from '../../../mastermind/game/view.js';
import type { RowReview } from '../../../mastermind/review/reviewer.js';
import {
  describeBest,
  describeChance,
  describeNarrowing,
  explainReview,
  summariseReview,
  weakestRow,
} from '../../../mastermind/review/wording.js';
import { isRetry } from '../../../session/standing.js';
import { Bar } from '../bar.js';
import { ActionButton } from '../buttons.js';
import { useWording } from '../context.js';
import type { Session } from '../use-session.js';
import { Pegs } from './peg.js';

export function Review({
  review,
  session,
}: {
  review: readonly RowReview[];
  session: Session<MastermindView>;
}): JSX.Element {
  const { view } = session.state;
  const wording = useWording();
  const heading = useRef<HTMLHeadingElement>(null);
  useEffect(() => {
    if (!view.events.includes('reviewed')) return;
    heading.current?.focus({ preventScroll: true });
    heading.current?.parentElement?.scrollIntoView();
  }, [view.events.includes('reviewed'), JSON.stringify(review)]);
  // A retry starts from a row of the round as it was played, and a retry's rows are others.
  const offersRetry = !isRetry(view);
  const scale = Math.log(review[0]!.before + 1);
  return (
    <section class="review card" aria-label={wording.say('buttonReview')}>
      <h2 ref={heading} tabIndex={-1}>
        {wording.say('buttonReview')}
      </h2>
      <p class="lead">{summariseReview(review, wording)}</p>
      <p class="detail">
        {explainReview(review, wording).join(' ')} {wording.say('reviewScale')}
      </p>
      <ol>
        {review.map((row, index) => (
          <li>
            <div>
              <h3>
                {wording.say('rowNumber', { row: index + 1 })}{' '}
                <Pegs code={view.rows[index]!.code} table={view.table} />
                {index === weakestRow(review) && <em>{wording.say('weakest')}</em>}
              </h3>
              <p class="detail">
                {describeNarrowing(row, wording)} {describeChance(row, wording)}{' '}
                {describeBest(row, wording)}
              </p>
              {offersRetry && (
                <ActionButton
                  session={session}
                  action={{ type: 'retry', row: index + 1 }}
                  label="buttonRetry"
                />
              )}
            </div>
            <div>
              <Bar
                name={wording.say('secretsLeft')}
                kind="left"
                share={Math.log(row.after + 1) / scale}
                figure={wording.number(row.after)}
              />
              <Bar name={wording.say('skill')} share={row.skill / 100} figure={`${row.skill}`} />
              {row.luck !== undefined && (
                <Bar
                  name={wording.say('luck')}
                  kind="luck"
                  share={row.luck / 100}
                  figure={`${row.luck}`}
                />
              )}
            </div>
          </li>
        ))}
      </ol>
    </section>
  );
}
