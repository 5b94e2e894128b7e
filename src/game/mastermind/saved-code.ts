import type { Code } from '../../parts/code.js';
import type { Rules } from '../../parts/rules.js';

/** By indices. Where an edit to a list could shift those, by letters. */
export function writeSavedCode(code: Code, { colours, listed }: Rules): string {
  return code.map((index) => (listed?.givesPalette ? colours[index]!.key : index)).join(' ');
}

export function readSavedCode(text: string, { colours, listed }: Rules): Code {
  return text
    .split(' ')
    .map((peg) =>
      listed?.givesPalette ? colours.findIndex(({ key }) => key === peg) : Number(peg),
    );
}

/** A guess, then `=` and the reply if a person gave it. */
export function writeSavedMove(guess: Code, reply: string | undefined, rules: Rules): string {
  return writeSavedCode(guess, rules) + (reply === undefined ? '' : `=${reply}`);
}

export function readSavedMove(move: string, rules: Rules): { guess: Code; reply: string } {
  const [guess = '', ...reply] = move.split('=');
  return { guess: readSavedCode(guess, rules), reply: reply.join('=') };
}
