import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { Summary } from '../../src/session/records/statistics.js';
import { NOON } from './time.js';

export function roundsIn(home) {
  const log = join(home, 'rounds.jsonl');
  const lines = existsSync(log) ? readFileSync(log, 'utf8').split('\n') : [];
  return lines.filter(Boolean).map((line) => JSON.parse(line));
}

export function savesIn(home) {
  const folder = join(home, 'saves');
  return existsSync(folder) ? readdirSync(folder).map((name) => join(folder, name)) : [];
}

export function statisticsIn(home, now = NOON) {
  return summarise(roundsIn(home), ['mastermind', 'hangman'], now);
}

export function summarise(rounds, games, now) {
  const summary = new Summary();
  for (const round of rounds) summary.add(round);
  return summary.statistics(games, now);
}
