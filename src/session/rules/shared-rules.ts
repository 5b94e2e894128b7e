import { SEAT_NAMES } from '../../config/players.js';
import type { PhraseKey } from '../../wording/keys.js';
import { FIRST_ADDED_PLACE, type RuleSpec } from './rule.js';

/** The rules that every game has. Each game has its own words for the two players. */
export function sharedRules(maker: PhraseKey, breaker: PhraseKey): RuleSpec<unknown>[] {
  return [
    {
      path: ['players', 'maker'],
      field: { label: maker, valueNames: SEAT_NAMES },
      // The statistics add these to a label.
      traitPhrases: {
        'set by a person': 'labelSetByPerson',
        'against the adversary': 'labelAdversary',
      },
      staysWithPreset: true,
    },
    {
      path: ['players', 'breaker'],
      field: { label: breaker, valueNames: SEAT_NAMES },
      staysWithPreset: true,
    },
    {
      path: ['players', 'alternate'],
      field: { label: 'fieldRoles', valueNames: { false: 'rolesStay', true: 'rolesSwap' } },
      staysWithPreset: true,
    },
    {
      path: ['hints'],
      field: { label: 'fieldHints' },
      code: { values: [true, false], radix: 2, place: FIRST_ADDED_PLACE },
      staysWithPreset: true,
    },
    { path: ['rounds'], staysWithPreset: true },
    { path: ['messages'] },
  ];
}
