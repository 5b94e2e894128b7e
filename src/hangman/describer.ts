import { inject, injectable } from 'inversify';
import { Config } from '../config/config.js';
import { HangmanRules } from '../config/hangman.js';
import { hasOnePerson } from '../config/players.js';
import type { RoundDescriber, RoundSummary, Transcript } from '../session/game-round.js';
import type { Names, SessionView } from '../session/view.js';
import { Wording } from '../wording/wording.js';
import { Alphabet, isRightToLeft } from './alphabet.js';
import { figureAfter } from './figure.js';
import { isGap } from './letters.js';
import { NO_PUZZLE, missesOf } from './puzzle.js';
import type { HangmanRound } from './round.js';
import { Spelling, writtenCells } from './spelling.js';
import type { HangmanView } from './view.js';

@injectable()
export class HangmanDescriber implements RoundDescriber<HangmanRound, HangmanView> {
  constructor(
    @inject(HangmanRules) private readonly rules: HangmanRules,
    @inject(Alphabet) private readonly alphabet: readonly string[],
    @inject(Spelling) private readonly spelling: Spelling,
    @inject(Config) private readonly config: Pick<Config, 'showSecret'>,
    @inject(Wording) private readonly wording: Wording,
  ) {}

  verdict({ outcome, seats, puzzle }: HangmanRound, { breaker: name }: Names): string {
    const [found, held] = !hasOnePerson(seats)
      ? (['playerFoundWord', 'wordHeldPlayer'] as const)
      : seats.breaker === 'human'
        ? (['youFoundWord', 'noMissesLeft'] as const)
        : (['computerFoundWord', 'wordHeldComputer'] as const);
    return this.wording.say(outcome!.won ? found : held, { name, count: missesOf(puzzle) });
  }

  /** The word is shown only if the player asks. */
  secretMessage(): string {
    return '';
  }

  transcript(round: HangmanRound): Transcript {
    const rows = round.toMoves().moves.map((move, at) => ({
      guess: move.replace('=', ''),
      reply: round.hits[at] ? 'hit' : 'miss',
    }));
    return { secret: round.word, rows };
  }

  abandoned({ word }: HangmanRound): string {
    return word && this.wording.say('wordWas', { secret: word });
  }

  summary({ outcome, puzzle, hits }: HangmanRound): RoundSummary {
    const { rules, wording } = this;
    return {
      score: wording.say(outcome!.won ? 'shareFound' : 'shareNotFound', {
        missed: missesOf(puzzle),
        count: rules.misses,
      }),
      symbols: hits.map((hit) => (hit ? '🟩' : '⬛')).join(''),
      words: hits.map((hit) => wording.say(hit ? 'shareHit' : 'shareMiss')).join(' '),
    };
  }

  view(session: SessionView, round: HangmanRound | undefined): HangmanView {
    const { misses } = this.rules;
    const puzzle = round?.puzzle ?? NO_PUZZLE;
    const secret =
      round?.word && (round.revealed || this.config.showSecret) ? round.word : undefined;
    return {
      ...session,
      ...puzzle,
      ...(round?.outcome?.won && { pattern: writtenCells(round.word) }),
      game: 'hangman',
      instructions: [
        this.wording.say('hangmanGoal'),
        this.wording.say('hangmanMisses', { count: misses }),
      ],
      letters: puzzle.pattern.filter((shown) => shown === null || !isGap(shown)).length,
      missesAllowed: misses,
      missesLeft: misses - missesOf(puzzle),
      figure: figureAfter(missesOf(puzzle), misses),
      alphabet: round?.alphabet ?? this.alphabet,
      isRightToLeft: isRightToLeft(round?.word ?? ''),
      clue: round?.clue,
      secret,
      secretLetters: secret === undefined ? undefined : this.spelling.cellsOf(secret),
      hint: round?.hint,
    };
  }
}
