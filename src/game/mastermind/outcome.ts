import { counted } from '../../core/text.js';
import type { Code, Row } from '../../mastermind/code.js';
import type { Feedback } from '../../mastermind/feedback.js';
import type { Parts } from '../../mastermind/instructions.js';
import { fill } from '../../mastermind/messages.js';
import type { Outcome } from '../round.js';
import type { Seats } from '../seats.js';

const SQUARES = { exact: '🟩', partial: '🟨', none: '⬜' };

export function outcomeOf(
  { rules, line, feedback }: Pick<Parts, 'rules' | 'line' | 'feedback'>,
  { breaker }: Seats,
  rows: readonly Row[],
  secret: Code | undefined,
): Outcome {
  const won = rows.at(-1)?.won ?? false;
  const values = { number: rows.length, secret: secret ? line.format(secret) : '' };
  const itWas = secret ? ` The secret was ${values.secret}.` : '';
  const verdict = (): string => {
    if (!won && rows.length < rules.guesses) return `The round was given up.${itWas}`;
    if (breaker === 'human') return fill(won ? rules.messages.win : rules.messages.loss, values);
    if (!won) return `The code held: the computer is out of guesses.${itWas}`;
    return `The computer broke the code in ${counted(rows.length, 'guess', 'guesses')}.${itWas}`;
  };
  return {
    won,
    verdict: verdict(),
    guesses: rows.length,
    // Giving up early must not be cheaper than playing on.
    points: won ? rows.length : rules.guesses + 1,
    summary: {
      score: `${won ? rows.length : 'X'}/${rules.guesses}`,
      symbols: rows.map(({ reply }) => inSquares(feedback, reply)).join('\n'),
      words: rows.map(({ reply }) => inWords(feedback, reply)).join('\n'),
    },
  };
}

function inSquares(feedback: Feedback, reply: number): string {
  const squares = feedback.marks?.(reply).map((mark) => SQUARES[mark]);
  return squares?.join('') ?? feedback.write(reply);
}

/** Not `describe`, whose labels may be the names of colours. */
function inWords(feedback: Feedback, reply: number): string {
  return feedback.marks?.(reply).join(' ') ?? feedback.write(reply);
}
