import { inject, injectable } from 'inversify';
import { Config } from '../config/config.js';
import { HangmanRules } from '../config/hangman.js';
import { Players } from '../config/players.js';
import { ok, type Result } from '../core/result.js';
import { factoryOf } from '../core/token.js';
import { RandomGenerator } from '../parts/random-generator/random-generator.js';
import { joinLabels } from '../parts/rules.js';
import { DONE } from '../session/actions.js';
import type { RoundFactory, RoundSetup } from '../session/game-round.js';
import type { Origin } from '../session/opening.js';
import { labelOf } from '../session/rules/rule.js';
import { HangmanRound } from './round.js';
import { HANGMAN_RULES, MISSES } from './rules.js';
import { Spelling } from './spelling.js';
import { WordBag } from './word-bag.js';
import { WordList } from './word-list.js';

@injectable()
export class HangmanRoundFactory implements RoundFactory<HangmanRound> {
  readonly players: Players;
  readonly warnings: readonly string[];

  constructor(
    @inject(factoryOf(HangmanRound)) private readonly newRound: () => HangmanRound,
    @inject(HangmanRules) private readonly rules: HangmanRules,
    @inject(WordBag) private readonly bag: WordBag,
    @inject(Spelling) private readonly spelling: Spelling,
    @inject(RandomGenerator) private readonly random: RandomGenerator,
    @inject(WordList) list: WordList,
    @inject(Players) players: Players,
    @inject(Config) { showSecret }: Pick<Config, 'showSecret'>,
  ) {
    // A word that is shown cannot change.
    const isShown = players.maker === 'adversary' && showSecret;
    this.players = isShown ? { ...players, maker: 'computer' } : players;
    this.warnings = list.warnings?.length ? [list.warnings.join('\n')] : [];
  }

  /** A challenge's word may be from any list. */
  label(origin?: Origin): string {
    if (origin?.kind === 'challenge')
      return joinLabels(labelOf([MISSES], this.rules), 'challenges');
    return labelOf(HANGMAN_RULES, this.rules);
  }

  refusal(): undefined {}

  drawSecret(random: RandomGenerator): Result<string> {
    return this.spelling.parseWord(this.bag.drawFromPool(random));
  }

  create({ seats, played }: RoundSetup): Promise<Result<HangmanRound>> {
    const round = this.newRound();
    round.seats = seats;
    let result = DONE;
    if (played) {
      this.bag.remove(played.secret);
      result = round.replay(played);
    } else if (seats.maker !== 'human') {
      result = round.setWord(this.nextWord());
      round.isFair = this.random.isFair?.() ?? false;
    }
    return Promise.resolve(result.ok ? ok(round) : result);
  }

  /** Both games share a config, so a scripted secret that is no word is taken to be Mastermind's. */
  private nextWord(): Result<string> {
    const scripted = this.spelling.parseWord(this.random.nextSecret?.() ?? '');
    return scripted.ok ? scripted : this.spelling.parseWord(this.bag.draw());
  }
}
