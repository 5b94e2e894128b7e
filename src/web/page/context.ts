import { createContext } from 'preact';
import { useContext } from 'preact/hooks';
import type { Wording } from '../../wording/wording.js';

/** Asks before something is lost or put away, and says whether to go ahead. */
export type Confirm = (question: string, answer: string) => Promise<boolean>;

export const WordingContext = createContext<Wording | undefined>(undefined);
export const ConfirmContext = createContext<Confirm>(() => Promise.resolve(false));

export function useWording(): Wording {
  return useContext(WordingContext)!;
}
