import { omit } from '../core/lists.js';
import { findName } from '../core/text.js';
import { PATH, integer, key, oneOf, section } from './schema.js';

export const WORD_LANGUAGES = ['en', 'de', 'es'] as const;
export type WordLanguage = (typeof WORD_LANGUAGES)[number];

type CategoryNames = Readonly<Partial<Record<WordLanguage, string>>>;

/** The categories of the shipped lists, by the name that each list has for them. */
const CATEGORIES: readonly CategoryNames[] = [
  { en: 'animals', de: 'Tiere', es: 'animales' },
  { en: 'food', de: 'Essen', es: 'comida' },
  { en: 'countries', de: 'Länder', es: 'países' },
  { en: 'nature', de: 'Natur', es: 'naturaleza' },
  { en: 'home', de: 'Zuhause', es: 'casa' },
  { en: 'sports' },
  { en: 'jobs' },
  { en: 'music' },
  { de: 'Schule', es: 'escuela' },
  { de: 'Körper', es: 'cuerpo' },
  { de: 'Kleidung', es: 'ropa' },
  { de: 'Unterwegs', es: 'viajes' },
  { de: 'Freizeit', es: 'ocio' },
];

export interface HangmanRules {
  readonly misses: number;
  readonly difficulty: Difficulty;
  /** The words to use in place of the shipped ones, or the path of a file that has them. */
  readonly words?: string | readonly string[];
  /** Which shipped list to use. Without it, the English one. */
  readonly language?: WordLanguage;
  /** Only the words of this category, of any difficulty. */
  readonly category?: string;
  /** Whether A also finds Ä. A list names the letters that stay apart. */
  readonly foldAccents?: boolean | readonly string[];
}

/** The rules with the words of the language in force, unless they name others. */
export function inLanguage(rules: HangmanRules, inForce: string): HangmanRules {
  const language = rules.language ?? WORD_LANGUAGES.find((each) => each === inForce) ?? 'en';
  const names = namesOfCategory(rules);
  if (!names || findName(rules.category!, [names[language] ?? ''])) return { ...rules, language };
  // A language that lacks the category gives all its words.
  return {
    ...omit(rules, 'category'),
    language,
    ...(names[language] && { category: names[language] }),
  };
}

/** The same in every language, so that a choice outlasts a change of language. */
export function idOfCategory(rules: HangmanRules): string {
  return Object.values(namesOfCategory(rules) ?? {})[0] ?? rules.category ?? '';
}

function namesOfCategory({ words, category }: HangmanRules): CategoryNames | undefined {
  if (words || !category) return undefined;
  return CATEGORIES.find((names) => findName(category, Object.values(names)));
}

export function lettersApart({
  foldAccents = true,
  language,
}: HangmanRules): readonly string[] | 'all' {
  if (foldAccents === true) return language === 'es' ? ['Ñ'] : [];
  return foldAccents || 'all';
}

export function namesTurkishLetter({ foldAccents }: HangmanRules): boolean {
  return typeof foldAccents === 'object' && foldAccents.some((letter) => /[ıİ]/.test(letter));
}

export const DIFFICULTIES = ['easy', 'normal', 'hard'] as const;

export type Difficulty = (typeof DIFFICULTIES)[number];

export const HANGMAN_KEYS = section(
  {
    description:
      'The rules of Hangman. For a list of your own, add words: FILE or words: [cat, dog].',
  },
  {
    misses: integer(1, 12, { default: 6, description: 'Wrong letters that lose a round' }),
    difficulty: oneOf(DIFFICULTIES, { default: 'normal', description: 'easy, normal or hard' }),
    words: key<string | readonly string[] | undefined>({
      ...PATH,
      type: ['string', 'array'],
      minItems: 1,
      items: { type: 'string', minLength: 1 },
      description:
        'A list of words, or a file of them (text, CSV, JSON, …), relative to this file.',
    }),
    language: oneOf(WORD_LANGUAGES, {
      examples: ['en'],
      description:
        'Whose built-in words to use: en, de or es.\nLeft out: as the language of the game.',
    }),
    category: key<string | undefined>({
      type: 'string',
      maxLength: 100,
      examples: ['animals'],
      description: 'Only the words of this category.',
    }),
    foldAccents: key<boolean | readonly string[]>({
      type: ['boolean', 'array'],
      items: { type: 'string', minLength: 1, maxLength: 2 },
      examples: [true],
      description: 'Does A also find Ä? true, false, or the letters that stay apart: [Ñ]',
    }),
  },
);
