import type { JSX } from 'preact';
import { useEffect, useRef } from 'preact/hooks';
import { grouped } from '../../../core/text.js';
import {
  REVIEW_KEY,
  describeBest,
  describeChance,
  describeNarrowing,
} from '../../../game/mastermind/review-wording.js';
import type { MastermindView } from '../../../game/mastermind/view.js';
import type { RowReview } from '../../../solver/review.js';
import { Bar } from '../bar.js';
import { Pegs } from './peg.js';

export function Review({
  review,
  view,
}: {
  review: readonly RowReview[];
  view: MastermindView;
}): JSX.Element {
  const heading = useRef<HTMLHeadingElement>(null);
  useEffect(() => heading.current?.focus(), []);
  const scale = Math.log(review[0]!.before + 1);
  return (
    <section class="review card" aria-label="Review">
      <h2 ref={heading} tabIndex={-1}>
        Review
      </h2>
      <p class="detail">{REVIEW_KEY} Secrets left are on a logarithmic scale.</p>
      <ol>
        {review.map((row, index) => (
          <li>
            <div>
              <h3>
                Row {index + 1} <Pegs code={view.rows[index]!.code} table={view.table} />
              </h3>
              <p class="detail">
                {describeNarrowing(row)} {describeChance(row)} {describeBest(row)}
              </p>
            </div>
            <div>
              <Bar
                name="Secrets left"
                kind="left"
                share={Math.log(row.after + 1) / scale}
                figure={grouped(row.after)}
              />
              <Bar name="Skill" share={row.skill / 100} figure={`${row.skill}`} />
              {row.luck !== undefined && (
                <Bar name="Luck" kind="luck" share={row.luck / 100} figure={`${row.luck}`} />
              )}
            </div>
          </li>
        ))}
      </ol>
    </section>
  );
}
