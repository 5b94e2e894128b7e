import { readFileSync } from 'node:fs';
import { expect, test } from '@jest/globals';
import { Ajv } from 'ajv';
import { parse } from 'yaml';
import { PRESETS } from '../../src/config/keys.js';
import { command } from '../support/cli.js';
import { packageFile, tempFolder } from '../support/files.js';

const read = (path) => readFileSync(packageFile(path), 'utf8');
const editorAccepts = new Ajv({ strict: false }).compile(
  JSON.parse(read('config/config.schema.json')),
);

test.each([
  'test/fixtures/version-1/config.yaml',
  'examples/config.yaml',
  ...PRESETS.map((name) => `config/presets/${name}.yaml`),
])('an editor accepts %s', (file) => expect(editorAccepts(parse(read(file)))).toBe(true));

test('an editor accepts what config init writes, with its empty sections', async () => {
  const file = `${tempFolder()}/config.yaml`;
  await command(`config init ${file}`);
  expect(editorAccepts(parse(readFileSync(file, 'utf8')))).toBe(true);
});

test.each([
  'pegs: 21',
  'pegs: five',
  'save: maybe',
  'gueses: 8',
  'colours: [Red]',
  'colours: [Red, { name: Sky, hex: blue }]',
  'players: { maker: cat }',
  'version: 2',
])('an editor flags %j', (yaml) => expect(editorAccepts(parse(yaml))).toBe(false));
