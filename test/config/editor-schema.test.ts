import { readFileSync } from 'node:fs';
import { expect, test } from '@jest/globals';
import { Ajv } from 'ajv';
import { parse } from 'yaml';
import { PRESETS } from '../../src/config/keys.js';
import { loadConfig } from '../../src/index.js';
import { configFile, packageFile } from '../support/files.js';

const read = (path) => readFileSync(packageFile(path), 'utf8');
// By default Ajv nests each check in the one before, and takes seconds to compile so large a schema.
const editorAccepts = new Ajv({
  strict: false,
  allErrors: true,
  inlineRefs: false,
  code: { optimize: false },
}).compile(JSON.parse(read('config/config.schema.json')));
const slot = (setting) => `implementations: { ${setting} }`;

function programAccepts(yaml) {
  try {
    return Boolean(loadConfig({ file: configFile(yaml, { 'mine.js': '', 'sky.png': '' }) }));
  } catch {
    return false;
  }
}

const GOOD = [
  ...[
    '',
    'save: no',
    'pegs: "5"',
    'Pegs: 5',
    'colors: 3',
    'show_secret: ON',
    'colours: Red, Green',
    'pegs: ~',
    'players:',
  ],
  ...[
    'repeats: Guesses_Only',
    'guesses: "1000"',
    'exclude: RRRR',
    'exclude: [[R, R, R, R]]',
    'extends: [super, Unique]',
  ],
  ...[
    'feedbackLabels: { none: 0 }',
    'messages: { helpHint: Help, guessesLeft: { one: a, other: b } }',
    '<<: { pegs: 3 }',
  ],
  ...[
    'feedback: Tally',
    'errorChecker: [strict, ./mine.js]',
    'line: { use: ./mine.js, x: 1 }',
    'randomGenerator: NotSoRandom',
  ].map(slot),
  slot('randomGenerator: { use: seeded, seed: 7 }'),
  read('test/fixtures/version-1/config.yaml'),
  ...PRESETS.map((name) => read(`config/presets/${name}.yaml`)),
];
const BAD = [
  ...[
    'pegs: 21',
    'pegs: "21"',
    'pegs: five',
    'save: maybe',
    'gueses: 8',
    'colours: [Red]',
    'colours: Red',
    'extends: clasic',
  ],
  ...[
    'colours: [Red, { name: Sky, hex: blue }]',
    'players: { maker: cat }',
    'messages: { welcom: Hi }',
    'version: 2',
  ],
  ...[
    'feedback: banana',
    'randomGenerator: seeded',
    'randomGenerator: { use: seeded }',
    'peg: { use: digit, x: 1 }',
  ].map(slot),
];

test.each([...GOOD.map((yaml) => [yaml, true]), ...BAD.map((yaml) => [yaml, false])])(
  'the editor and the program agree on %j',
  (yaml, isGood) =>
    expect([editorAccepts(parse(yaml)), programAccepts(yaml)]).toEqual([isGood, isGood]),
);
