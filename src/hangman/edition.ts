import { existsSync } from 'node:fs';
import type { Config } from '../config/config.js';
import { builtInPeg } from '../config/exclusions.js';
import { inLanguage } from '../config/hangman.js';
import type { Players } from '../config/players.js';
import { omit } from '../core/lists.js';
import { type Result, ok } from '../core/result.js';
import { checked } from '../parts/contracts.js';
import { isFairGenerator } from '../parts/identity.js';
import { CodeParser } from '../parts/line/parse-code.js';
import type { RandomGenerator } from '../parts/random-generator/random-generator.js';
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
import { LetterAdviser } from './letter-adviser.js';
import { checkEntry } from './letters.js';
import { HangmanRound, type Vocabulary } from './round.js';
import { HANGMAN_RULES, MISSES } from './rules.js';
import { Spelling } from './spelling.js';
import { WordAdversary } from './word-adversary.js';
import { WordBag } from './word-bag.js';
import type { WordList } from './word-list.js';

export const HANGMAN: GameDefinition = {
  name: 'hangman',
  rules: HANGMAN_RULES,
  presets: [],
  levels: [],
  challenge: HANGMAN_CHALLENGE,
  summarise: ({ misses }, wording) => wording.say('missCount', { count: Number(misses) }),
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
  private readonly words: Vocabulary;
  private readonly bag: WordBag;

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
    this.bag = new WordBag(rules, list, checked('randomGenerator', random));
    this.words = {
      rules,
      list,
      spelling,
      alphabet: alphabetFor(rules, list, spelling),
      adviser: new LetterAdviser(list, spelling),
      adversary: new WordAdversary(this.bag, list, spelling),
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

  drawSecret(random: RandomGenerator): Result<string> {
    return this.words.spelling.parseWord(this.bag.drawFromPool(random), checkEntry);
  }

  continueFrom(previous: Edition): void {
    if (previous instanceof HangmanEdition) this.bag.continueFrom(previous.bag);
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
    const text = checked('randomGenerator', this.random).nextSecret?.() ?? '';
    const row = new CodeParser(builtInPeg(config), wording).parse(text, config.pegs);
    const isRow = row.ok && row.value.length === config.pegs && !config.listed?.givesPalette;
    const scripted = spelling.parseWord(isRow ? '' : text);
    return scripted.ok ? scripted : spelling.parseWord(this.bag.draw(), checkEntry);
  }
}
