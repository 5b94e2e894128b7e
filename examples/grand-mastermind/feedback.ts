// Black and White are as usual, for a peg whose colour and shape are both right. Blue is a third
// kind of mark, for a peg that has only one of the two right, in the right place.
import type { Code, Feedback, FeedbackContext } from 'mastermind';

const SHAPES = 5;
const BLUE = { label: 'Blue', sign: '◆', hex: '#1b2a78' };

/** Black first, then White from the left, then Blue. No peg of either row counts twice. */
function countBlue(secret: Code, guess: Code): number {
  const open = secret.map((peg, place) => (peg === guess[place] ? undefined : peg));
  const unmarked = guess.map((peg, place) => {
    if (peg === secret[place]) return undefined;
    const match = open.indexOf(peg);
    if (match < 0) return peg;
    open[match] = undefined;
    return undefined;
  });
  return unmarked.filter((peg, place) => {
    const hidden = open[place];
    if (peg === undefined || hidden === undefined) return false;
    return (
      peg % SHAPES === hidden % SHAPES || Math.floor(peg / SHAPES) === Math.floor(hidden / SHAPES)
    );
  }).length;
}

export default function grandFeedback({ base, config: { pegs } }: FeedbackContext): Feedback {
  const usual = (reply: number): number => Math.floor(reply / (pegs + 1));
  const blue = (reply: number): number => reply % (pegs + 1);
  const extraMarks = (reply: number): (typeof BLUE)[] =>
    Array.from({ length: blue(reply) }, () => BLUE);
  return {
    score: (secret, guess) => base.score(secret, guess) * (pegs + 1) + countBlue(secret, guess),
    marks: (reply) => base.marks?.(usual(reply)) ?? [],
    extraMarks,
    describe: (reply) =>
      [
        ...(usual(reply) > 0 || blue(reply) === 0 ? [base.describe(usual(reply))] : []),
        ...extraMarks(reply).map(({ label }) => label),
      ].join(' '),
    write: (reply) => `${base.write(usual(reply))},${blue(reply)}`,
    read(text) {
      const [, counts = '', third] = /^(.*)[,\s](\d+)$/.exec(text.trim()) ?? [];
      const read = base.read(counts);
      return read.ok && Number(third) <= pegs
        ? { ok: true, value: read.value * (pegs + 1) + Number(third) }
        : { ok: false, error: 'A reply is three numbers: Black, White and Blue, as in 1,0,2.' };
    },
    explain: () =>
      [
        'Black: right colour and shape, right place.',
        'White: right colour and shape, wrong place.',
        'Blue: right colour or right shape, right place.',
      ].join('\n'),
    rulesLabel: () => 'Grand Mastermind',
  };
}
