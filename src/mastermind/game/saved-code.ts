import type { Code } from '../../parts/code.js';
import type { Rules } from '../../parts/rules.js';

/** By its index. Where an edit to a list could shift that, by its letter. */
export function writeSavedPeg(index: number, { colours, listed }: Rules): number | string {
  return listed?.givesPalette ? colours[index]!.key : index;
}

export function readSavedPeg(peg: unknown, { colours, listed }: Rules): number {
  return listed?.givesPalette ? colours.findIndex(({ key }) => key === peg) : Number(peg);
}

export function writeSavedCode(code: Code, rules: Rules): string {
  return code.map((index) => writeSavedPeg(index, rules)).join(' ');
}

export function readSavedCode(text: string, rules: Rules): Code {
  return text.split(' ').map((peg) => readSavedPeg(peg, rules));
}

/** A guess, then `=` and the reply if a person gave it. */
export function writeSavedMove(guess: Code, reply: string | undefined, rules: Rules): string {
  return writeSavedCode(guess, rules) + (reply === undefined ? '' : `=${reply}`);
}

export function readSavedMove(move: string, rules: Rules): { guess: Code; reply: string } {
  const [guess = '', ...reply] = move.split('=');
  return { guess: readSavedCode(guess, rules), reply: reply.join('=') };
}
