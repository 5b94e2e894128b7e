import { inject, injectable } from 'inversify';
import { Spreadable } from '../../core/spreadable.js';
import type { PhraseKey } from '../../wording/keys.js';
import { Wording } from '../../wording/wording.js';
import { checkInjected } from '../built-in.js';
import { type Code, keyOfCode, repeatedColour, type Row } from '../code.js';
import { Line } from '../line/line.js';
import { nounOf, Peg, startsWithZero } from '../peg/peg.js';
import { Rules } from '../rules.js';
import type { ErrorChecker } from './error-checker.js';

const MAX_EXCLUSIONS_NAMED = 4;

@injectable()
export class StandardErrorChecker extends Spreadable implements ErrorChecker {
  static readonly summary: string = 'the rules above';
  private readonly excluded: ReadonlySet<string>;
  private readonly secrets?: ReadonlySet<string>;
  private guesses?: ReadonlySet<string>;

  constructor(
    @inject(Rules) private readonly rules: Rules,
    @inject(Peg) private readonly peg: Peg,
    @inject(Line) private readonly line: Line,
    @inject(Wording) private readonly wording: Wording,
  ) {
    super();
    checkInjected(this, rules);
    this.excluded = new Set(rules.exclude.map(String));
    this.secrets = rules.listed && new Set(rules.listed.secrets.map(keyOfCode));
  }

  checkSecret(code: Code): string | undefined {
    const { rules, wording, excluded } = this;
    if (!rules.leadingZero && startsWithZero(code, this.peg))
      return wording.say('secretStartsWithZero');
    if (excluded.size > 0 && excluded.has(String(code))) return wording.say('secretExcluded');
    if (this.secrets?.has(keyOfCode(code)) === false) return wording.say('secretNotListed');
    if (rules.blanks === 'guesses-only' && code.includes(rules.colours.length - 1))
      return wording.say('secretHasBlank');
    return rules.repeats === true ? undefined : this.checkRepeats(code, 'secretRepeats');
  }

  // eslint-disable-next-line @typescript-eslint/no-unused-vars -- a subclass may want the history
  checkGuess(code: Code, history: readonly Row[]): string | undefined {
    if (!this.isListed(code))
      return this.wording.say('guessNotListed', { guess: this.line.format(code) });
    return this.rules.repeats === false ? this.checkRepeats(code, 'guessRepeats') : undefined;
  }

  explain(): string {
    const { peg, line, wording } = this;
    const { repeats, exclude, leadingZero, blanks, listed } = this.rules;
    const rule =
      repeats === true ? 'ruleRepeats' : repeats ? 'ruleRepeatsInGuesses' : 'ruleNoRepeats';
    const sentences = [wording.say(rule, nounOf(peg, wording))];
    if (!leadingZero && startsWithZero([0], peg)) sentences.push(wording.say('ruleNoLeadingZero'));
    if (blanks) sentences.push(wording.say(blanks === true ? 'ruleBlanks' : 'ruleBlanksInGuesses'));
    if (listed) sentences.push(wording.say(listed.guesses ? 'ruleAllListed' : 'ruleSecretListed'));
    if (exclude.length > 0) {
      const named = exclude.slice(0, MAX_EXCLUSIONS_NAMED).map((code) => line.format(code));
      const count = exclude.length - named.length;
      if (count > 0) named.push(wording.say('otherExcluded', { count }));
      sentences.push(wording.say('ruleExcluded', { codes: wording.list(named, 'or') }));
    }
    return sentences.join(' ');
  }

  private isListed(guess: Code): boolean {
    const further = this.rules.listed?.guesses;
    if (!further || this.secrets!.has(keyOfCode(guess))) return true;
    return (this.guesses ??= new Set(further.map(keyOfCode))).has(keyOfCode(guess));
  }

  private checkRepeats(code: Code, refusal: PhraseKey): string | undefined {
    const { peg, wording } = this;
    const colour = repeatedColour(code);
    if (colour === undefined) return undefined;
    const name = wording.name(peg.faces[colour]!.name);
    return wording.say(refusal, { ...nounOf(peg, wording), name });
  }
}
