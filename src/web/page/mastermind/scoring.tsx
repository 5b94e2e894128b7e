import type { JSX } from 'preact';
import { range } from '../../../core/lists.js';
import type { MastermindView, Table } from '../../../game/mastermind/view.js';
import type { Session } from '../use-session.js';

function fieldsOf(event: Event): (name: string) => string[] {
  event.preventDefault();
  const data = new FormData(event.currentTarget as HTMLFormElement);
  return (name) => data.getAll(name) as string[];
}

/** For a person who keeps the secret in their head. */
export function Scoring({ session }: { session: Session<MastermindView> }): JSX.Element {
  const { table, rows, phase } = session.state.view;
  const latest = rows.length + 1;

  function score(event: Event): void {
    const field = fieldsOf(event);
    if (phase === 'score')
      void session.act({
        type: 'fix',
        row: Number(field('row')[0]),
        input: field('reply').join(','),
      });
  }

  return (
    <>
      <form onSubmit={score}>
        <div class="fields">
          <ReplyFields table={table} />
          <label>
            For row
            <select name="row" key={latest}>
              {range(latest).map((back) => (
                <option value={latest - back}>
                  {back === 0 ? `${latest} (latest)` : latest - back}
                </option>
              ))}
            </select>
          </label>
        </div>
        <button class="primary" aria-disabled={phase !== 'score'}>
          Score
        </button>
      </form>
      <details>
        <summary>Check my replies</summary>
        <form
          class="buttons"
          onSubmit={(event) =>
            void session.act({ type: 'secret', input: fieldsOf(event)('secret')[0]! })
          }
        >
          <label>
            Your secret, like {table.example.guess}
            <input name="secret" required autocomplete="off" />
          </label>
          <button>Check</button>
        </form>
      </details>
    </>
  );
}

/** Fields whose values, joined by commas, are the reply as it is typed. */
function ReplyFields({
  table: { scoring, pegs, feedbackLabels, example },
}: {
  table: Table;
}): JSX.Element {
  const { exact, partial } = feedbackLabels;
  if (scoring === 'custom') {
    return (
      <label>
        Reply, like {example.reply}
        <input name="reply" required autocomplete="off" />
      </label>
    );
  }
  const isCounts = scoring === 'counts';
  const labels = isCounts
    ? [`${exact} (right place)`, `${partial} (wrong place)`]
    : range(pegs).map((at) => `Peg ${at + 1}`);
  const options = isCounts
    ? range(pegs + 1).map((count) => [count, count])
    : [
        ['.', 'Neither'],
        ['o', partial],
        ['x', exact],
      ];
  return (
    <>
      {labels.map((label) => (
        <label>
          {label}
          <select name="reply">
            {options.map(([value, name]) => (
              <option value={value}>{name}</option>
            ))}
          </select>
        </label>
      ))}
    </>
  );
}
