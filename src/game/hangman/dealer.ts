import { inject, injectable } from 'inversify';
import { type Result, ok } from '../../core/result.js';
import { counted } from '../../core/text.js';
import { alphabetOf } from '../../hangman/alphabet.js';
import { figureAfter } from '../../hangman/figure.js';
import { LetterAdviser } from '../../hangman/letter-adviser.js';
import { isGap } from '../../hangman/letters.js';
import { puzzleOf } from '../../hangman/puzzle.js';
import { HangmanRules } from '../../hangman/rules.js';
import { WordBag } from '../../hangman/word-bag.js';
import { WordList } from '../../hangman/word-list.js';
import type { SittingView } from '../game.js';
import type { Dealer, Moves } from '../round.js';
import type { Seats } from '../seats.js';
import { Setup } from '../setup.js';
import { HangmanRound } from './round.js';
import type { HangmanView } from './view.js';

@injectable()
export class HangmanDealer implements Dealer<HangmanRound, HangmanView> {
  readonly game = 'hangman';
  readonly warnings: readonly string[];
  private readonly alphabet: readonly string[];

  constructor(
    @inject(HangmanRules) private readonly rules: HangmanRules,
    @inject(WordList) list: WordList,
    @inject(WordBag) private readonly bag: WordBag,
    @inject(LetterAdviser) private readonly adviser: LetterAdviser,
    @inject(Setup) private readonly setup: Setup,
  ) {
    this.warnings = list.warnings;
    this.alphabet = alphabetOf(list.words.join(''));
  }

  deal(seats: Seats, saved?: Moves): Promise<Result<HangmanRound>> {
    const round = new HangmanRound(seats, this.rules.misses, this.alphabet, this.adviser);
    const word = saved?.secret ?? (seats.maker === 'human' ? undefined : this.bag.draw());
    let result = word === undefined ? ok('') : round.setWord(word);
    if (saved) this.bag.remove(saved.secret);
    for (const letter of saved?.moves ?? []) {
      if (result.ok && !round.outcome) result = round.play(letter);
    }
    return Promise.resolve(result.ok ? ok(round) : result);
  }

  view(sitting: SittingView, round: HangmanRound | undefined): HangmanView {
    const { misses } = this.rules;
    const puzzle = round?.puzzle ?? puzzleOf('', []);
    return {
      ...sitting,
      ...puzzle,
      game: this.game,
      instructions: [
        'Find the hidden word or phrase, one letter at a time.',
        `A letter that is not in it is a miss, and the round is lost after ${counted(misses, 'miss', 'misses')}.`,
      ],
      letters: puzzle.pattern.filter((shown) => shown === null || !isGap(shown)).length,
      missesAllowed: misses,
      missesLeft: misses - puzzle.missed.length,
      figure: figureAfter(puzzle.missed.length, misses),
      alphabet: round?.alphabet ?? this.alphabet,
      secret: round?.word && (round.revealed || this.setup.showSecret) ? round.word : undefined,
      hint: round?.hint,
    };
  }
}
