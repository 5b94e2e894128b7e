import type { JSX } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { withCursor } from '../../../mastermind/game/draft.js';
import { allMarksOf, hasTiles } from '../../../mastermind/game/marks.js';
import type { MastermindView, RowView, BoardInfo } from '../../../mastermind/game/view.js';
import { useWording } from '../context.js';
import { Blanks, Marks, PegFace, Pegs } from './peg.js';
import type { DraftEditor } from './use-draft.js';

const MAX_ROWS_AHEAD = 12;

export function Board({
  view,
  editor,
}: {
  view: MastermindView;
  editor: DraftEditor;
}): JSX.Element {
  const wording = useWording();
  const { table, rows, secret, pending, phase, ending, seats, misScored } = view;
  const list = useRef<HTMLOListElement>(null);
  const ahead = Math.min(MAX_ROWS_AHEAD, table.guesses - rows.length);
  const size = table.pegs <= 4 ? 'large' : table.pegs <= 6 ? 'medium' : 'small';

  // The row being played sits at the bottom, so that the rows before it get all the room.
  useLayoutEffect(() => {
    const rowList = list.current!;
    const observer = new ResizeObserver(() => {
      const row = rowList.children[Math.max(0, rows.length - (ending ? 1 : 0))] as
        HTMLElement | undefined;
      if (row)
        rowList.scrollTop = Math.ceil(row.offsetTop + row.offsetHeight - rowList.clientHeight);
    });
    observer.observe(rowList);
    return () => observer.disconnect();
  }, [rows.length, view.round, phase, editor.draft]);

  // A player who has scrolled away and types should see the row.
  useLayoutEffect(() => {
    if (editor.draft.slots.some((slot) => slot !== null))
      list.current!.querySelector('.next')?.scrollIntoView({ block: 'nearest' });
  }, [editor.draft]);

  return (
    <section
      class={`board ${size} ${table.marks === 'on pegs' ? 'positions' : ''}`}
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
      </div>
      <ol ref={list} tabIndex={0} aria-label={wording.say('fieldGuesses')}>
        {rows.map((row, index) => (
          <PlayedRow
            key={`${index} ${row.text}`}
            row={row}
            number={index + 1}
            table={table}
            isWrong={misScored.includes(index + 1)}
          />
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
      {rows.length + ahead < table.guesses && (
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

function PlayedRow({
  row,
  number,
  table,
  isWrong,
}: {
  row: RowView;
  number: number;
  table: BoardInfo;
  isWrong: boolean;
}): JSX.Element {
  return (
    <li class={`row played ${isWrong ? 'wrong' : row.won ? 'won' : ''}`} title={row.reply}>
      <PegsAndReply row={row} number={isWrong ? `✗${number}` : String(number)} table={table} />
    </li>
  );
}

export function PegsAndReply({
  row,
  number,
  table,
}: {
  row: RowView;
  number: string;
  table: BoardInfo;
}): JSX.Element {
  return (
    <>
      <span class="number">{number}</span>
      <Pegs code={row.code} table={table} marks={row.marks} />
      {row.marks && !hasTiles(table) && <Marks marks={allMarksOf(row)} table={table} />}
      <span class={row.marks ? 'unseen' : 'words'}>{row.reply}</span>
    </>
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
