// What a player gets who follows every hint.
import { Game, RandomGenerator, createContainer, loadConfig } from 'mastermind';
import { packageFile, report } from './measure.js';
import { SCORERS, codesOf, replay, wordsIn } from './replay.js';

const CLASSIC = codesOf(4, 'RGBYOP');

async function followHints(request, secrets, score) {
  const config = loadConfig(request);
  const container = await createContainer(config);
  let secret;
  container.rebind(RandomGenerator).toConstantValue({ nextInt: () => 0, nextSecret: () => secret });
  const game = container.get(Game);
  let slowest = 0;
  const hintAfter = async (rows, fitting) => {
    secret = fitting;
    await game.act({ type: 'new' });
    for (const { guess } of rows) await game.act({ type: 'guess', input: guess });
    const start = performance.now();
    await game.act({ type: 'hint' });
    slowest = Math.max(slowest, (performance.now() - start) / 1000);
    return game.view().hint.text;
  };
  return { ...(await replay(secrets, score, hintAfter, config.guesses)), slowest };
}

function tell(name, { total, lost, slowest }, target, isMet) {
  report(name, `total ${total}, ${lost} lost, slowest hint ${slowest.toFixed(2)} s`, target, isMet);
}

/** `--every-exclusion` tries all 1,296 codes, and not only one of each pattern of repeats. */
export async function following({ words, 'every-exclusion': isEvery }) {
  const shipped = wordsIn(packageFile('config/words/five-letter-secrets.txt'));
  for (const errorChecker of ['standard', 'hard']) {
    const result = await followHints(
      { preset: 'words', overrides: { implementations: { errorChecker } } },
      shipped,
      SCORERS.positions,
    );
    tell(`words, ${errorChecker}`, result, 'none lost', result.lost === 0);
  }

  const losing = [];
  const exclusions = isEvery ? CLASSIC : ['RRRR', 'GGGP', 'BBOO', 'RRGB', 'OYRR', 'RGBY', 'POYB'];
  let slowest = 0;
  for (const code of exclusions) {
    const result = await followHints(
      { overrides: { guesses: 5, exclude: [code] } },
      CLASSIC.filter((other) => other !== code),
      SCORERS.counts,
    );
    slowest = Math.max(slowest, result.slowest);
    if (result.lost > 0) losing.push(code);
  }
  report(
    'classic in five, one code excluded',
    `a loss under ${losing.length} of ${exclusions.length} exclusions ${losing.slice(0, 5)}, slowest hint ${slowest.toFixed(2)} s`,
    'none',
    losing.length === 0,
  );

  const inFour = await followHints({ overrides: { guesses: 4 } }, CLASSIC, SCORERS.counts);
  tell('classic in four', inFour, '549 lost, as by most-parts', inFour.lost <= 549);

  const bulls = await followHints(
    { preset: 'bulls-and-cows' },
    codesOf(4, '0123456789', false),
    SCORERS.counts,
  );
  tell('Bulls and Cows', bulls, '26274 and 0.3%', bulls.total <= 26274 * 1.003);

  if (!words) return;
  const [secrets, guesses] = words.split(',');
  const wordle = await followHints(
    { preset: 'words', overrides: { codes: { secrets, guesses } } },
    wordsIn(secrets),
    SCORERS.positions,
  );
  tell(
    'Wordle',
    wordle,
    '7920 and 0.5%, none lost',
    wordle.total <= 7920 * 1.005 && wordle.lost === 0,
  );
}
