import type { Config } from '../config/config.js';
import { hasOnePerson } from '../config/players.js';
import type { RoundDescriber, RoundSummary, Transcript } from '../session/edition.js';
import type { Names, SessionView } from '../session/view.js';
import type { Wording } from '../wording/wording.js';
import { isRightToLeft } from './alphabet.js';
import { figureAfter } from './figure.js';
import { NOTHING_KNOWN, missesOf } from './known-letters.js';
import { isGap } from './letters.js';
import type { HangmanRound, Vocabulary } from './round.js';
import { writtenCells } from './spelling.js';
import type { HangmanView } from './view.js';

export class HangmanDescriber implements RoundDescriber<HangmanRound, HangmanView> {
  constructor(
    private readonly words: Vocabulary,
    private readonly config: Pick<Config, 'showSecret' | 'players'>,
    private readonly wording: Wording,
  ) {}

  verdict({ outcome, seats, state: { known } }: HangmanRound, { breaker: name }: Names): string {
    // In a match, only the match is won or lost.
    const ownVerdicts = this.config.players.alternate
      ? (['wordFound', 'wordHeld'] as const)
      : (['youFoundWord', 'noMissesLeft'] as const);
    const [found, held] = !hasOnePerson(seats)
      ? (['playerFoundWord', 'wordHeldPlayer'] as const)
      : seats.breaker === 'human'
        ? ownVerdicts
        : (['computerFoundWord', 'wordHeldComputer'] as const);
    return this.wording.say(outcome!.won ? found : held, { name, count: missesOf(known) });
  }

  /** The word is shown only if the player asks. */
  secretMessage(): string {
    return '';
  }

  meaning({ state: { word, revealed } }: HangmanRound): string | undefined {
    const { list } = this.words;
    const meaning = revealed ? (list.meaningOf ?? list.clueOf)?.call(list, word) : undefined;
    return meaning && this.wording.say('meaningIs', { word, meaning });
  }

  transcript(round: HangmanRound): Transcript {
    const rows = round.toMoves().moves.map((move, at) => ({
      guess: move.replace('=', ''),
      reply: round.state.hits[at] ? 'hit' : 'miss',
    }));
    return { secret: round.state.word, rows };
  }

  abandoned({ state: { word } }: HangmanRound): string {
    return word && this.wording.say('wordWas', { secret: word });
  }

  summary({ outcome, state: { known, hits } }: HangmanRound): RoundSummary {
    const { wording } = this;
    return {
      score: wording.say(outcome!.won ? 'shareFound' : 'shareNotFound', {
        missed: missesOf(known),
        count: this.words.rules.misses,
      }),
      symbols: hits.map((hit) => (hit ? '🟩' : '⬛')).join(''),
      words: hits.map((hit) => wording.say(hit ? 'shareHit' : 'shareMiss')).join(' '),
    };
  }

  view(session: SessionView, round: HangmanRound | undefined): HangmanView {
    const { misses } = this.words.rules;
    const state = round?.state;
    const known = state?.known ?? NOTHING_KNOWN;
    const secret =
      state?.word && (state.revealed || this.config.showSecret) ? state.word : undefined;
    return {
      ...session,
      ...known,
      ...(round?.outcome?.won && { pattern: writtenCells(round.state.word) }),
      game: 'hangman',
      instructions: [
        this.wording.say('hangmanGoal'),
        this.wording.say('hangmanMisses', { count: misses }),
      ],
      letters: known.pattern.filter((shown) => shown === null || !isGap(shown)).length,
      missesAllowed: misses,
      missesLeft: misses - missesOf(known),
      figure: figureAfter(missesOf(known), misses),
      alphabet: state?.alphabet ?? this.words.alphabet,
      isRightToLeft: isRightToLeft(state?.word ?? ''),
      category: round?.seats.maker === 'human' ? undefined : this.words.list.category,
      clue: state?.clue,
      secret,
      secretLetters: secret === undefined ? undefined : this.words.spelling.cellsOf(secret),
      hint: state?.hint,
    };
  }
}
