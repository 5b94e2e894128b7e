import { loadConfig } from '../config/load.js';
import { orThrow } from '../core/errors.js';
import { PuzzleMaker } from '../mastermind/puzzles/puzzle-maker.js';
import { Feedback } from '../parts/feedback/feedback.js';
import { Line } from '../parts/line/line.js';
import { DAILY_SEATS } from '../session/daily.js';
import type { Level } from '../store/recorder.js';
import { LanguageSwitch } from '../wording/language-switch.js';
import { compose } from './compose.js';
import { type PlayFlags, requestOf } from './options.js';
import { play } from './play.js';
import { printJson } from './print.js';

export async function puzzle({
  level,
  json,
  ...flags
}: PlayFlags & { level: Level; json?: boolean }): Promise<void> {
  if (!json)
    return play('mastermind', { ...flags, ...DAILY_SEATS, alternate: false, puzzle: level });
  const container = await compose(loadConfig(requestOf(flags)));
  // JSON is the same in every language.
  container.get(LanguageSwitch).choose('en');
  const [line, feedback] = [container.get(Line), container.get(Feedback)];
  const { rows, secret } = orThrow(await container.get(PuzzleMaker).make(level), Error);
  printJson({
    rows: rows.map(({ guess, reply }) => ({
      guess: line.format(guess),
      reply: feedback.write(reply),
    })),
    secret: line.format(secret),
  });
}
