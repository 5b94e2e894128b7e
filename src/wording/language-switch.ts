import { type Token, token } from '../core/token.js';
import type { Wording } from './wording.js';

/** Changes the language of every Wording at once. It changes no rule, so a round goes on. */
export interface LanguageSwitch {
  /** Tells one language in force from another. */
  readonly current: string;
  /** One of the choices. */
  readonly chosen: string;
  choices(wording: Wording): { value: string; label: string }[];
  choose(value: string): void;
  /** For `auto`: a browser's languages, best first, in place of the system's. */
  follow(tags: readonly string[]): void;
}
export const LanguageSwitch: Token<LanguageSwitch> = token('LanguageSwitch');
