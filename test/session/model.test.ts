// Random play, with quits, crashes, resumes and changes of date, against a simple model.
import { expect, test } from '@jest/globals';
import { localDate } from '../../src/core/clock.js';
import { Clock, Codemaker, createContainer, loadConfig } from '../../src/index.js';
import { App } from '../../src/session/app.js';
import { tempFolder } from '../support/files.js';
import { runs } from '../support/long-run.js';
import { fc } from '../support/properties.js';
import { roundsIn, statisticsIn } from '../support/records.js';
import { NOON, converse } from '../support/terminal.js';

const DAY = 86_400_000;
const BOARD = { pegs: 2, colours: 3, guesses: 3 };
const MAKER = { makeSecret: () => ({ ok: true, value: [0, 1] }), isFair: () => true };

const dailySecrets = new Map();
async function secretOn(time) {
  if (!dailySecrets.has(time)) {
    const { stdout } = await converse([], {
      daily: true,
      time,
      overrides: { ...BOARD, showSecret: true },
    });
    dailySecrets.set(time, /Secret: (\w+)/.exec(stdout)[1]);
  }
  return dailySecrets.get(time);
}

/** The program, which can be left and started again on the same data. */
function programOn(home, players) {
  const program = {
    time: NOON,
    async start() {
      const container = await createContainer(loadConfig({ overrides: { ...BOARD, players } }), {
        dataFolder: home,
      });
      container.rebind(Clock).toConstantValue(() => program.time + program.ticks++);
      container.rebind(Codemaker).toConstantValue(MAKER);
      program.game = container.get(App);
    },
    async open(choice) {
      expect((await program.game.open('mastermind', choice)).ok).toBe(true);
    },
    async resume() {
      return (await program.game.resume('mastermind', undefined, () => {})).value !== undefined;
    },
    ticks: 0,
  };
  return program;
}

const steps = (...names) => fc.array(fc.constantFrom(...names), { minLength: 15, maxLength: 40 });

test('streaks and daily tries follow the model', () =>
  fc.assert(
    fc.asyncProperty(
      steps(
        'daily',
        'daily',
        'win',
        'win',
        'miss',
        'miss',
        'hint',
        'giveup',
        'new',
        'quit',
        'crash',
        'resume',
        'tomorrow',
      ),
      async (script) => {
        const home = tempFolder();
        const program = programOn(home);
        const model = { waiting: [], finished: [], round: undefined };
        const park = () => void (model.round?.isSaved && model.waiting.push(model.round));
        // On a switch, only a round with a move or a daily puzzle waits.
        const switchFrom = () =>
          void ((model.round?.rows > 0 || model.round?.daily) && !model.round.retry && park());
        const begin = (round) =>
          void (model.round = { rows: 0, assisted: false, secret: 'RG', ...round });
        const finish = (won) => {
          if (!model.round.retry) model.finished.push({ ...model.round, won });
          model.round = undefined;
        };
        const take = (round) =>
          void (model.round = model.waiting.splice(model.waiting.indexOf(round), 1)[0]);
        const startAfresh = async () => {
          await program.start();
          await program.open({});
          begin();
        };
        await startAfresh();

        for (const step of script) {
          const { round } = model;
          const act = (type, input) => program.game.act({ type, input });
          if (step === 'tomorrow') program.time += DAY;
          else if (step === 'quit' || step === 'crash') {
            if (step === 'quit') await act('quit');
            park();
            await startAfresh();
          } else if (step === 'daily') {
            await program.open({ daily: true });
            switchFrom();
            const daily = localDate(program.time);
            const underWay = model.waiting.find((other) => other.daily === daily);
            const retry = model.finished.some((other) => other.daily === daily);
            if (underWay) take(underWay);
            else if (!(round?.retry && round.isSaved && round.daily === daily))
              begin({ daily, retry, assisted: retry, secret: await secretOn(program.time) });
          } else if (step === 'resume') {
            const waiting = program.game.saved.describe('mastermind');
            expect(waiting).toHaveLength(model.waiting.length);
            if (waiting.length === 0) continue;
            expect(await program.resume()).toBe(true);
            const { daily, rows, assisted } = program.game.view();
            const resumed = model.waiting.find(
              (other) =>
                other.daily === daily && other.rows === rows.length && other.assisted === assisted,
            );
            expect(resumed).toBeDefined();
            switchFrom();
            take(resumed);
          } else if (step === 'new') {
            await act('new');
            if (round?.rows > 0) finish(false);
            else if (round?.daily && !round.retry) park();
            begin();
          } else if (!round)
            expect((await act(step === 'win' || step === 'miss' ? 'guess' : step, 'RR')).ok).toBe(
              false,
            );
          else if (step === 'hint') {
            await act('hint');
            round.assisted = round.isSaved = true;
          } else if (step === 'giveup') {
            await act('giveup');
            if (round.rows > 0 || (round.daily && !round.retry)) finish(false);
            model.round = undefined;
          } else {
            await act('guess', step === 'win' ? round.secret : round.secret === 'BB' ? 'RR' : 'BB');
            round.isSaved = true;
            if (++round.rows === BOARD.guesses || step === 'win') finish(step === 'win');
          }
          if (model.round) {
            const { rows, assisted, daily } = program.game.view();
            expect(model.round).toMatchObject({
              rows: rows.length,
              assisted,
              ...(daily && { daily }),
            });
          }
        }

        const brief = ({ won, assisted, daily, retry }) => [won, assisted, daily, Boolean(retry)];
        expect(roundsIn(home).map(brief)).toEqual(model.finished.map(brief));
        const counted = model.finished.filter(
          ({ retry, won, assisted }) => !retry && !(won && assisted),
        );
        const isWonOn = (time) =>
          counted.some(({ daily, won }) => won && daily === localDate(time));
        let day =
          program.time -
          (model.finished.some(({ daily }) => daily === localDate(program.time)) ? 0 : DAY);
        let dailyStreak = 0;
        for (; isWonOn(day); day -= DAY) dailyStreak++;
        const streak = counted.length - 1 - counted.findLastIndex(({ won }) => !won);
        expect(
          statisticsIn(home, program.time).mastermind.byRules[0] ?? { streak: 0, dailyStreak: 0 },
        ).toMatchObject({ streak, dailyStreak });
      },
    ),
    runs(10, 25),
  ));

test('the score of a match follows the model', () =>
  fc.assert(
    fc.asyncProperty(
      steps('move', 'move', 'move', 'win', 'giveup', 'new', 'quit', 'crash'),
      async (script) => {
        const program = programOn(tempFolder(), { alternate: true });
        const model = { turn: 0, points: [0, 0] };
        await program.start();
        await program.open({});
        for (const step of script) {
          const act = (type, input) => program.game.act({ type, input });
          const before = program.game.view();
          const youBreak = model.turn % 2 === 0;
          const score = (points) => void (model.points[model.turn++ % 2] += points);
          if (step === 'quit' || step === 'crash') {
            if (step === 'quit') await act('quit');
            await program.start();
            if (!(await program.resume())) await program.open({});
            if (!before.ending) expect(program.game.view().rows).toEqual(before.rows);
          } else if (before.ending) await act('new');
          else if (step === 'new' || step === 'giveup') {
            await act(step);
            if (before.phase !== 'secret') score(youBreak ? BOARD.guesses + 1 : before.rows.length);
          } else {
            await (before.phase === 'secret'
              ? act('secret', 'BG')
              : youBreak
                ? act('guess', step === 'win' ? 'RG' : 'BB')
                : act('step'));
            const { rows } = program.game.view();
            if (rows.at(-1)?.won) score(rows.length);
            else if (rows.length === BOARD.guesses) score(BOARD.guesses + 1);
          }
          const view = program.game.view();
          expect(view.match.map(({ points }) => points)).toEqual(model.points);
          if (!view.ending)
            expect([view.number, view.seats.breaker]).toEqual([
              model.turn + 1,
              model.turn % 2 ? 'computer' : 'human',
            ]);
        }
      },
    ),
    runs(10, 25),
  ));
