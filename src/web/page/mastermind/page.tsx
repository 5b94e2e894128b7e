import type { JSX } from 'preact';
import { useEffect } from 'preact/hooks';
import { counted } from '../../../core/text.js';
import type { MastermindView } from '../../../game/mastermind/view.js';
import { ActionButton, FocusedButton, Gone, Menu, Share, Status } from '../frame.js';
import { type Session, useSession } from '../use-session.js';
import { Board } from './board.js';
import { Composer } from './composer.js';
import { Marks } from './peg.js';
import { Review } from './review.js';
import { Scoring } from './scoring.js';
import { type Draft, useDraft } from './use-draft.js';

export function MastermindPage(): JSX.Element {
  const { session, gone } = useSession<MastermindView>('mastermind');
  return (
    <>
      <Gone message={gone} />
      {session && <Play session={session} />}
    </>
  );
}

function Play({ session }: { session: Session<MastermindView> }): JSX.Element {
  const { view, revision } = session.state;
  const { table, rows, hint, review, phase } = view;
  const draft = useDraft(table.pegs, `${revision}`);
  useEffect(() => void (hint && draft.fill(hint.code)), [revision]);
  const last = rows.at(-1);
  const news = last && !hint ? `Row ${rows.length}, ${last.text}: ${last.reply}.` : '';
  const keys =
    'Type the letters or pick from the palette. Enter submits, Backspace erases and the arrows move.';
  return (
    <>
      <div class={`play ${table.pegs > 6 ? 'broad' : ''}`}>
        <Status session={session} news={news} {...describe(view)} />
        <Board view={view} draft={draft} />
        <Controls session={session} draft={draft} />
        <Menu session={session} rules={[...table.instructions, keys]}>
          {!view.ending && (
            <ActionButton
              session={session}
              action={{ type: 'giveup' }}
              enabled={phase !== 'secret'}
            >
              Give up
            </ActionButton>
          )}
        </Menu>
      </div>
      {review && <Review review={review} view={view} />}
    </>
  );
}

function Controls({
  session,
  draft,
}: {
  session: Session<MastermindView>;
  draft: Draft;
}): JSX.Element {
  const { view } = session.state;
  const { phase, rows, table, seats } = view;
  const composes = phase === 'guess' || phase === 'secret';
  return (
    <section class={`controls ${composes ? 'docked' : ''}`} aria-label="Your move">
      {composes && <Composer session={session} draft={draft} />}
      {phase === 'score' && <Scoring session={session} />}
      <div class="buttons">
        {phase === 'over' && (
          <FocusedButton onClick={() => void session.act({ type: 'new' })}>
            Play again
          </FocusedButton>
        )}
        {phase === 'over' && rows.length > 0 && (
          <ActionButton session={session} action={{ type: 'review' }}>
            Review
          </ActionButton>
        )}
        {phase === 'guess' && (
          <ActionButton session={session} action={{ type: 'hint' }}>
            Hint
          </ActionButton>
        )}
        {(phase === 'guess' || phase === 'score') && (
          <ActionButton session={session} action={{ type: 'undo' }} enabled={rows.length > 0}>
            Undo
          </ActionButton>
        )}
      </div>
      <Share view={view} />
      {table.scoring !== 'custom' && (seats.breaker === 'computer' || phase !== 'secret') && (
        <p class="key">
          <span>
            <Marks marks={['exact']} table={table} /> {table.feedbackLabels.exact}: right place
          </span>
          <span>
            <Marks marks={['partial']} table={table} /> {table.feedbackLabels.partial}: wrong place
          </span>
        </p>
      )}
    </section>
  );
}

function describe({ phase, table, rows, ending, names, seats, pending }: MastermindView): {
  headline: string;
  detail: string;
} {
  const left = `${counted(table.guesses - rows.length, 'guess', 'guesses')} left`;
  if (ending) {
    const yours = ending.won ? 'You win!' : 'You lose';
    return {
      headline: seats.breaker === 'human' ? yours : ending.won ? 'Code broken' : 'The code held',
      detail: '',
    };
  }
  if (phase === 'secret') {
    const detail =
      seats.breaker === 'human'
        ? `${names.maker}, the pegs stay covered as you pick them.`
        : 'The computer will try to break it.';
    return { headline: 'Set the secret', detail };
  }
  if (pending)
    return { headline: 'Score this guess', detail: `The computer plays ${pending.text}. ${left}.` };
  if (phase === 'computer') return { headline: left, detail: 'The computer is breaking the code.' };
  const who = seats.maker === 'human' ? `${names.breaker}: ` : '';
  const dodging = seats.maker === 'adversary' ? ' The adversary dodges, but never lies.' : '';
  return {
    headline: left,
    detail:
      who +
      (rows.length > 0 ? `Last reply: ${rows.at(-1)!.reply}` : table.instructions[0] + dodging),
  };
}
