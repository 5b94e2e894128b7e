import { hasOnePerson } from '../../config/players.js';
import type { Row } from '../../parts/code.js';
import type { ExtraMark, Feedback } from '../../parts/feedback/feedback.js';
import type { Mark } from '../../parts/feedback/scoring.js';
import type { RoundSummary } from '../../session/game-round.js';
import type { Names } from '../../session/view.js';
import type { Wording } from '../../wording/wording.js';
import { allMarksOf } from './marks.js';
import type { ShownRound } from './shown-round.js';

const SQUARES = { exact: '🟩', partial: '🟨', none: '⬜' };
const MARK_WORDS = { exact: 'shareExact', partial: 'sharePartial', none: 'shareNone' } as const;

/** `secret` is as the Line writes it, or empty if it is not known. */
export function verdictOf(
  { rows, seats }: ShownRound,
  secret: string,
  names: Names,
  wording: Wording,
): string {
  const won = rows.at(-1)!.won;
  const values = { number: String(rows.length), count: rows.length, secret, name: names.breaker };
  if (seats.breaker === 'human' && hasOnePerson(seats))
    return wording.say(won ? 'win' : 'loss', values);
  const [broke, held] = hasOnePerson(seats)
    ? (['computerBroke', 'codeHeldComputer'] as const)
    : (['playerBroke', 'codeHeldPlayer'] as const);
  return `${wording.say(won ? broke : held, values)} ${discloseSecret(secret, wording)}`.trim();
}

export function discloseSecret(secret: string, wording: Wording): string {
  return secret && wording.say('secretWas', { secret });
}

/** In words it does not use `describe`, whose labels may be the names of colours. */
export function summaryOf(
  rows: readonly Row[],
  guesses: number,
  feedback: Feedback,
  wording: Wording,
): RoundSummary {
  const spell = (name: (mark: Mark | ExtraMark) => string, gap: string): string =>
    rows
      .map(({ reply }) => {
        const [marks, extraMarks] = [feedback.marks?.(reply), feedback.extraMarks?.(reply)];
        return marks
          ? allMarksOf({ marks, extraMarks }).map(name).join(gap)
          : feedback.write(reply);
      })
      .join('\n');
  return {
    score: `${rows.at(-1)?.won ? rows.length : 'X'}/${guesses}`,
    symbols: spell((mark) => (typeof mark === 'string' ? SQUARES[mark] : '🟦'), ''),
    words: spell(
      (mark) => (typeof mark === 'string' ? wording.say(MARK_WORDS[mark]) : mark.label),
      ' ',
    ),
  };
}
