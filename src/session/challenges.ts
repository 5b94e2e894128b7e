import type { GameName } from '../config/games.js';
import { restoreConfig } from '../config/load.js';
import { toSettings } from '../config/write.js';
import { type Result, fail, ok } from '../core/result.js';
import type { Wording } from '../wording/wording.js';
import type { ActionHandlers } from './actions.js';
import type { Editions } from './editions.js';
import type { GameDefinition } from './game-definition.js';
import { type Challenge, MAX_GAME_IDS, readCode, writeCode } from './rules/challenge-code.js';
import { dailyCommand, readDailyCommand } from './rules/daily-command.js';
import { codedRules, digitsOfRules, readRuleDigits } from './rules/rule.js';
import type { SessionRound } from './session-round.js';

/** The `share` action of a finished round, or why it has none. */
export function shareAction(finished: SessionRound): ActionHandlers['share'] {
  if (!finished.round.toMoves().secret) return finished.edition.wording.say('secretUnknown');
  return () => invitationTo(finished);
}

/** The command by which a friend plays a finished round. A code would give a daily secret away. */
function invitationTo({ edition, round, origin, label }: SessionRound): Result<string> {
  const { game, config, wording } = edition;
  const date = 'date' in origin ? origin.date : undefined;
  if (date) {
    const { command, isWhole } = dailyCommand(edition, label, date);
    return ok(wording.say(isWhole ? 'dailyCommand' : 'dailyInvitation', { command }));
  }
  const { secret } = round.toMoves();
  const digits = game.challenge.write({ rules: config, secret }, wording);
  if (!digits.ok) return digits;
  const added = digitsOfRules(codedRules(game.rules, 'after'), config);
  const code = writeCode([[game.challenge.id, MAX_GAME_IDS], ...digits.value, ...added]);
  return ok(wording.say('challengeIs', { command: `mastermind --challenge ${code}` }));
}

export function readChallenge(
  code: string,
  games: readonly GameDefinition[],
  wording: Wording,
): Result<Challenge & { game: GameDefinition }> {
  const take = readCode(code, wording);
  if (!take.ok) return take;
  const id = take.value(MAX_GAME_IDS);
  const game = games.find(({ challenge }) => challenge.id === id);
  if (!game) return fail(wording.say('challengeNewer'));
  const { rules, secret } = game.challenge.read(take.value);
  const added = readRuleDigits(codedRules(game.rules, 'after'), take.value);
  return ok({ game, secret, rules: restoreConfig(toSettings(rules), rules.source, added) });
}

export function gameOfChallenge(code: string, { games, wording }: Editions): Result<GameName> {
  const daily = readDailyCommand(code);
  if (daily) return ok(daily.game);
  const challenge = readChallenge(code, games, wording);
  return challenge.ok ? ok(challenge.value.game.name) : challenge;
}
