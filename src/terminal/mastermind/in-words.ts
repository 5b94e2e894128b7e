// What the board draws, as lines of text for plain output.
import type { Fact } from '../../mastermind/deduction/known.js';
import { DeductionWording } from '../../mastermind/deduction/wording.js';
import { bestMarkOf, hasTiles, openColours } from '../../mastermind/game/marks.js';
import type { BoardInfo, MastermindView, RowView } from '../../mastermind/game/view.js';
import type { RowReview } from '../../mastermind/review/row-review.js';
import { VERDICT_NAMES, explainRow, summariseReview } from '../../mastermind/review/wording.js';
import { MARKS_BEST_FIRST } from '../../parts/feedback/scoring.js';
import type { Wording } from '../../wording/wording.js';

/** What the board's keyboard shows. */
export function describeLetters(view: MastermindView, wording: Wording): string {
  const { faces, feedbackLabels } = view.table;
  return [...MARKS_BEST_FIRST, undefined]
    .flatMap((mark) => {
      const keys = faces
        .filter((_, colour) => bestMarkOf(colour, view) === mark)
        .map(({ key }) => key);
      const name = mark ? feedbackLabels[mark] : wording.say('untried');
      return keys.length > 0 ? [`${name}: ${keys.join(' ')}.`] : [];
    })
    .join(' ');
}

export function describeNotes({ notes, table }: MastermindView, wording: Wording): string {
  const named = (colours: readonly number[]): string =>
    wording.list(colours.map((colour) => table.faces[colour]!.name)) || wording.say('noneTried');
  const byPlace = (notes.notAt ?? []).flatMap((colours, place): Fact[] => {
    const [only, other] = openColours(notes, place, table.faces.length);
    if (only !== undefined && other === undefined) return [{ kind: 'is', colour: only, place }];
    return colours.map((colour) => ({ kind: 'notAt', colour, place }));
  });
  const facts = new DeductionWording(
    table.faces.map(({ name }) => name),
    table.noun,
    wording,
  )
    .clauses(byPlace)
    .join('; ');
  const text = wording.say('notes', {
    crossed: named(notes.crossed),
    certain: named(notes.certain),
  });
  return facts ? `${text} ${wording.say('notesByPlace', { facts })}` : text;
}

export function describeSolution(
  { solution = [], secret }: MastermindView,
  wording: Wording,
): string[] {
  return [
    ...solution.map(({ text }, index) => `${index + 1}. ${text}`),
    wording.say('soSecretIs', { secret: secret!.text }),
  ];
}

export function describeReview(
  { rows, review, table }: MastermindView,
  wording: Wording,
): string[] {
  const lines = rows.flatMap((row, index) => [
    `${describeRow(row, index, table, wording)} (${wording.say(VERDICT_NAMES[review![index]!.verdict])})`,
    ...reviewInWords(review!, index, wording),
  ]);
  return [...lines, summariseReview(review!, wording)];
}

export function describeRow(
  row: RowView,
  index: number,
  table: BoardInfo,
  wording: Wording,
): string {
  const reply = spokenReply(row, table).replaceAll('\n', '. ');
  return wording.say('rowAndReply', { row: index + 1, guess: row.text, reply });
}

/** Each letter with its mark, since a row of marks alone cannot be followed by ear. */
export function spokenReply({ code, marks, reply }: RowView, table: BoardInfo): string {
  if (!marks || table.noun !== 'letter' || !hasTiles(table)) return reply;
  return code
    .map((letter, place) => `${table.faces[letter]!.key} ${table.feedbackLabels[marks[place]!]}`)
    .join(', ');
}

/** What the panel shows of one row. */
function reviewInWords(review: readonly RowReview[], index: number, wording: Wording): string[] {
  const { title, possible, guesses, notes } = explainRow(review, index, wording);
  const splits = guesses.map(({ name, text, figure }) => `${name}: ${text}, ${figure}.`);
  return [`${title}. ${possible}.`, splits.join(' '), notes.join(' ')].map((line) => `  ${line}`);
}
