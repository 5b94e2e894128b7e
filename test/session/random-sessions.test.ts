// A restless player takes any action on offer, and changes games, rules, roles and language between.
// SITTINGS=2000 sets the number of runs.
import { isDeepStrictEqual } from 'node:util';
import { expect, test } from '@jest/globals';
import { sum } from '../../src/core/lists.js';
import { SeededGenerator } from '../../src/parts/random-generator/built-ins.js';
import { ACTIONS } from '../../src/session/actions.js';
import { dailyChoice, puzzleChoice } from '../../src/session/choice.js';
import { hasScore } from '../../src/session/leaving.js';
import { tempFolder } from '../support/files.js';
import { codeOf } from '../support/game.js';
import { runs } from '../support/long-run.js';
import { naiveCounts } from '../support/naive.js';
import { playerAt } from '../support/player.js';
import { fc } from '../support/properties.js';
import { roundsIn } from '../support/records.js';
import { withoutTimeLimits } from '../support/time.js';

withoutTimeLimits();

const GAMES = ['mastermind', 'hangman'];
const ROLES = [
  { maker: 'computer', breaker: 'human', alternate: false },
  { maker: 'computer', breaker: 'human', alternate: true },
  { maker: 'human', breaker: 'computer', alternate: true },
  { maker: 'human', breaker: 'human', alternate: false },
  { maker: 'human', breaker: 'human', alternate: true },
  { maker: 'adversary', breaker: 'human', alternate: false },
];
const RULES = {
  mastermind: [{}, { guesses: 2 }, { colours: 4, repeats: false }],
  hangman: [{}, { misses: 1 }, { category: 'animals' }, { category: 'music' }],
};
const CODES = ['RG', 'GR', 'RB', 'BR', 'GB', 'BG'];
const IN_HEAD = 'BG';
const MOVES = ['guess', 'step', 'score', 'secret'];

/** What has to be the same when a round is resumed. Between two rounds of a match, that is the score. */
function snapshot({
  game,
  match,
  score,
  ending,
  phase,
  rows,
  pattern,
  tried,
  daily,
  seats,
  assisted,
  notes,
  clue,
}) {
  const round =
    ending || phase === 'secret'
      ? {}
      : {
          rows: rows?.map(({ code, marks }) => [code, marks]),
          pattern,
          tried,
          daily,
          seats,
          assisted,
          notes,
          clue,
        };
  return { game, score: match && score, round };
}

const asJson = (value) => JSON.parse(JSON.stringify(value));

class Sitting {
  /** What the history must hold, and the rounds that must be waiting. */
  finished = [];
  waiting = [];

  constructor(player, seed) {
    const random = new SeededGenerator(String(seed));
    this.player = player;
    this.pick = (items) => items[random.nextInt(items.length)];
  }

  step() {
    const others = [
      'rules',
      'daily',
      'language',
      'visit',
      'quit',
      'crash',
      'resume',
      'resume',
      'challenge',
      'tomorrow',
    ];
    return this[this.pick([true, true, true, false]) ? 'act' : this.pick(others)]();
  }

  async act() {
    const { player, pick } = this;
    const before = player.view;
    const offered = before.actions.filter((type) => !ACTIONS[type].isNotForPage);
    const moves = offered.filter((type) => MOVES.includes(type));
    const type = pick(pick([offered, moves.length > 0 ? moves : offered]));
    const action = { type, row: 1, place: 1, show: true, input: this.inputFor(type, before) };
    const result = await player.app.act(action);
    expect([action, result]).toEqual([action, { ok: true, value: expect.any(String) }]);
    const [, code] = (type === 'share' && /--challenge (\S+)/.exec(result.value)) || [];
    if (code) this.code = [before.game, code];
    if (before.daily) expect(code).toBeUndefined();

    const after = player.view;
    if (before.match && !before.isPractice && before.seats.breaker === 'human')
      expect(offered).toEqual(expect.not.arrayContaining(['undo', 'custom']));
    if (type === 'custom' && before.ending) expect(after.phase).toBe('secret');
    if (type === 'endMatch') this.final = after.score;
    if (after.round !== before.round) this.final = undefined;
    if (this.final && !player.app.paused) expect(after.score).toEqual(this.final);
    if (before.isPractice || type === 'back' || type === 'retry') return;
    const isLeft = ['new', 'giveup', 'endMatch'].includes(type);
    const isCounted = isLeft
      ? before.begun ||
        (before.match && before.phase !== 'secret' && type !== 'endMatch') ||
        (before.daily && !before.isRepeatDaily && type === 'giveup')
      : Boolean(after.ending);
    const hasEnded = !before.ending && isCounted;
    if (hasEnded && before.seats.breaker === 'human')
      this.finished.push({ game: before.game, won: !isLeft && after.ending.won });
    if (type === 'new' && before.daily && !before.ending && !isCounted) this.park(before);

    // Only a person who scores by hand can change a result, and an ended match starts again.
    const isCorrection = before.ending && ['undo', 'secret'].includes(type);
    // The player's own players return after a resumed round or a challenge.
    const isNewMatch =
      type === 'new' &&
      after.score.turn === 0 &&
      (result.value.includes('players.') ||
        (before.match && !before.begun && !before.actions.includes('endMatch')));
    if (type === 'endMatch')
      expect(after.score.turn).toBe(before.score.turn - (before.score.turn % 2));
    else if (!isCorrection && !isNewMatch)
      expect(after.score.turn).toBe(before.score.turn + Number(Boolean(hasEnded)));
  }

  inputFor(type, { game, phase, seats, alphabet, tried, wrongWords, pending, rows }) {
    const { pick } = this;
    if (game === 'hangman') {
      if (type === 'guess') return pick(alphabet.filter((letter) => !tried.includes(letter)));
      return type === 'word'
        ? pick(
            ['ox', 'cat', 'dog', 'eel'].filter((word) => !wrongWords.includes(word.toUpperCase())),
          )
        : 'ox';
    }
    if (type === 'score' || type === 'fix')
      return naiveCounts(codeOf(IN_HEAD), ((type === 'fix' && rows[0]) || pending).code);
    if (type === 'secret' && phase === 'secret' && seats.breaker === 'computer')
      return pick(['', 'RG']);
    return pick(CODES);
  }

  park(view) {
    if (view.saved) this.waiting.push(snapshot(view));
  }

  /** A retry hides the session's own round, so it is left first. */
  async leaveMain(isSwitch = false) {
    while (this.player.view.actions.includes('back')) await this.player.act('back');
    const { view } = this.player;
    this.final = undefined;
    if (!isSwitch || view.begun || (view.daily && !view.isPractice) || hasScore(view))
      this.park(view);
  }

  takeFromWaiting() {
    const { view } = this.player;
    const now = snapshot(view);
    const isSame = (other) => isDeepStrictEqual(asJson(other), asJson(now));
    const isBetweenRounds = (other) =>
      !view.begun && !view.daily && isSame({ ...other, round: now.round }) && !other.round.seats;
    const at = [isSame, isBetweenRounds]
      .map((fits) => this.waiting.findIndex(fits))
      .find((index) => index >= 0);
    if (at === undefined) expect(this.waiting).toContainEqual(now);
    this.waiting.splice(at, 1);
  }

  async switchTo(game, choice) {
    await this.leaveMain(true);
    expect(await this.player.start(game, choice)).toMatchObject({ ok: true });
  }

  rules() {
    const game = this.pick(GAMES);
    return this.switchTo(game, { ...this.pick(RULES[game]), ...this.pick(ROLES) });
  }

  async daily() {
    await this.switchTo(this.pick(GAMES), dailyChoice({}));
    if (this.player.view.saved) this.takeFromWaiting();
  }

  challenge() {
    return this.code && this.switchTo(this.code[0], { challenge: this.code[1] });
  }

  language() {
    this.player.speak(this.pick(['en', 'de', 'es']));
  }

  tomorrow() {
    this.player.time += 86_400_000;
  }

  async visit() {
    const { player } = this;
    const past = this.pick([undefined, ...roundsIn(this.home).filter(({ puzzle }) => !puzzle)]);
    const before = snapshot(player.app.paused ?? player.view);
    const started = await (past
      ? player.start(past.game, { past: past.id })
      : player.start('mastermind', puzzleChoice({}, 'easy')));
    expect(started).toMatchObject({ ok: true });
    if (past) expect(player.view.ending.won).toBe(past.won);
    expect(snapshot(player.app.paused)).toEqual(before);
  }

  async quit() {
    await this.leaveMain();
    await this.player.act('quit');
    await this.player.restart();
  }

  async crash() {
    await this.leaveMain();
    await this.player.restart();
  }

  async resume() {
    const game = this.pick(GAMES);
    const rounds = this.player.waiting(game);
    if (rounds.length === 0) return;
    await this.leaveMain(true);
    expect(await this.player.resume(game, this.pick(rounds).id)).toMatchObject({ ok: true });
    this.takeFromWaiting();
  }

  check() {
    const { view, waiting, app } = this.player;
    if (!view.ending) expect(view.secret).toBeUndefined();
    expect(view.warnings).toEqual([]);
    expect(roundsIn(this.home)).toMatchObject(this.finished);
    expect(GAMES.flatMap((game) => waiting(game))).toHaveLength(this.waiting.length);
    const { mastermind, hangman } = app.records.statistics();
    const played =
      mastermind.played +
      hangman.played +
      sum((mastermind.puzzles ?? []).map((each) => each.played));
    expect(played).toBe(this.finished.length);
  }
}

// Streaks and the points of a match are held to a model in model.test.ts.
test('no result, score or waiting round is lost or counted twice, and all that is on offer works', () =>
  fc.assert(
    fc.asyncProperty(fc.noShrink(fc.nat()), async (seed) => {
      const home = tempFolder();
      const overrides = { pegs: 2, colours: 3, guesses: 3, hangman: { misses: 3 } };
      const sitting = Object.assign(new Sitting(await playerAt(home, { overrides }), seed), {
        home,
      });
      for (let step = 0; step < 80; step++) {
        await sitting.step();
        sitting.check();
      }
    }),
    process.env.SITTINGS ? { numRuns: Number(process.env.SITTINGS) } : runs(8, 12),
  ));
