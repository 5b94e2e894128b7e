import { expect, test } from '@jest/globals';
import { Feedback, createContainer, loadConfig } from '../../src/index.js';

/** The reply as the feedback would write it, or why it is refused. */
async function read(name, text, [exact, partial] = ['Black', 'White']) {
  const overrides = { feedbackLabels: { exact, partial }, implementations: { feedback: name } };
  const feedback = (await createContainer(loadConfig({ overrides }))).get(Feedback);
  const reply = feedback.read(text);
  return reply.ok ? feedback.write(reply.value) : reply.error;
}

test.each([
  ['1/2', '1,2'],
  ['1 2', '1,2'],
  ['2 blacks and 1 white', '2,1'],
  ['b1 w2', '1,2'],
  ['', expect.stringContaining('two numbers')],
])('the counts %j are read as %s', async (text, meant) => {
  expect(await read('marks', text)).toEqual(meant);
});

test('a plural label is read in the singular too', async () => {
  expect(await read('marks', '1 bull 2 cows', ['Bulls', 'Cows'])).toBe('1,2');
});

test.each([
  ['marks', 'two numbers'],
  ['positional', 'one sign for each peg'],
])('%s refuses an initial that both labels have', async (name, reason) => {
  expect(await read(name, 'pppp', ['Placed', 'Present'])).toContain(reason);
});

test.each([
  ['black - white -', 'x.o.'],
  ['bw-_', 'xo..'],
  ['gybx', 'xo..'],
  ['2102', 'xo.x'],
  ['🟧🟦⬜🟩', 'xo.x'],
  ['0', '....'],
  ['xo.xo', expect.stringContaining('one sign for each peg')],
])('the marks %j are read as %s', async (text, meant) => {
  expect(await read('positional', text)).toEqual(meant);
});

test("the labels' initials come before those of word games", async () => {
  expect(await read('positional', 'yg..', ['Yes', 'Good'])).toBe('xo..');
});

test('gray is a spelling of grey', async () => {
  expect(await read('positional', 'gray black - -', ['Black', 'Grey'])).toBe('ox..');
});

test.each(['exact-only', 'total-only'])('%s reads a number up to the pegs', async (name) => {
  expect(await read(name, ' ４ ')).toBe('4');
  for (const text of ['5', '-1', '1.5', ''])
    expect(await read(name, text)).toBe('A reply is one number, from 0 to 4.');
});

test('a positional reply with no marks is put into words, not dashes', async () => {
  const config = loadConfig({ overrides: { implementations: { feedback: 'positional' } } });
  expect((await createContainer(config)).get(Feedback).describe(0)).toBe('No pegs');
});

test("the config's labels are read in any language", async () => {
  const config = loadConfig({ overrides: { language: 'de' } });
  const feedback = (await createContainer(config)).get(Feedback);
  for (const text of ['schwarz weiß', 'black white'])
    expect(feedback.write(feedback.read(text).value)).toBe('1,1');
});
