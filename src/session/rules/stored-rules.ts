import type { Config } from '../../config/config.js';
import { joinRules } from '../../config/saved-rules.js';
import { type Result, fail, ok } from '../../core/result.js';
import type { Wording } from '../../wording/wording.js';
import { definitionOf } from '../definitions.js';
import type { GameName } from '../view.js';
import { describeLabel } from './describe-label.js';
import type { OpenRules, RuleSet } from './rule-set.js';

/**
 * The parts for a stored round: its rules, with the plug-ins of the current config and no file
 * that is gone. With `rules`, they have to give that label again.
 */
export async function reopenRules(
  stored: Config,
  current: Config,
  { game, rules }: { game: GameName; rules?: string },
  openRules: OpenRules,
  wording: Wording,
): Promise<Result<RuleSet & { warning?: string }>> {
  const joined = joinRules(stored, current, game);
  if (!joined.ok)
    return fail(wording.say('needsPlugIn', { name: joined.error, source: current.source }));
  const { config = joined.value, warning } =
    definitionOf(game).withoutMissingFiles?.(joined.value, wording) ?? {};
  const opened = await openRules(config);
  if (rules !== undefined && !warning && opened.newDealer(game).label() !== rules)
    return fail(wording.say('otherRulesNow', { rules: describeLabel(rules, wording) }));
  return ok({ ...opened, warning });
}
