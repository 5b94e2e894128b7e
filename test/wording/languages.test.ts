import { cpSync, readFileSync, readdirSync } from 'node:fs';
import { describe, expect, test } from '@jest/globals';
import { parse } from 'yaml';
import { shippedCatalogue } from '../../src/config/catalogues.js';
import { readOwnCatalogue } from '../../src/config/check-phrases.js';
import { PRESETS } from '../../src/config/keys.js';
import { Peg, loadConfig } from '../../src/index.js';
import { placeholdersIn } from '../../src/wording/catalogue.js';
import { command, commandJson, mastermind } from '../support/cli.js';
import { configFile, packageFile, tempFile, tempFolder } from '../support/files.js';
import { containerFor, drawing } from '../support/game.js';
import { roundsIn, savesIn } from '../support/records.js';
import { converse } from '../support/terminal.js';

const fileOf = (language) => packageFile(`config/languages/${language}.yaml`);
const phrasesOf = (language) => parse(readFileSync(fileOf(language), 'utf8'));
const shapeOf = (language) =>
  Object.entries(phrasesOf(language)).map(([key, phrase]) => [key, placeholdersIn(phrase).sort()]);
const inGerman = async (lines, overrides = {}, options = {}) =>
  (
    await converse(lines, {
      overrides: { language: 'de', implementations: drawing('RGBY'), ...overrides },
      ...options,
    })
  ).stdout;

test.each(['de', 'es'])('%s has every key, with the same placeholders', (language) => {
  expect(shapeOf(language)).toEqual(shapeOf('en'));
  expect(readOwnCatalogue(fileOf(language)).locale).toBe(language);
});

test.each(['en', 'de', 'es'])('%s, read phrase by phrase, is the whole file', (language) => {
  const { locale, phrases } = shippedCatalogue(language);
  expect({ locale, ...phrases }).toEqual(phrasesOf(language));
});

test('the source uses every phrase', () => {
  const source = sourceFiles().join();
  const unused = Object.keys(phrasesOf('en')).filter(
    (key) =>
      !/^(locale|name|beginner|bullsAnd)/.test(key) && !new RegExp(`['"]${key}['"]`).test(source),
  );
  expect(unused).toEqual([]);
});

test.each(PRESETS)('every message of the preset %s is a phrase, and so is translated', (preset) => {
  expect(Object.values(phrasesOf('en'))).toEqual(
    expect.arrayContaining(Object.values(loadConfig({ preset }).messages)),
  );
});

test('plurals, numbers, colours and marks follow the language', async () => {
  const stdout = await inGerman(['/hint', 'rot rot grün green', '/board'], { guesses: 2 });
  for (const words of ['(4 Stifte)', 'Y = Gelb', '1.296 Codes', 'Schwarz Weiß', 'Noch 1 Versuch.'])
    expect(stdout).toContain(words);
});

test.each(['j', 'JA', 'y', 'yes'])('%s is yes in German', async (yes) => {
  expect(await inGerman(['RGBY', yes, 'RGBY', 'nein'])).toContain('Gewonnen: 2');
});

test('messages override any key, in any language', async () => {
  const messages = {
    welcome: 'Hallo',
    nothingToUndo: 'Nö.',
    guessesLeft: { one: 'eins', other: '{count} übrig' },
  };
  expect(await inGerman(['/undo', '/board'], { messages })).toMatch(/^Hallo\n[^]*Nö\.[^]*10 übrig/);
});

describe('your own catalogue', () => {
  test('may be partial, and has its own plurals', async () => {
    const language = tempFile(
      'pl.yaml',
      'locale: pl\nguessesLeft: { one: próba, few: "{count} próby", other: "{count} prób" }',
    );
    expect(await inGerman(['/board'], { language, guesses: 3 })).toMatch(
      /Welcome to Mastermind[^]*3 próby/,
    );
  });

  test('has its mistakes reported by line', () => {
    const file = configFile('language: ./mine.yaml', {
      'mine.yaml': 'locale: x\nwelcom: Hi\nwin: "{secrte}"\nloss: { one: a }',
    });
    expect(() => loadConfig({ file })).toThrow(
      /mine\.yaml:1:1: locale.*\n.*:2:1: .*mean welcome.*\n.*:3:1: .*mean secret.*\n.*:4:1: .*plural/,
    );
  });

  test('starts from one that the config command writes', () => {
    const cwd = tempFolder();
    mastermind('config catalogue mine.yaml --language es', { cwd });
    expect(mastermind('--language mine.yaml', { cwd }).stdout).toContain('Intento 1 de 10');
  });
});

test.each([
  [{ LANG: 'de_AT.UTF-8' }, 'Willkommen'],
  [{ LANG: 'en_GB', LC_ALL: 'es_MX' }, 'bienvenida'],
  [{ LANG: 'de@euro' }, 'Willkommen'],
  [{ LC_ALL: 'C', LANGUAGE: 'de' }, 'Welcome'],
  [{ LANG: 'en_GB', LANGUAGE: 'fi:de' }, 'Willkommen'],
  [{ LANG: 'fi_FI' }, 'Welcome'],
])('auto follows the system: %j', (env, words) =>
  expect(mastermind('--language auto', { env }).stdout).toContain(words),
);

test('a language changes no secret, record, save or JSON', async () => {
  const stored = async (language) => {
    const home = tempFolder();
    const overrides = {
      language,
      showSecret: true,
      implementations: { randomGenerator: { use: 'seeded', seed: 'a' } },
    };
    await converse(['RRGG', '/new', 'RRGG'], { home, preset: 'beginner', overrides, daily: true });
    const { settings, moves, rules } = JSON.parse(readFileSync(savesIn(home)[0]));
    const solved = await commandJson(
      `solve --language ${language} --config ${configFile('implementations: { line: words }')} RRGG=1,0`,
    );
    return {
      settings,
      moves,
      rules,
      solved,
      rounds: roundsIn(home).map((round) => ({ ...round, id: '' })),
    };
  };
  expect(await stored('de')).toEqual(await stored('en'));
});

test('version 1 saves and labels are shown in the language in force', async () => {
  const home = tempFolder();
  cpSync(packageFile('test/fixtures/version-1/data'), home, { recursive: true });
  expect((await command('--resume --language de', { home })).stdout).toMatch(
    /^Willkommen bei Bullen[^]*Bullen: 0, Kühe: 2\n.*Versuch 2 von 10/,
  );
  expect((await command('stats --language es', { home })).stdout).toContain(
    '4 fichas, 6 colores, 10 intentos',
  );
});

test('only the language in use is loaded', () => {
  const spy = tempFile(
    'spy.cjs',
    `const fs = require('fs'), read = fs.readFileSync;
    fs.readFileSync = (file, ...rest) => (/languages|phrases/.test(file) && console.error(String(file).split('/').at(-1)), read(file, ...rest));`,
  );
  const loaded = (args) =>
    new Set(mastermind(args, { nodeFlags: ['-r', spy] }).stderr.match(/^\w+/gm));
  expect(loaded('--colours Rot,Azul')).toEqual(new Set(['en']));
  expect(loaded('--language de')).toEqual(new Set(['en', 'de']));
});

describe('shades', () => {
  const shadesOf = async (colours) =>
    (await containerFor({ colours })).get(Peg).faces.map(({ hex }) => hex);

  test('follow names in any shipped language', async () => {
    const english = await shadesOf(['Blue', 'Green', 'White', 'Brown']);
    expect(await shadesOf(['Blau', 'gruen', 'WEISS', 'Braun'])).toEqual(english);
    expect(await shadesOf(['Azul', 'Verde', 'Blanco', 'marron'])).toEqual(english);
  });

  test('of unknown names are those of no other colour, and config check suggests hex', async () => {
    const unknown = await shadesOf(Array.from({ length: 26 }, (_, index) => `Sinine${index}`));
    expect(new Set([...unknown, ...(await shadesOf(26))]).size).toBe(52);
    expect(await command(`config check ${configFile('colours: [Rot, Sinine]')}`)).toMatchObject({
      status: 0,
      stderr: expect.stringMatching(/^"Sinine"[^\n]*hex[^\n]*\n$/),
    });
  });
});

function sourceFiles() {
  const names = readdirSync(packageFile('src'), { recursive: true }).filter(
    (name) => /\.tsx?$/.test(name) && !name.endsWith('wording/keys.ts'),
  );
  return names.map((name) => readFileSync(packageFile(`src/${name}`), 'utf8'));
}
