import { basename } from 'node:path';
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
import { RandomGenerator } from '../../parts/random-generator/random-generator.js';
import { joinLabels } from '../../parts/rules.js';
import { Wording } from '../../wording/wording.js';
import { DONE } from '../actions.js';
import type { Names, SittingView } from '../game.js';
import type { Deal, Dealer, RoundSummary } from '../round.js';
import { Players, hasOnePerson } from '../seats.js';
import { Setup } from '../setup.js';
import { HangmanRound } from './round.js';
import type { HangmanView } from './view.js';

@injectable()
export class HangmanDealer implements Dealer<HangmanRound, HangmanView> {
  readonly game = 'hangman';
  readonly players: Players;
  readonly warnings: readonly string[];
  private readonly alphabet: readonly string[];

  constructor(
    @inject(HangmanRules) private readonly rules: HangmanRules,
    @inject(Players) players: Players,
    @inject(WordList) list: WordList,
    @inject(WordBag) private readonly bag: WordBag,
    @inject(LetterAdviser) private readonly adviser: LetterAdviser,
    @inject(RandomGenerator) private readonly random: RandomGenerator,
    @inject(Setup) private readonly setup: Setup,
    @inject(Wording) private readonly wording: Wording,
  ) {
    // The players of config.yaml serve every game, but Hangman has no adversary.
    this.players = players.maker === 'adversary' ? { ...players, maker: 'computer' } : players;
    this.warnings = list.warnings?.length ? [list.warnings.join('\n')] : [];
    this.alphabet = alphabetOf(list.words.join(''));
  }

  label(): string {
    const { misses, difficulty, words } = this.rules;
    return joinLabels(
      counted(misses, 'miss', 'misses'),
      words ? `words from ${basename(words)}` : `${difficulty} words`,
    );
  }

  refusal(): undefined {}

  deal({ maker, breaker, secret, moves }: Deal): Promise<Result<HangmanRound>> {
    const round = new HangmanRound(
      { maker, breaker },
      this.rules.misses,
      this.alphabet,
      this.adviser,
      this.wording,
    );
    let result = DONE;
    if (moves) {
      this.bag.remove(secret!);
      result = round.replay(secret!, moves);
    } else if (maker !== 'human') {
      result = round.setWord(this.bag.draw());
      round.isFair = this.random.isFair?.() ?? false;
    }
    return Promise.resolve(result.ok ? ok(round) : result);
  }

  verdict({ outcome, seats, puzzle }: HangmanRound, { breaker: name }: Names): string {
    const [found, held] = !hasOnePerson(seats)
      ? (['playerFoundWord', 'wordHeldPlayer'] as const)
      : seats.breaker === 'human'
        ? (['youFoundWord', 'noMissesLeft'] as const)
        : (['computerFoundWord', 'wordHeldComputer'] as const);
    return this.wording.say(outcome!.won ? found : held, { name, count: puzzle.missed.length });
  }

  /** The word is shown only if the player asks. */
  disclosure(): string {
    return '';
  }

  summary({ outcome, puzzle: { tried, missed } }: HangmanRound): RoundSummary {
    const { rules, wording } = this;
    const hits = tried.map((letter) => !missed.includes(letter));
    return {
      score: wording.say(outcome!.won ? 'shareFound' : 'shareNotFound', {
        missed: missed.length,
        count: rules.misses,
      }),
      symbols: hits.map((hit) => (hit ? '🟩' : '⬛')).join(''),
      words: hits.map((hit) => wording.say(hit ? 'shareHit' : 'shareMiss')).join(' '),
    };
  }

  view(sitting: SittingView, round: HangmanRound | undefined): HangmanView {
    const { misses } = this.rules;
    const puzzle = round?.puzzle ?? puzzleOf('', []);
    return {
      ...sitting,
      ...puzzle,
      game: this.game,
      instructions: [
        this.wording.say('hangmanGoal'),
        this.wording.say('hangmanMisses', { count: misses }),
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
