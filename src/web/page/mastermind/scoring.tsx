// For a person who keeps the secret in their head.
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { range } from '../../../core/lists.js';
import type { MastermindView, BoardInfo } from '../../../mastermind/game/view.js';
import { ActionButton, Button } from '../buttons.js';
import { useWording } from '../context.js';
import { Dialog } from '../dialog.js';
import type { Session } from '../use-session.js';

interface Props {
  readonly session: Session<MastermindView>;
}

const FORM = 'reply';

function fieldsOf(event: Event): (name: string) => string[] {
  event.preventDefault();
  const data = new FormData(event.currentTarget as HTMLFormElement);
  return (name) => data.getAll(name) as string[];
}

export function ReplyForm({ session }: Props): JSX.Element {
  const { wording } = session;
  const { table, rows, phase, replyForm } = session.state.view;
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
    <form id={FORM} class="fields" onSubmit={score}>
      <ReplyFields key={rows.length} table={table} form={replyForm!} />
      <label>
        {wording.say('fieldForRow')}
        <select name="row" key={latest}>
          {range(latest).map((back) => (
            <option value={latest - back}>{latest - back}</option>
          ))}
        </select>
      </label>
    </form>
  );
}

export function ScoringButtons({ session }: Props): JSX.Element {
  const { wording } = session;
  const { table, phase } = session.state.view;
  const [isChecking, setIsChecking] = useState(false);
  function check(event: Event): void {
    void session.act({ type: 'secret', input: fieldsOf(event)('secret')[0]! });
    setIsChecking(false);
  }
  return (
    <>
      <button class="primary" form={FORM} aria-disabled={phase !== 'score'}>
        {wording.say('buttonScore')}
      </button>
      <Button onClick={() => setIsChecking(true)}>{wording.say('buttonCheckReplies')}</Button>
      <ActionButton session={session} action={{ type: 'undo' }} label="buttonUndo" />
      {isChecking && (
        <Dialog title={wording.say('buttonCheckReplies')} onClose={() => setIsChecking(false)}>
          <form onSubmit={check}>
            <label>
              {wording.say('fieldYourSecret', { example: table.example })}
              <input name="secret" required autocomplete="off" />
            </label>
            <div class="buttons">
              <button class="primary">{wording.say('buttonCheck')}</button>
              <Button onClick={() => setIsChecking(false)}>{wording.say('buttonCancel')}</Button>
            </div>
          </form>
        </Dialog>
      )}
    </>
  );
}

/** Fields whose values, joined by commas, are the reply as it is typed. */
function ReplyFields({
  table: { pegs, feedbackLabels },
  form: { shape, example },
}: {
  table: BoardInfo;
  form: NonNullable<MastermindView['replyForm']>;
}): JSX.Element {
  const wording = useWording();
  const { exact, partial } = feedbackLabels;
  if (shape === 'custom') {
    return (
      <label>
        {wording.say('fieldReply', { example })}
        <input name="reply" required autocomplete="off" />
      </label>
    );
  }
  const isCounts = shape === 'counts';
  const labels = isCounts
    ? [wording.say('fieldExact', { label: exact }), wording.say('fieldPartial', { label: partial })]
    : range(pegs).map((at) => wording.say('pegNumber', { place: at + 1 }));
  const options = isCounts
    ? range(pegs + 1).map((count) => [count, count])
    : [
        ['.', wording.say('markNeither')],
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
