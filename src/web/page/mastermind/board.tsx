import type { JSX } from 'preact';
import { useEffect, useRef } from 'preact/hooks';
import { counted } from '../../../core/text.js';
import type { MastermindView, RowView, Table } from '../../../game/mastermind/view.js';
import { Blanks, Marks, Peg, Pegs } from './peg.js';
import type { Draft } from './use-draft.js';

const MAX_ROWS_AHEAD = 12;

export function Board({ view, draft }: { view: MastermindView; draft: Draft }): JSX.Element {
  const { table, rows, secret, pending, phase, ending, seats } = view;
  const list = useRef<HTMLOListElement>(null);
  const ahead = Math.min(MAX_ROWS_AHEAD, table.guesses - rows.length);
  const size = table.pegs <= 4 ? 'large' : table.pegs <= 6 ? 'medium' : 'small';

  useEffect(() => {
    const row = list.current?.children[Math.min(rows.length, table.guesses - 1)] as
      HTMLElement | undefined;
    if (row && list.current)
      list.current.scrollTop = row.offsetTop + 2 * row.offsetHeight - list.current.clientHeight;
  }, [rows.length, view.round]);

  return (
    <section
      class={`board ${size} ${table.scoring}`}
      style={{ '--pegs': table.pegs }}
      aria-label="Board"
    >
      <div
        class={`row secret ${secret ? 'shown' : ''}`}
        role="group"
        aria-label={secret || phase === 'secret' ? 'The secret' : 'The secret, covered'}
      >
        <span class="number" />
        {phase === 'secret' ? (
          <Slots draft={draft} table={table} masked={seats.breaker === 'human'} />
        ) : secret ? (
          <Pegs code={secret.code} table={table} />
        ) : (
          <Blanks count={table.pegs} kind="cover" />
        )}
        <NoMarks table={table} />
      </div>
      <ol ref={list} tabIndex={0} aria-label="Guesses">
        {rows.map((row, index) => (
          <PlayedRow key={`${index} ${row.text}`} row={row} number={index + 1} table={table} />
        ))}
        {Array.from({ length: ahead }, (_, offset) => {
          const isNext = offset === 0 && !ending && phase !== 'secret';
          const active = pending ? (
            <Pegs code={pending.code} table={table} />
          ) : (
            phase === 'guess' && <Slots draft={draft} table={table} />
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
        <p class="more">and {counted(table.guesses - rows.length - ahead, 'more row')}</p>
      )}
    </section>
  );
}

function NoMarks({ table }: { table: Table }): JSX.Element {
  return table.scoring === 'custom' ? (
    <span class="words" />
  ) : (
    <Marks marks={Array<'none'>(table.pegs).fill('none')} table={table} />
  );
}

function PlayedRow({
  row,
  number,
  table,
}: {
  row: RowView;
  number: number;
  table: Table;
}): JSX.Element {
  return (
    <li class={`row played ${row.won ? 'won' : ''}`} title={row.reply}>
      <span class="number">{number}</span>
      <Pegs code={row.code} table={table} />
      {row.marks && <Marks marks={row.marks} table={table} />}
      <span class={row.marks ? 'unseen' : 'words'}>{row.reply}</span>
    </li>
  );
}

function Slots({
  draft,
  table,
  masked,
}: {
  draft: Draft;
  table: Table;
  masked?: boolean;
}): JSX.Element {
  return (
    <span class="pegs">
      {draft.slots.map((colour, slot) => {
        const face = colour === undefined ? undefined : table.faces[colour];
        return (
          <button
            class="slot"
            aria-label={`Peg ${slot + 1}: ${face ? (masked ? 'set' : face.name) : 'empty'}`}
            aria-current={slot === draft.cursor}
            onClick={() => draft.select(slot)}
          >
            {!face ? (
              <span class="hole" />
            ) : masked ? (
              <span class="cover">•</span>
            ) : (
              <Peg key={colour} face={face} />
            )}
          </button>
        );
      })}
    </span>
  );
}
