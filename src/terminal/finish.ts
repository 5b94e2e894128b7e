import type { Finish, FinishBar } from '../session/finish.js';
import type { Ending } from '../session/view.js';
import type { Wording } from '../wording/wording.js';
import { type Size, type Span, paragraph } from './grid.js';
import { flow } from './layout.js';
import { BOLD, FAINT, GREEN, GREY } from './paint.js';

const MAX_BAR = 22;

/** The result, and as far as they fit so many lines: the figures, the grid to share and the histogram. */
export function finishLines(
  { headline, won, result, share }: Ending,
  finish: Finish | undefined,
  { columns, rows }: Size,
  wording: Wording,
): Span[][] {
  const isGood = result ? result === 'won' : won;
  const banner: Span = [
    isGood ? ` ★ ${headline} ★ ` : ` ${headline} `,
    { fill: isGood ? GREEN : GREY, bold: true },
  ];
  const { skill, streak, bars = [] } = finish ?? {};
  const figures = [
    skill !== undefined && `${wording.say('skill')} ${skill}`,
    streak !== undefined && `${wording.say('currentStreak')} ${streak}`,
  ].filter((figure) => figure !== false);
  const blocks = [
    figures.length > 0 ? flow(figures, columns, ' · ').map((line): Span[] => [[line, BOLD]]) : [],
    // Its second line names the rules, which are in view anyway.
    paragraph(share?.symbols.split('\n').toSpliced(1, 1).join('\n') ?? '', columns),
    bars.length > 0
      ? [[[wording.say('winsByGuesses'), FAINT] as Span], ...histogramLines(bars, columns)]
      : [],
  ];
  const shown: Span[][][] = [[[banner]]];
  for (const block of blocks)
    if (block.length > 0 && shown.flat().length + block.length <= rows) shown.push(block);
  const hasGaps = shown.flat().length + shown.length - 1 <= rows;
  return shown.flatMap((block, at) => (hasGaps && at > 0 ? [[], ...block] : block));
}

function histogramLines(bars: readonly FinishBar[], columns: number): Span[][] {
  const most = Math.max(...bars.map(({ wins }) => wins));
  const digits = String(bars.at(-1)!.guesses).length;
  const room = Math.min(MAX_BAR, columns - digits - String(most).length - 4);
  return bars.map(({ guesses, wins, isThisRound }) => [
    [`${String(guesses).padStart(digits)} `],
    ['▇'.repeat(Math.ceil((room * wins) / most)), { ink: isThisRound ? GREEN : GREY }],
    [wins > 0 ? ` ${wins}` : '·', isThisRound ? BOLD : FAINT],
    [isThisRound ? ' ◄' : '', BOLD],
  ]);
}
