import type { JSX } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { withCursor } from '../../../mastermind/game/draft.js';
import { allMarksOf, hasTiles } from '../../../mastermind/game/marks.js';
import type { BoardInfo, MastermindView } from '../../../mastermind/game/view.js';
import { VERDICT_NAMES } from '../../../mastermind/review/wording.js';
import { Button } from '../buttons.js';
import { useWording } from '../context.js';
import { Blanks, Marks, PegFace, Pegs } from './peg.js';
import type { Selection } from './review.js';
import type { DraftEditor } from './use-draft.js';

const MAX_ROWS_AHEAD = 12;

export function Board({
  view,
  editor,
  selection,
}: {
  view: MastermindView;
  editor: DraftEditor;
  selection?: Selection;
}): JSX.Element {
  const wording = useWording();
  const { table, rows, secret, pending, phase, ending, seats, misScored, review } = view;
  const list = useRef<HTMLOListElement>(null);
  const ahead = selection ? 0 : Math.min(MAX_ROWS_AHEAD, table.guesses - rows.length);
  const size = table.pegs <= 4 ? 'large' : table.pegs <= 6 ? 'medium' : 'small';

  // The row being played sits at the bottom, so that the rows before it get all the room.
  useLayoutEffect(() => {
    const rowList = list.current!;
    const observer = new ResizeObserver(() => {
      const row = rowList.children[
        selection?.rows.at(-1) ?? Math.max(0, rows.length - (ending ? 1 : 0))
      ] as HTMLElement | undefined;
      if (row)
        rowList.scrollTop = Math.ceil(row.offsetTop + row.offsetHeight - rowList.clientHeight);
    });
    observer.observe(rowList);
    return () => observer.disconnect();
  }, [rows.length, view.round, phase, editor.draft, selection?.index]);

  // A player who has scrolled away and types should see the row.
  useLayoutEffect(() => {
    if (editor.draft.slots.some((slot) => slot !== null))
      list.current!.querySelector('.next')?.scrollIntoView({ block: 'nearest' });
  }, [editor.draft]);

  return (
    <section
      class={`board ${size} ${table.marks === 'on pegs' ? 'positions' : ''} ${review ? 'reviewed' : ''}`}
      style={{ '--pegs': table.pegs }}
      aria-label={wording.say('regionBoard')}
    >
      <div
        class={`row secret ${secret ? 'shown' : phase === 'secret' ? '' : 'covered'}`}
        role="group"
        aria-label={wording.say(secret || phase === 'secret' ? 'theSecret' : 'theSecretCovered')}
      >
        <span class="number" />
        {phase === 'secret' ? (
          <Slots editor={editor} table={table} masked={seats.breaker === 'human'} />
        ) : secret ? (
          <Pegs code={secret.code} table={table} />
        ) : (
          <Blanks count={table.pegs} kind="cover" />
        )}
        <NoMarks table={table} />
        {review && <span class="verdict unused" />}
      </div>
      <ol ref={list} tabIndex={0} aria-label={wording.say('fieldGuesses')}>
        {rows.map((row, index) => (
          <li
            key={`${index} ${row.text}`}
            class={`row played ${misScored.includes(index + 1) ? 'wrong' : row.won ? 'won' : ''} ${selection?.rows.includes(index) ? 'selected' : ''}`}
            title={row.reply}
            onClick={() => review && selection?.select(index)}
          >
            <span class="number">{`${misScored.includes(index + 1) ? '✗' : ''}${index + 1}`}</span>
            <Pegs
              code={row.code}
              table={table}
              marks={row.marks}
              notes={ending ? undefined : view.notes}
            />
            {row.marks && !hasTiles(table) && <Marks marks={allMarksOf(row)} table={table} />}
            <span class={row.marks ? 'unseen' : 'words'}>{row.reply}</span>
            {review && selection && (
              <Button
                class={`verdict ${review[index]!.verdict}`}
                aria-pressed={index === selection.index}
                onClick={() => selection.select(index)}
              >
                {wording.say(VERDICT_NAMES[review[index]!.verdict])}
              </Button>
            )}
          </li>
        ))}
        {Array.from({ length: ahead }, (_, offset) => {
          const isNext = offset === 0 && !ending && phase !== 'secret';
          const active = pending ? (
            <Pegs code={pending.code} table={table} />
          ) : (
            phase === 'guess' && <Slots editor={editor} table={table} />
          );
          return (
            <li
              key={isNext ? 'next' : offset}
              class={`row ${isNext ? 'next' : ''}`}
              aria-hidden={!isNext}
            >
              <span class="number">{rows.length + offset + 1}</span>
              {(isNext && active) || <Blanks count={table.pegs} kind="hole" />}
              <NoMarks table={table} />
            </li>
          );
        })}
      </ol>
      {!selection && rows.length + ahead < table.guesses && (
        <p class="more">
          {wording.say('moreRows', { count: table.guesses - rows.length - ahead })}
        </p>
      )}
    </section>
  );
}

function NoMarks({ table }: { table: BoardInfo }): JSX.Element {
  return !table.marks ? (
    <span class="words" />
  ) : (
    <Marks marks={Array<'none'>(table.pegs).fill('none')} table={table} />
  );
}

function Slots({
  editor: { draft, change },
  table,
  masked,
}: {
  editor: DraftEditor;
  table: BoardInfo;
  masked?: boolean;
}): JSX.Element {
  const wording = useWording();
  return (
    <span class="pegs">
      {draft.slots.map((colour, slot) => {
        const face = colour === null ? undefined : table.faces[colour];
        const contents = face && !masked ? face.name : wording.say(face ? 'slotSet' : 'slotEmpty');
        return (
          <button
            class={`slot ${draft.held.includes(slot) ? 'held' : ''}`}
            aria-description={draft.held.includes(slot) ? wording.say('slotHeld') : undefined}
            aria-label={`${wording.say('pegNumber', { place: slot + 1 })}: ${contents}`}
            aria-current={slot === draft.cursor}
            onClick={() => change((now) => withCursor(now, slot))}
          >
            {!face ? (
              <span class="hole" />
            ) : masked ? (
              <span class="cover">•</span>
            ) : (
              <PegFace key={colour} face={face} />
            )}
          </button>
        );
      })}
    </span>
  );
}
