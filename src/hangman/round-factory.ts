import { basename } from 'node:path';
import { inject, injectable } from 'inversify';
import { HangmanRules, lettersApart } from '../config/hangman.js';
import { Players, hasOnePerson } from '../config/players.js';
import { type Result, ok } from '../core/result.js';
import { counted } from '../core/text.js';
import { RandomGenerator } from '../parts/random-generator/random-generator.js';
import { joinLabels } from '../parts/rules.js';
import { DONE } from '../session/actions.js';
import type { RoundFactory, RoundSetup, RoundSummary, Transcript } from '../session/game-round.js';
import { Setup } from '../session/setup.js';
import type { Names, SessionView } from '../session/view.js';
import { tidy } from '../word-files/tidy.js';
import { Wording } from '../wording/wording.js';
import { alphabetOf, isRightToLeft } from './alphabet.js';
import { figureAfter } from './figure.js';
import { LetterAdviser } from './letter-adviser.js';
import { isGap } from './letters.js';
import { NO_PUZZLE, missesOf } from './puzzle.js';
import { type HangmanParts, HangmanRound } from './round.js';
import { Spelling } from './spelling.js';
import type { HangmanView } from './view.js';
import { WordAdversary } from './word-adversary.js';
import { WordBag } from './word-bag.js';
import { WordList } from './word-list.js';

@injectable()
export class HangmanRoundFactory implements RoundFactory<HangmanRound, HangmanView> {
  readonly game = 'hangman';
  readonly players: Players;
  readonly warnings: readonly string[];
  private readonly parts: HangmanParts;

  constructor(
    @inject(HangmanRules) private readonly rules: HangmanRules,
    @inject(Players) players: Players,
    @inject(WordList) list: WordList,
    @inject(WordBag) private readonly bag: WordBag,
    @inject(Spelling) spelling: Spelling,
    @inject(LetterAdviser) adviser: LetterAdviser,
    @inject(WordAdversary) adversary: WordAdversary,
    @inject(RandomGenerator) private readonly random: RandomGenerator,
    @inject(Setup) private readonly setup: Setup,
    @inject(Wording) private readonly wording: Wording,
  ) {
    // A word that is shown cannot change.
    const isShown = players.maker === 'adversary' && setup.showSecret;
    this.players = isShown ? { ...players, maker: 'computer' } : players;
    this.warnings = list.warnings?.length ? [list.warnings.join('\n')] : [];
    // A letter that is kept apart is always there, or its key would give a word away.
    const apart = lettersApart(rules);
    const always = apart === 'all' ? '' : tidy(apart.join('\n'));
    const alphabet = alphabetOf(spelling.keysOf(`${list.words.join('\n')}\n${always}`));
    this.parts = { misses: rules.misses, alphabet, list, spelling, adviser, adversary, wording };
  }

  label(): string {
    const { misses, difficulty, words, category, language = 'en', foldAccents = true } = this.rules;
    return joinLabels(
      counted(misses, 'miss', 'misses'),
      words ? `words from ${basename(words)}` : !category && `${difficulty} words`,
      !words && { en: '', de: 'German', es: 'Spanish' }[language],
      category && `category ${category.toLowerCase()}`,
      foldAccents !== true && `${foldAccents ? foldAccents.join(' ') : 'accents'} apart`,
    );
  }

  refusal(): undefined {}

  deal({ maker, breaker, secret, moves, notes }: RoundSetup): Promise<Result<HangmanRound>> {
    const round = new HangmanRound({ maker, breaker }, this.parts);
    let result = DONE;
    if (moves) {
      this.bag.remove(secret!);
      result = round.replay({ secret: secret!, moves, notes });
    } else if (maker !== 'human') {
      result = round.setWord(this.parts.spelling.parseWord(this.bag.draw()));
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
    return this.wording.say(outcome!.won ? found : held, { name, count: missesOf(puzzle) });
  }

  /** The word is shown only if the player asks. */
  disclosure(): string {
    return '';
  }

  transcript(round: HangmanRound): Transcript {
    const rows = round.record().moves.map((move, at) => ({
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

  view(sitting: SessionView, round: HangmanRound | undefined): HangmanView {
    const { misses } = this.rules;
    const puzzle = round?.puzzle ?? NO_PUZZLE;
    const secret =
      round?.word && (round.revealed || this.setup.showSecret) ? round.word : undefined;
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
      missesLeft: misses - missesOf(puzzle),
      figure: figureAfter(missesOf(puzzle), misses),
      alphabet: round?.alphabet ?? this.parts.alphabet,
      isRightToLeft: isRightToLeft(round?.word ?? ''),
      clue: round?.clue,
      secret,
      secretLetters: secret === undefined ? undefined : this.parts.spelling.cellsOf(secret),
      hint: round?.hint,
    };
  }
}
