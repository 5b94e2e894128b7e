import type { Config } from '../config/config.js';
import { joinRules } from '../config/saved-rules.js';
import { type Result, fail, ok } from '../core/result.js';
import type { GameName } from '../game/game.js';
import type { Wording } from '../wording/wording.js';
import { definitionOf } from './definitions.js';

/** A stored round's rules, with the plug-ins of the current config and no file that is gone. */
export function playableRules(
  stored: Config,
  current: Config,
  game: GameName,
  wording: Wording,
): Result<{ config: Config; warning?: string }> {
  const joined = joinRules(stored, current, game);
  if (!joined.ok)
    return fail(wording.say('needsPlugIn', { name: joined.error, source: current.source }));
  const config = joined.value;
  return ok(definitionOf(game).withoutMissingFiles?.(config, wording) ?? { config });
}
