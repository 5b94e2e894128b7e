import { expect, test } from '@jest/globals';
import { loadConfig } from '../../../src/config/load.js';
import { createContainer } from '../../../src/container/create-container.js';
import { range } from '../../../src/core/lists.js';
import { skillOf, worstRowOf } from '../../../src/mastermind/review/wording.js';
import { Feedback } from '../../../src/parts/feedback/feedback.js';
import { Line } from '../../../src/parts/line/line.js';
import { App } from '../../../src/session/app.js';
import { amateurRound } from '../../support/amateur.js';
import { tempFolder } from '../../support/files.js';
import { fairly, startGame } from '../../support/game.js';
import { IS_LONG } from '../../support/long-run.js';
import { allCodes } from '../../support/naive.js';
import { withoutTimeLimits } from '../../support/time.js';

withoutTimeLimits();

const VERDICTS = ['best', 'good', 'weak', 'wasted'];

test.each([
  ['proved', { pegs: 4, colours: 5 }],
  ['estimated', { pegs: 4, colours: 7 }],
  [
    'under hard mode',
    { pegs: 3, colours: 5, implementations: { feedback: 'positional', errorChecker: 'hard' } },
  ],
])(
  'over amateur games, the review, retries, the history and the chart agree: %s',
  async (_, overrides) => {
    const home = tempFolder();
    const open = async (secrets) => {
      const container = await createContainer(loadConfig({ overrides }), { dataFolder: home });
      if (secrets) fairly(...secrets)(container);
      return container;
    };
    const plain = await open();
    const [line, codes] = [plain.get(Line), allCodes(overrides.pegs, overrides.colours)];
    const rounds = range(IS_LONG ? 20 : 5).map((seed) =>
      amateurRound(seed, codes, plain.get(Feedback)),
    );
    const table = await startGame(await open(rounds.map(({ secret }) => line.format(secret))));
    const reviews = [];

    for (const { rows, secret } of rounds) {
      await table.guess(...rows.map(({ guess }) => guess), secret);
      await table.act('review');
      const { review } = table.view;
      reviews.push(review);

      const mistakes = review.filter(({ verdict }) => VERDICTS.indexOf(verdict) > 1);
      expect(review[worstRowOf(review)].lost).toBe(
        Math.max(...(mistakes.length > 0 ? mistakes : review).map(({ lost }) => lost)),
      );

      for (const [index, row] of review.entries()) {
        expect(row.skill === 100).toBe(row.lost === 0);
        expect(row.verdict === 'best').toBe(row.lost === 0);
        for (const other of review)
          if (other.lost > row.lost) expect(other.skill).toBeLessThanOrEqual(row.skill);

        // Playing what the review calls best has to be called best.
        await table.game.act({ type: 'retry', row: index + 1 });
        expect((await table.guess(row.best.text)).value).toMatch(
          new RegExp(
            `^Now: ${row.best.text}, best, skill 100, .*Before: ${row.played.text}, ${row.verdict}, skill ${row.skill}, ${row.after} left`,
          ),
        );
        await table.act('back');
      }
      await table.act('new');
    }

    const later = await open();
    const game = later.get(App);
    const { records } = game;
    expect((await records.report()).skills.map(({ skill }) => skill)).toEqual(
      reviews.map(skillOf).slice(-10),
    );
    for (const [index, { id }] of (await records.latest()).toReversed().entries()) {
      await game.open('mastermind', { past: id });
      await game.act({ type: 'review' });
      expect(game.view().review).toEqual(reviews[index]);
    }
  },
);
