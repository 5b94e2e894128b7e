// A Codebreaker in TypeScript, as a class: it plays the lowest code that fits every reply so far.
// To measure it: npm start -- analyse --config examples/codebreaker.yaml
import {
  type Code,
  type Codebreaker,
  Config,
  Feedback,
  type Result,
  type Row,
  inject,
  injectable,
} from 'mastermind';

@injectable()
export default class LowestFirst implements Codebreaker {
  /** Each round gets a new Codebreaker, so this one can go on from where it was. */
  private next = 0;

  constructor(
    @inject(Config) private readonly config: Config,
    @inject(Feedback) private readonly feedback: Feedback,
  ) {}

  nextGuess(history: readonly Row[]): Result<Code> {
    const { pegs, colours } = this.config;
    for (; this.next < colours.length ** pegs; this.next++) {
      const digits = this.next.toString(colours.length).padStart(pegs, '0');
      const code = [...digits].map((digit) => parseInt(digit, colours.length));
      if (history.every(({ guess, reply }) => this.feedback.score(code, guess) === reply))
        return { ok: true, value: code };
    }
    return { ok: false, error: 'No code fits those replies.' };
  }
}
