import type { JSX } from 'preact';
import { LEVEL_NAMES } from '../../../config/games.js';
import { hasOnePerson } from '../../../config/players.js';
import {
  describeRemaining,
  describeSetting,
  extraKindsIn,
  hasGrid,
  hasTiles,
} from '../../../mastermind/game/marks.js';
import type { MastermindView } from '../../../mastermind/game/view.js';
import { skillOf } from '../../../mastermind/review/wording.js';
import type { Wording } from '../../../wording/wording.js';
import { ActionButton } from '../buttons.js';
import { FinishCard } from '../finish.js';
import { Menu } from '../menu.js';
import { ResultButtons } from '../result.js';
import { Status } from '../status.js';

import type { Session } from '../use-session.js';
import { Board } from './board.js';
import { AidButtons, ComposerButtons, Palette } from './composer.js';
import { NotesGrid } from './notes-grid.js';
import { Marks, withPictures } from './peg.js';
import { ReviewPanel, SolutionPanel, useSelection } from './review.js';
import { ReplyForm, ScoringButtons } from './scoring.js';
import { type DraftEditor, useDraft } from './use-draft.js';

interface Props {
  readonly session: Session<MastermindView>;
}

export function MastermindPage({ session }: Props): JSX.Element {
  const { wording, state } = session;
  const { view } = state;
  const { table, rows, hint, review } = view;
  const editor = useDraft(state, () => session.setError(''));
  const selection = useSelection(state);
  const last = rows.at(-1);
  const news =
    last && !hint
      ? `${wording.say('rowAndReply', { row: rows.length, guess: last.text, reply: last.reply })}.`
      : '';
  return (
    <div
      class={`play ${table.pegs > 6 ? 'broad' : ''} ${hasTiles(table) ? 'tiles' : ''} ${selection ? 'stepping' : ''}`}
    >
      <div class="stage">
        <Status
          session={session}
          news={news}
          {...describe(view, editor.isNoting, wording)}
          reword={(text) => withPictures(text, view)}
          summary={review && wording.say('roundSkill', { skill: skillOf(review) })}
        />
        <Board view={view} editor={editor} selection={selection} />
        {selection ? (
          <section class="controls" tabIndex={-1} aria-label={wording.say('regionMove')}>
            {review ? (
              <ReviewPanel session={session} selection={selection} />
            ) : (
              <SolutionPanel session={session} selection={selection} />
            )}
            <ResultButtons session={session} />
          </section>
        ) : (
          <Controls session={session} editor={editor} />
        )}
      </div>
      <Menu
        session={session}
        newLabel="buttonNewGame"
        rules={[...table.instructions, wording.say('howToUseKeys')]}
      >
        <ActionButton session={session} action={{ type: 'giveup' }} label="buttonGiveUp" />
      </Menu>
    </div>
  );
}

/** The result lies over the palette, and the row of buttons stays, so that nothing moves. */
function Controls({ session, editor }: Props & { editor: DraftEditor }): JSX.Element {
  const { wording } = session;
  const { phase, table, actions, ending, notes, puzzle, seats } = session.state.view;
  const isScoring = phase !== 'secret' && actions.includes('secret');
  const hasFinish = ending !== undefined && seats.breaker === 'human';

  return (
    <section class="controls" tabIndex={-1} aria-label={wording.say('regionMove')}>
      {hasGrid(table) && seats.breaker === 'human' && (
        <NotesGrid
          table={table}
          notes={notes}
          isOpen={editor.isNoting}
          onToggle={(place, colour) =>
            actions.includes('not') && void session.act({ type: 'not', place, input: [colour] })
          }
        />
      )}
      <div class="layers">
        <div inert={ending !== undefined}>
          {isScoring ? (
            <ReplyForm session={session} />
          ) : (
            <Palette session={session} editor={editor} />
          )}
        </div>
        {ending && (
          <ResultButtons session={session}>
            <ActionButton
              session={session}
              action={{ type: 'review' }}
              label={puzzle ? 'buttonSolution' : 'buttonReview'}
              shortcut="R"
            />
          </ResultButtons>
        )}
      </div>
      <div class="layers">
        <div class="controls-rows" inert={hasFinish}>
          <div class="buttons moves">
            {' '}
            {isScoring ? (
              <ScoringButtons session={session} />
            ) : (
              <ComposerButtons session={session} editor={editor} />
            )}
          </div>
          <AidButtons session={session} editor={editor} />
        </div>
        {hasFinish && <FinishCard session={session} />}
      </div>
      {table.marks && (
        <p class="key">
          <span>
            <Marks marks={['exact']} table={table} />{' '}
            {wording.say('keyExact', { label: table.feedbackLabels.exact })}
          </span>
          <span>
            <Marks marks={['partial']} table={table} />{' '}
            {wording.say('keyPartial', { label: table.feedbackLabels.partial })}
          </span>
          {extraKindsIn(session.state.view.rows).map((mark) => (
            <span>
              <Marks marks={[mark]} table={table} /> {mark.label}
            </span>
          ))}
        </p>
      )}
    </section>
  );
}

function describe(
  view: MastermindView,
  isNoting: boolean,
  wording: Wording,
): { headline: string; detail: string } {
  const { phase, table, rows, names, seats, pending, remaining, puzzle } = view;
  const left = wording.say('guessesLeft', { count: table.guesses - rows.length });
  if (puzzle)
    return {
      headline: wording.say('puzzleOf', { level: wording.say(LEVEL_NAMES[puzzle]) }),
      detail: wording.say(isNoting ? 'howToNote' : 'puzzleGoal'),
    };
  if (phase === 'secret')
    return { headline: wording.say('buttonSetSecret'), detail: describeSetting(view, wording) };
  if (pending)
    return {
      headline: wording.say('scoreThisGuess'),
      detail: `${wording.say('computerPlays', { guess: pending.text })} ${left}.`,
    };
  if (phase === 'computer') return { headline: left, detail: wording.say('computerIsBreaking') };
  const last = rows.at(-1);
  const goal = [
    table.instructions[0],
    ...(seats.maker === 'adversary' ? [wording.say('adversaryDodges')] : []),
  ].join(' ');
  return {
    headline: hasOnePerson(seats)
      ? left
      : wording.say('promptFor', { name: names.breaker, prompt: left }),
    detail: [
      remaining && describeRemaining(remaining, wording),
      isNoting
        ? wording.say('howToNote')
        : last
          ? wording.say('lastReply', { reply: last.reply })
          : goal,
    ]
      .filter(Boolean)
      .join('\n'),
  };
}
