import { expect, test } from '@jest/globals';
import { range } from '../../src/core/lists.js';
import { loadConfig } from '../../src/index.js';
import { configFile } from '../support/files.js';

function reportOn(yaml, others) {
  const file = configFile(yaml, others);
  try {
    loadConfig({ file });
    return 'accepted';
  } catch (error) {
    return error.message.replaceAll(file, 'FILE');
  }
}

test.each([
  ['pegs: 4\ngueses: 8', /^FILE:2:1: .*did you mean guesses/],
  ['pegs: 0', /^FILE:1:1: pegs must be a whole number from 1 to 20, not 0/],
  ['pegs: 4.5', /^FILE:1:1: .*not 4\.5/],
  ['pegs:', /^FILE:1:1: .*not empty/],
  ['pegs:5', /^FILE:1:1: .*colon and a space/],
  ['pegs: 4\nPegs: 5', /^FILE:2:1: pegs is set twice/],
  ['colours: 4\ncolors: 5', /^FILE:2:1: colours is set twice/],
  ['maker: human', /^FILE:1:1: .*end of the file.*: players: \{maker: human\}$/],
  ['players:\nmaker: human', /^FILE:2:1: .*under players on line 1, indented: maker: human$/],
  ['tries: 8', /^FILE:1:1: .*did you mean guesses\? Change it to: guesses: 8$/],
  ['tries: 5000', /did you mean guesses\? It must be a whole number from 1 to 1000/],
  ['secret: RGBY', /randomGenerator: \{use: not-so-random, secrets: \[RGBY\]\}/],
  ['feedback: emoji', /It must be marks, counts, .*feedback: marks\}$/],
  ['mode: hard', /did you mean preset\? It must be classic, /],
  ['labels: { black: X }', /did you mean feedbackLabels\? Its keys are exact, /],
  ['timeLimit: 60', /^FILE:1:1: Unknown key "timeLimit": use version, preset, extends, pegs, /],
  ['feedbackLabels: X', /Its keys are exact, partial and none/],
  ['players:\n\tmaker: human', /^FILE:2:1: .*Indent with spaces/],
  ['players: { strategy: knut }', /^FILE:1:12: .*Did you mean knuth/],
  ['extends: clasic', /^FILE:1:1: .*Did you mean classic/],
  ['implementations:\n  feedback: talley', /^FILE:2:3: .*did you mean tally/],
  ['implementations:\n  peg: ./gone.js', /^FILE:2:3: .*gone\.js: no such file/],
  ['implementations:\n  randomGenerator: seeded', /^FILE:2:3: seeded needs a seed/],
  [
    'implementations:\n  randomGenerator: { use: not-so-random, sequence: [] }',
    /^FILE:2:3: sequence must/,
  ],
  ['messages:\n  win: "{secrte}"', /^FILE:2:3: .*did you mean secret/],
  ['messages:\n  guessPrompt: Guess #{number}', /^FILE:2:3: .*quotes/],
  ['colours:\n  - Red\n  - name: Sky\n    hex: #ff0000', /^FILE:4:5: .*quotes/],
  ['colours: [Red, { name: Sky, hex: #ff0000 }]', /^FILE:1:44: .*quotes/],
  ['colours: [Red, { name: Sky, image: sky.png }]', /^FILE:1:29: .*sky\.png: no such file/],
  ['feedbackLabels:\n  exact: *', /^FILE:2:3: .*quotes/],
  ['feedbackLabels:\n  exact: #', /^FILE:2:3: .*quotes/],
  ['feedbackLabels:\n  exact: !', /^FILE:2:\d+: .*quotes/],
  ['colours:\n  -Red\n  -Green', /^FILE:1:1: .*a dash and a space/],
  ['colours:\n  Red\n  Sky Blue', /^FILE:1:1: .*a dash and a space/],
  ['colours:\n  - Red\n  - Sky\n    Blue', /^FILE:3:5: .*a dash and a space/],
  ['colours: [Red, red]', /^FILE:1:16: .*"Red" and "red"/],
  ['colours: [{ name: Sky, key: x }, { name: Sea, key: X }]', /"Sky" and "Sea"/],
  ['feedbackLabels: { exact: White }', /^FILE:1:19: .*exact and partial/],
  ['pegs: 5\ncolours: 4\nrepeats: false', /^FILE:3:1: .*5 pegs need at least 5 colours/],
  ['pegs: 1\ncolours: 2\nexclude: [R, G]', /^FILE:3:1: .*every possible secret/],
  ['exclude: [RRRR, RRR]', /^FILE:1:17: .*It has 3 pegs/],
  ['colours: 11\nimplementations: { peg: digit }', /^FILE:1:1: There are only 10 digits/],
  ['version: 2\nnewKey: 1', /^FILE:1:1: This is a version 2 config[^\n]*$/],
  ['pegs: 4\n---\npegs: 5', /^FILE:2:1: A second document/],
  ['messages:\n  welcome:', /^FILE:2:3: messages\.welcome has no text[^#]*$/],
  ['pegs: &a 4\n<<: *a', /Merge sources must be maps/],
  ['extends: ./gone.yaml', /^FILE:1:1: Cannot extend .*gone\.yaml: no such file/],
  ['extends: ./config.yaml', /^FILE:1:1: extends makes a loop: config\.yaml → config\.yaml/],
  ['implementations:\n  feedback: [marks, tally]', /^FILE:2:3: tally would replace/],
  ['messages:\n  welcome: Note: this', /^FILE:2:12: .*quotes/],
  ['messages:\n  welcome: *Hi*', /^FILE:2:12: .*quotes/],
  ['<<: { pegs: 3 }\nplayers:\n  <<: human', /Merge sources must be maps/],
  ['<<:\n  pegs: 0', /^FILE:2:\d+: pegs must/],
  ['- pegs', /^FILE:1:1: The config must be/],
  ['__proto__: { pegs: 5 }', /^FILE:1:1: Unknown key/],
])('%j is refused', (yaml, report) => expect(reportOn(yaml)).toMatch(report));

test('several mistakes are reported at once, in order', () => {
  const report = reportOn(
    'gueses: 8\npegs: 99\ncolours: [Red, red]\nfeedbackLabels:\n  exact: #\n',
  );
  expect(report.match(/^FILE:\d+/gm)).toEqual(['FILE:1', 'FILE:2', 'FILE:3', 'FILE:5']);
});

const BOMB = [
  'a0: &a0 [x, x]',
  ...range(12).map((n) => `a${n + 1}: &a${n + 1} [${`*a${n}, `.repeat(9)}]`),
];

test.each([
  ['a large file', `#${'x'.repeat(256 * 1024)}`, 'the limit is 256 KB'],
  ['an alias bomb', BOMB.join('\n'), 'Excessive alias count'],
  [
    'a bomb of merges',
    BOMB.join('\n').replace('[x, x]', '{}').replace(/\[.*/g, '{ <<: $& }'),
    'Excessive alias count',
  ],
  ['an alias inside itself', 'a: &a [*a]', 'contains itself'],
  ['deep nesting of blocks', `${'- '.repeat(50_000)}a\nb: 1`, 'nested too deeply'],
  ['deep nesting', `pegs: ${'['.repeat(50_000)}`, 'nested too deeply'],
  [
    '20,000 keys',
    range(20_000)
      .map((n) => `k${n}: 1`)
      .join('\n'),
    'Too many keys',
  ],
  ['a very long symbol', `colours: [Red, { name: a, symbol: ${'é'.repeat(100_000)} }]`, '1 to 40'],
  ['many bad exclusions', `exclude: [${'x,'.repeat(59_000)}]`, 'more mistakes'],
  ['binary data', Buffer.from([0x89, 0x50, 0x4e, 0x47, 0, 0, 0, 13, 1]), 'not plain text'],
])('%s is past a stated limit', (_, yaml, reason) => expect(reportOn(yaml)).toContain(reason));

test('extends reads 50 files, and does not open the next', () => {
  const chain = Object.fromEntries(
    range(50).map((n) => [`${n + 1}.yaml`, `extends: ./${n + 2}.yaml`]),
  );
  expect(reportOn('extends: ./1.yaml', { ...chain, '50.yaml': 'pegs: 3' })).toBe('accepted');
  expect(reportOn('extends: ./1.yaml', { ...chain, '51.yaml': '[not YAML' })).toMatch(
    /50\.yaml:1:1: .*the limit is 50\.$/,
  );
});
