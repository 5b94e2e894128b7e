// What a release promises, seen through its public API alone. Prose is kept only as its type.
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { Readable, Writable } from 'node:stream';

export const NOON = new Date(2030, 5, 1, 12).getTime();

const TOKENS = { mastermind: 'Game', hangman: 'HangmanGame' };
/** What a save holds, as a view shows it. */
export function stateOf(view) {
  const { phase, seats, number, assisted, daily, notes, pattern, tried, wrongWords, clue } = view;
  const rows = view.rows?.map(({ text, marks }) => ({ text, marks }));
  const points = view.match?.map((side) => side.points);
  return {
    phase,
    seats,
    number,
    assisted,
    daily,
    notes,
    pattern,
    tried,
    wrongWords,
    clue,
    rows,
    points,
  };
}

function lastLabel(dataFolder) {
  const lines = readFileSync(join(dataFolder, 'rounds.jsonl'), 'utf8').trim().split('\n');
  return JSON.parse(lines.at(-1)).rules;
}

/** A seeded container with a clock that stands still, and a way to get its games. */
export async function setUp(api, { game = 'mastermind', preset, ...rules }, dataFolder) {
  const randomGenerator = { use: 'seeded', seed: 'pinned' };
  const overrides = { ...rules, implementations: { randomGenerator, ...rules.implementations } };
  const container = await api.createContainer(api.loadConfig({ preset, overrides }), {
    dataFolder,
  });
  container.rebind(api.Clock).toConstantValue(() => NOON);
  return { container, newGame: () => container.get(api[TOKENS[game]]) };
}

/** A step is an action, or its type and input: `guess RRGG`. */
export async function perform(game, ...steps) {
  for (const step of steps) {
    const [type, input] = typeof step === 'string' ? step.split(' ') : [];
    const result = await game.act(type ? { type, input } : step);
    if (!result.ok) throw new Error(`${JSON.stringify(step)}: ${result.error}`);
  }
  return game.view();
}

export const secretOf = ({ secret }) => secret?.text ?? secret;
export const anyGuess = ({ table }) => table?.example ?? 'a';

/** The first secrets of a seed, the label that a round is stored under, and the daily secret. */
export async function observeDraws(api, rules, dataFolder) {
  const { newGame } = await setUp(api, { ...rules, showSecret: true }, dataFolder);
  const game = newGame();
  const first = await perform(game, 'new');
  const second = await perform(game, `guess ${anyGuess(first)}`, 'new');
  const third = await perform(game, 'new');
  const daily = secretOf(await perform(newGame(), 'daily'));
  return { label: lastLabel(dataFolder), seeded: [first, second, third].map(secretOf), daily };
}

/** Types lines at the terminal, and gives every view of whichever game it opens. */
export async function watchTerminal(api, { rules = {}, options, lines }, dataFolder) {
  const { container } = await setUp(api, rules, dataFolder);
  const views = [];
  for (const token of Object.values(TOKENS)) {
    container.onActivation(api[token], (_, game) => ({
      view: () => views[views.push(game.view()) - 1],
      act: (action) => game.act(action),
    }));
  }
  const sink = new Writable({ write: (_text, _encoding, done) => done() });
  const input = Readable.from(lines.map((line) => `${line}\n`));
  container.rebind(api.Streams).toConstantValue({ input, output: sink, errors: sink });
  const result = await container.get(api.Terminal).play(rules.game, options);
  if (!result.ok) throw new Error(result.error);
  return views;
}

/** The only save in the folder as it opens, and its secret once the round is given up. */
export async function observeSave(api, game, dataFolder) {
  const typed = { rules: { game }, options: { resume: true }, lines: ['/giveup', 'y'] };
  const views = await watchTerminal(api, typed, dataFolder);
  const secret = secretOf(views.find(secretOf) ?? {}) ?? null;
  return { ...stateOf(views.find(({ phase }) => phase !== 'ready')), secret };
}

export function boardOf(view) {
  const { game, table, rows, pattern, missesAllowed } = view;
  const secret = secretOf(view);
  if (!table) return { game, secret, missesAllowed, pattern };
  const { pegs, guesses, noun, faces, feedbackLabels } = table;
  const palette = faces.map(({ key, name }) => `${key} ${name}`).join(', ');
  const marks = rows[0].marks?.join(' ') ?? null;
  return { game, secret, pegs, guesses, noun, palette, feedbackLabels, marks };
}

/** The board that a code opens after one guess, and the label of its rules. */
export async function observeChallenge(api, { code, guess }, dataFolder) {
  const typed = { options: { challenge: code }, lines: [guess, '/giveup', 'y'] };
  const views = await watchTerminal(api, typed, dataFolder);
  return { ...boardOf(views.find(secretOf)), label: lastLabel(dataFolder) };
}
