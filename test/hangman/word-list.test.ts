import { describe, expect, test } from '@jest/globals';
import { createSinglebyteEncoder } from '@exodus/bytes/single-byte.js';
import { ENGLISH } from '../../src/config/catalogues.js';
import { DIFFICULTIES } from '../../src/config/hangman.js';
import { difficultyOf } from '../../src/hangman/difficulty.js';
import { categoriesOf, openWordList } from '../../src/hangman/word-list.js';
import { packageFile, tempFile } from '../support/files.js';

const open = (rules) => openWordList(rules, ENGLISH);
const read = (contents, name = 'words.txt') => open({ words: tempFile(name, contents) });
const CLEAN = 'café\nice cream\nbär\n';

test.each([
  ['CRLF and a BOM', `\ufeff${CLEAN.replaceAll('\n', '\r\n')}`],
  ['blank lines, spaces and mixed case', '\n Café \nICE \t cream\n\nbÄr\nCAFÉ'],
  ['bullets', '- café\n* ice cream\n• bär'],
  ['UTF-16 with no mark', Buffer.from(CLEAN, 'utf16le')],
  ['big-endian UTF-16 with no mark', Buffer.from(CLEAN, 'utf16le').swap16()],
  ['UTF-16', Buffer.from(`\ufeff${CLEAN}`, 'utf16le')],
  ['big-endian UTF-16', Buffer.from(`\ufeff${CLEAN}`, 'utf16le').swap16()],
  ['decomposed accents', CLEAN.normalize('NFD')],
])('a list with %s reads like a clean one', (_, contents) => {
  expect(read(contents).value).toMatchObject({ words: ['CAFÉ', 'ICE CREAM', 'BÄR'], warnings: [] });
});

test.each([
  ['caf\xe9\nb\xe4r', 'CAFÉ BÄR'],
  ['\nBMW\nCitro\xebn', 'BMW CITROËN'],
  ['BMW\nCitro\xebn', 'BMW CITROËN'],
  [`caf\xe9\r\n${'otter\r\n'.repeat(20)}\x1a`, 'CAFÉ OTTER'],
  ['ni\xf1o\na\xf1o', 'NIÑO AÑO'],
  ['\x9cuf\nc\x9cur', 'ŒUF CŒUR'],
  ['m\xfds\nma\xf0ur', 'MÝS MAÐUR'],
  ['sm\xf8r\ntiramis\xf9\nj\xe4\xe4\xe4\xe4r', 'SMØR TIRAMISÙ JÄÄÄÄR'],
])('the bytes %j are read as Windows-1252, and the player is told', (bytes, expected) => {
  const { words, warnings, reading } = read(Buffer.from(bytes, 'latin1')).value;
  expect(words.join(' ')).toBe(expected);
  expect(warnings).toEqual([expect.stringContaining('was read as Windows-1252')]);
  expect(reading).toContain('in Windows-1252');
});

test.each(['BMW\nAudi\nŠkoda', 'OTTO\nAnna', 'MZ\nTrabant'])(
  'the list %j is read, though it starts like another type of file',
  (list) => expect(read(list).value.words).toEqual(list.toUpperCase().split('\n')),
);

test.each([
  [
    '1251',
    'кошка собака лошадь корова медведь волк лиса заяц белка тигр слон жираф утка гусь рыба',
  ],
  [
    '1253',
    'γατα σκυλος αλογο αγελαδα αρκουδα λυκος αλεπου λαγος τιγρης καμηλα παπια χηνα ψαρι φιδι κοτα',
  ],
  [
    '1252',
    'élève été garçon forêt château île noël café crème fenêtre hôtel français bébé thé pâte',
  ],
  ['1252', 'año niño león árbol pájaro ratón camión jabalí búho araña piña limón melón sofá café'],
])('fifteen words in Windows-%s are read', (page, words) => {
  const encode = createSinglebyteEncoder(`windows-${page}`);
  const list = read(encode(words.replaceAll(' ', '\r\n'))).value;
  expect(list.words).toEqual(words.toUpperCase().split(' '));
});

test.each(['utf8', 'latin1'] as const)(
  'a lone accent at the end of a long %s list is read',
  (encoding) => {
    const bytes = Buffer.from(`${'word\n'.repeat(60_000)}café\n`, encoding);
    expect(read(bytes).value.words).toEqual(['WORD', 'CAFÉ']);
  },
);

test('unusable lines are reported by number and skipped', () => {
  const { words, warnings } = read('cat\n\n123\ndog\n---').value;
  expect(words).toEqual(['CAT', 'DOG']);
  expect(warnings).toEqual([
    expect.stringMatching(/line 3 .*one letter/),
    expect.stringMatching(/line 5 /),
  ]);
});

test.each([
  ['no lines', '', 'no usable word'],
  ['only numbers', '1\n2', 'no usable word'],
  ['more than 32 MB', Buffer.alloc(32 * 1024 * 1024 + 1, 'word\n'), 'the limit is 32 MB'],
])('a list with %s is refused', (_, contents, reason) =>
  expect(read(contents).error).toContain(reason),
);

describe('the shipped list', () => {
  const { words, warnings } = open({ words: packageFile('config/words/english.txt') }).value;

  test('is read the same by the short way', () => expect(open({}).value.words).toEqual(words));

  test('has thousands of words and some phrases, all usable', () => {
    expect(warnings).toEqual([]);
    expect(words.filter((word) => !word.includes(' ')).length).toBeGreaterThan(3000);
    expect(words.filter((word) => word.includes(' ')).length).toBeGreaterThan(50);
  });

  test.each(DIFFICULTIES)('is roughly one third %s', (level) => {
    const share = words.filter((word) => difficultyOf(word) === level).length / words.length;
    expect(Math.abs(share - 1 / 3)).toBeLessThan(0.07);
  });

  test('has none of the words that profanity filters miss', () => {
    const unfit =
      /\b(NOOSE|LYNCH|SUICIDE|SLAVE|HANG(ED|ING|MAN)?\b|GALLOWS|KILL|MURDER|DEATH|DEAD\b|GUNS?\b|DRUG|SEX|BEER|WINE\b)/;
    expect(words.filter((word) => unfit.test(word))).toEqual([]);
  });
});

test('a line of nothing but combining marks is refused for its length', () => {
  const { warnings } = read(`cat\na${'\u0301\u0316'.repeat(80_000)}`).value;
  expect(warnings).toEqual([expect.stringContaining('longer than 60')]);
});

const LONG_LINE = 'otter plum badger cherry walrus lemon beaver melon rabbit apple donkey';

test.each([
  ['plum\tfruit', 'PLUM=fruit'],
  ['cat\ndog\nplum\tfruit', 'CAT DOG PLUM=fruit'],
  ['word,category\notter,animals', 'OTTER=animals'],
  ['id,palavra,freq\n1,lontra,120', 'LONTRA'],
  ['nr;slovo;četnost\n1;vydra;120\n2;slon;7', 'VYDRA SLON'],
  ['sep=;\nHint;Word\n"swims; dives";otter', 'OTTER=swims; dives'],
  ['clue,word\n"says ""moo"",\nloudly",cow\nbarks,dog', 'COW=says "moo", loudly DOG=barks'],
  ['swims in rivers,otter\ngrows on trees,plum', 'OTTER=swims in rivers PLUM=grows on trees'],
  ['otter,,\nplum,,\n,,', 'OTTER PLUM'],
  ['```json\n["otter"]\n```', 'OTTER'],
  ['"otter"\n"plum"', 'OTTER PLUM'],
  ['cat,hat,pond', 'CAT HAT POND'],
  ['cat, hat', 'CAT HAT'],
  [LONG_LINE, LONG_LINE.toUpperCase()],
  ['["otter","plum"]', 'OTTER PLUM'],
  ['{"title":"Mine","words":["otter","plum"]}', 'OTTER PLUM'],
  ['{"animals":["otter"],"fruit":["plum"]}', 'OTTER=animals PLUM=fruit'],
  [
    '[{"id":1,"word":"otter","hint":"swims"},{"word":"plum","category":"fruit"}]',
    'OTTER=swims PLUM=fruit',
  ],
  ['{"otter":"swims","plum":1}', 'OTTER=swims PLUM'],
  ['{"otter":{"clue":"swims"}}', 'OTTER=swims'],
  ['{"word":"otter"}\n{"word":"plum"}', 'OTTER PLUM'],
  ['2\notter/SM\nplum/S', 'OTTER PLUM'],
  ['water 912\nbread 40', 'WATER BREAD'],
  ['912 water\n40 bread', 'WATER BREAD'],
  ['[ANIMALS]\notter: swims in rivers, lakes\ncat', 'OTTER=swims in rivers, lakes CAT=ANIMALS'],
  ['Fruit:\nplum\nAnimals:\ncat', 'PLUM=Fruit CAT=Animals'],
  ['otter - swims\nplum - a fruit', 'OTTER=swims PLUM=a fruit'],
  ['# a comment, with a comma\n1. otter\n2) plum', 'OTTER PLUM'],
  ['Name,Code\nFrance,FR\nNew Zealand,NZ', 'FRANCE=FR NEW ZEALAND=NZ'],
  ['[{"code":"FR","country":"France"},{"code":"ES","country":"Spain"}]', 'FRANCE=FR SPAIN=ES'],
  ['{"FR":"France","ES":"Spain"}', 'FRANCE=FR SPAIN=ES'],
  ['Question,Answer\nRed planet,Mars', 'MARS=Red planet'],
  ['Front,Back\notter,swims', 'OTTER=swims'],
  ['ice cream\tdessert', 'ICE CREAM=dessert'],
  ['ice  cream\nhot  dog', 'ICE CREAM HOT DOG'],
  ['otter  -  swims\nbadger  -  digs', 'OTTER=swims BADGER=digs'],
  ['otter\n- badger\n- weasel', 'OTTER BADGER WEASEL'],
  [
    'bank: river side\nbank: keeps money\nbat: can fly\nbat: hits balls',
    'BANK=river side BAT=can fly',
  ],
  ['der Hund, -e\ndas Haus, -er', 'DER HUND=-e DAS HAUS=-er'],
  ['crane,slate\nmoist,audio', 'CRANE SLATE MOIST AUDIO'],
  ['pets: cat\npets: dog\nfruit: plum\nfruit: fig', 'CAT=pets DOG=pets PLUM=fruit FIG=fruit'],
  ['a) otter (animal)\nb) plum', 'OTTER=animal PLUM'],
])('%j is read as %s', (contents, expected) => {
  const { words, clueOf, warnings } = read(contents).value;
  expect(words.map((word) => [word, clueOf(word)].filter(Boolean).join('=')).join(' ')).toBe(
    expected,
  );
  expect(warnings).toEqual([]);
});

test('above a single column, only "word" is a heading', () => {
  expect(read('word\nage', 'words.csv').value.words).toEqual(['AGE']);
  expect(read('name\nage', 'words.csv').value.words).toEqual(['NAME', 'AGE']);
});

test('a line that may be one phrase stays one', () => {
  expect(read('better late than never').value.words).toEqual(['BETTER LATE THAN NEVER']);
});

test.each([
  ['<?xml version="1.0"?>\n<kvtml version="2.0">', 'kvtml'],
  ['cat,chat,gato\ndog,chien,perro', 'columns 1, 2 and 3'],
  ['[{"en":"cat","fr":"chat"}]', '"en" and "fr"'],
  ['Animals: otter, badger, fox\nFruit: plum, apple, pear', 'a category and its words'],
  ['- word: otter\n  clue: swims', 'YAML'],
  ["words = ['otter', 'plum']", 'program code'],
  ['word,clue', 'no usable word'],
])('%j is refused with the cause', (contents, cause) =>
  expect(read(contents).error).toContain(cause),
);

test.each(['de', 'es'])(
  'the %s list has 500 usable words, and some of each difficulty',
  (language) => {
    const { words, warnings } = open({ language }).value;
    expect(warnings).toEqual([]);
    expect(words.length).toBeGreaterThanOrEqual(500);
    for (const level of DIFFICULTIES)
      expect(words.filter((word) => difficultyOf(word) === level).length).toBeGreaterThan(50);
  },
);

test('a category is chosen in any case, and a wrong one gets a suggestion', () => {
  expect(categoriesOf({}, ENGLISH)).toEqual(
    expect.arrayContaining(['animals', 'food', 'countries']),
  );
  expect(open({ category: 'Countries' }).value.words).toContain('NEW ZEALAND');
  expect(open({ category: 'animls' }).error).toContain('did you mean animals?');
});
