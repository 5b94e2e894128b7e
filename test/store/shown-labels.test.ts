import { expect, test } from '@jest/globals';
import { HANGMAN_RULES } from '../../src/hangman/rules.js';
import { createContainer, loadConfig } from '../../src/index.js';
import { MASTERMIND_RULES } from '../../src/mastermind/game/rules.js';
import { describeLabel, describeLabels } from '../../src/session/rules/describe-label.js';
import { Wording } from '../../src/wording/wording.js';

const BOTH = { rules: [...MASTERMIND_RULES, ...HANGMAN_RULES] };

const wordingIn = async (language) =>
  (await createContainer(loadConfig({ overrides: { language } }))).get(Wording);

test.each([
  ['1 guess, 1,000 guesses, 1 miss', '1 Versuch, 1.000 Versuche, 1 Fehler'],
  ['no repeats, no repeats in the secret', 'ohne Wiederholungen, Code ohne Wiederholungen'],
  ['blanks, blanks in guesses', 'mit Lücken, Lücken nur in Versuchen'],
  ['secrets from a.txt, guesses from b.txt', 'Lösungen aus a.txt, Versuche aus b.txt'],
  ['exact only, total only', 'nur Volltreffer, nur die Summe'],
  [
    'other scoring (abc123), other rules (def456)',
    'andere Wertung (abc123), andere Regeln (def456)',
  ],
  ['accents apart, Ñ apart', 'Akzente zählen, Ñ eigenständig'],
  ['strict, strict.js', 'streng, strict.js'],
])('the stored label %j is shown in German', async (label, shown) => {
  expect(describeLabel(label, BOTH, await wordingIn('de'))).toBe(shown);
});

test('only labels that would read alike show their digests', async () => {
  const labels = ['1 excluded (aaa)', '2 excluded (bbb)', '1 excluded (ccc)'];
  expect(describeLabels(labels, BOTH, await wordingIn('en'))).toEqual([
    '1 code never the secret (aaa)',
    '2 codes never the secret',
    '1 code never the secret (ccc)',
  ]);
});
