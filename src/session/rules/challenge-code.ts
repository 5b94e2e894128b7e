// A list of small numbers as a code that can be read out: a version, the numbers, and a check.
// The check also scrambles the numbers, so that two codes have nothing in common at a glance.
import { createHash } from 'node:crypto';
import type { Config } from '../../config/config.js';
import { type Result, fail, ok } from '../../core/result.js';
import { narrowed } from '../../core/text.js';
import { sameCode } from '../../parts/code.js';
import type { Wording } from '../../wording/wording.js';
const VERSION = 'A';
/** Crockford's alphabet, which has no I, L, O or U. */
const SIGNS = '0123456789ABCDEFGHJKMNPQRSTVWXYZ';
const CHECK_LENGTH = 4;
const MAX_LENGTH = 4_000;

/** A number, and how many values it could have. */
export type Digit = readonly [value: number, radix: number];
/** Gives the next number, which has that many values. */
export type TakeDigit = (radix: number) => number;

function hashed(text: string, length: number): number[] {
  return [...createHash('shake256', { outputLength: length }).update(text).digest()].map(
    (byte) => byte % 32,
  );
}

export function writeCode(digits: readonly Digit[]): string {
  const whole = digits
    .reduceRight((rest, [value, radix]) => rest * BigInt(radix) + BigInt(value), 0n)
    .toString(32);
  const check = hashed(VERSION + whole, CHECK_LENGTH);
  const key = hashed(String(check), whole.length);
  const signs = [...[...whole].map((sign, at) => parseInt(sign, 32) ^ key[at]!), ...check].map(
    (value) => SIGNS[value],
  );
  return (VERSION + signs.join('')).replace(/.{5}(?=.)/g, '$&-');
}

export function readCode(typed: string, wording: Wording): Result<TakeDigit> {
  const text = narrowed(typed)
    .toUpperCase()
    .replace(/^.*--CHALLENGE|[^A-Z\d]/gs, '')
    .replaceAll('O', '0')
    .replace(/[IL]/g, '1');
  const values = [...text.slice(1, MAX_LENGTH)].map((sign) => SIGNS.indexOf(sign));
  const [body, check] = [values.slice(0, -CHECK_LENGTH), values.slice(-CHECK_LENGTH)];
  const key = hashed(String(check), body.length + 1);
  const whole = body.map((value, at) => (value ^ key[at]!).toString(32)).join('');
  if (
    body.length === 0 ||
    values.includes(-1) ||
    !sameCode(hashed(text.charAt(0) + whole, CHECK_LENGTH), check)
  )
    return fail(wording.say('challengeMistyped'));
  if (!text.startsWith(VERSION)) return fail(wording.say('challengeNewer'));
  let rest = [...whole].reduce((number, sign) => number * 32n + BigInt(parseInt(sign, 32)), 0n);
  return ok((radix) => {
    const value = Number(rest % BigInt(radix));
    rest /= BigInt(radix);
    return value;
  });
}

/** A digit for each of the `plain` letters. 1 comes before any other character, and 0 is the end. */
export function textDigits(text: string, plain: string): Digit[] {
  const radix = plain.length + 2;
  const digits = text.split('').flatMap((unit): Digit[] =>
    plain.includes(unit)
      ? [[plain.indexOf(unit) + 2, radix]]
      : [
          [1, radix],
          [unit.charCodeAt(0), 0x10000],
        ],
  );
  return [...digits, [0, radix]];
}

export function readText(take: TakeDigit, plain: string): string {
  let text = '';
  for (let value = take(plain.length + 2); value > 0; value = take(plain.length + 2))
    text += value === 1 ? String.fromCharCode(take(0x10000)) : plain[value - 2]!;
  return text;
}

export interface Challenge {
  readonly rules: Config;
  /** As a save holds it. */
  readonly secret: string;
}

/** How one game's challenges become numbers. No number can name a file. */
export interface ChallengeFormat {
  /** Tells the game from the others. It never changes. */
  readonly id: number;
  write(challenge: Challenge, wording: Wording): Result<Digit[]>;
  read(take: TakeDigit): Challenge;
}

export const MAX_GAME_IDS = 4;
