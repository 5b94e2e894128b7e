import { existsSync } from 'node:fs';
import { type Config, DEFAULTS } from '../config/config.js';
import { builtInPeg } from '../config/exclusions.js';
import { inLanguage } from '../config/hangman.js';
import type { Players } from '../config/players.js';
import { SetupError } from '../core/errors.js';
import { omit } from '../core/lists.js';
import { type Result, ok } from '../core/result.js';
import { checked } from '../parts/contracts.js';
import { isFairGenerator } from '../parts/identity.js';
import { CodeParser } from '../parts/line/parse-code.js';
import type { RandomGenerator } from '../parts/random-generator/random-generator.js';
import { type PickWord, WordBag } from '../parts/random-generator/word-bag.js';
import { joinLabels } from '../parts/rules.js';
import { DONE } from '../session/actions.js';
import type { Edition, RoundSetup } from '../session/edition.js';
import type { GameDefinition } from '../session/game-definition.js';
import type { Origin } from '../session/opening.js';
import { labelOf } from '../session/rules/rule.js';
import type { Wording } from '../wording/wording.js';
import { alphabetFor } from './alphabet.js';
import { HANGMAN_CHALLENGE } from './challenge.js';
import { HangmanDescriber } from './describer.js';
import { poolOf } from './difficulty.js';
import { LetterAdviser } from './letter-adviser.js';
import { HangmanRound, type Vocabulary } from './round.js';
import { HANGMAN_RULES, MISSES } from './rules.js';
import { Spelling } from './spelling.js';
import { WordAdversary } from './word-adversary.js';
import type { WordList } from './word-list.js';

export const HANGMAN: GameDefinition = {
  name: 'hangman',
  rules: HANGMAN_RULES,
  presets: [],
  levels: [],
  challenge: HANGMAN_CHALLENGE,
  summarise: ({ misses }, wording) => wording.say('missCount', { count: Number(misses) }),
  flagsFor({ hangman, language: inForce }) {
    const {
      misses,
      difficulty,
      category,
      language,
      words,
      foldAccents = true,
    } = inLanguage(hangman, inForce);
    if (words || foldAccents !== true) return undefined;
    const usual = DEFAULTS.hangman;
    return {
      misses: misses === usual.misses ? undefined : misses,
      difficulty: category || difficulty === usual.difficulty ? undefined : difficulty,
      category,
      language: language === 'en' ? undefined : language,
    };
  },
  inLanguage: (config, language, configured = config) => ({
    ...config,
    hangman: inLanguage({ ...config.hangman, language: configured.hangman.language }, language),
  }),
  hasTranslatedWords: ({ hangman }) => hangman.words === undefined,
  withoutMissingFiles(config, wording) {
    const { words: file } = config.hangman;
    if (typeof file !== 'string' || existsSync(file)) return { config };
    const hangman = omit(config.hangman, 'words', 'category');
    return { config: { ...config, hangman }, warning: wording.say('wordsGone', { file }) };
  },
};

/** Hangman under one config, with its words. */
export class HangmanEdition implements Edition<HangmanRound> {
  readonly game: GameDefinition = HANGMAN;
  readonly players: Players;
  readonly warnings: readonly string[];
  readonly describer: HangmanDescriber;
  readonly bag: WordBag = new WordBag();
  private readonly words: Vocabulary;
  private readonly pool: readonly string[];

  constructor(
    readonly config: Config,
    list: WordList,
    readonly random: RandomGenerator,
    readonly wording: Wording,
    readonly wrap: Edition['wrap'],
  ) {
    const { players, showSecret } = config;
    // A word that is shown cannot change.
    const isShown = players.maker === 'adversary' && showSecret;
    this.players = isShown ? { ...players, maker: 'computer' } : players;
    this.warnings = list.warnings?.length ? [list.warnings.join('\n')] : [];

    const rules = inLanguage(config.hangman, config.language);
    const spelling = new Spelling(rules, list, wording);
    this.pool = poolOf(rules, list);
    this.words = {
      rules,
      list,
      spelling,
      alphabet: alphabetFor(rules, list, spelling),
      adviser: new LetterAdviser(list, spelling),
      adversary: new WordAdversary(this.pool, list, spelling),
    };
    this.describer = new HangmanDescriber(this.words, config, wording);
  }

  /** A challenge's word may be from any list. */
  label(origin?: Origin): string {
    const { rules } = this.words;
    if (origin?.kind === 'challenge') return joinLabels(labelOf([MISSES], rules), 'challenges');
    return labelOf(HANGMAN_RULES, rules);
  }

  refusal(): undefined {}

  drawSecret(_: RandomGenerator, pickWord: PickWord): Result<string> {
    if (this.pool.length === 0) throw new SetupError('The WordList is empty. Give it a word.');
    return this.words.spelling.parseWord(this.pool[pickWord(this.pool)]!);
  }

  start({ seats, played }: RoundSetup): Promise<Result<HangmanRound>> {
    const isDrawn = !played && seats.maker !== 'human';
    const isFair = !isDrawn || isFairGenerator(this.random);
    const round = new HangmanRound(seats, isFair, this.words, this.wording);
    if (played) this.bag.remove(played.secret);
    const result = played ? round.replay(played) : isDrawn ? round.setWord(this.nextWord()) : DONE;
    return Promise.resolve(result.ok ? ok(round) : result);
  }

  /** Both games share a config, so a scripted secret that is a row of pegs, or no word, is Mastermind's. */
  private nextWord(): Result<string> {
    const { spelling } = this.words;
    const { config, wording } = this;
    const random = checked('randomGenerator', this.random);
    const text = random.nextSecret?.() ?? '';
    const row = new CodeParser(builtInPeg(config), wording).parse(text, config.pegs);
    const isRow = row.ok && row.value.length === config.pegs && !config.listed?.givesPalette;
    const scripted = spelling.parseWord(isRow ? '' : text);
    return scripted.ok
      ? scripted
      : this.drawSecret(random, (words) => this.bag.pick(words, random));
  }
}
