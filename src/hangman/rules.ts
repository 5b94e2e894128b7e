import { basename } from 'node:path';
import { type HangmanRules, idOfCategory } from '../config/hangman.js';
import { counted, oneLine } from '../core/text.js';
import { countUpTo, type Rule, sharedRules } from '../session/rules/rule.js';
import { categoriesOf } from './word-list.js';

const MAX_CATEGORIES_OFFERED = 200;

export const MISSES: Rule<HangmanRules> = {
  path: ['hangman', 'misses'],
  field: { label: 'fieldMisses' },
  trait: ({ misses }) => counted(misses, 'miss', 'misses'),
  code: countUpTo(12),
};

/** In the order of the label and of the settings form. */
export const HANGMAN_RULES: readonly Rule<HangmanRules>[] = [
  MISSES,
  {
    path: ['hangman', 'difficulty'],
    field: {
      label: 'fieldDifficulty',
      disabled: ({ hangman }) => (hangman.words ? 'ownWordsHaveNoDifficulty' : undefined),
    },
    trait: ({ difficulty, words, category }) => !words && !category && `${difficulty} words`,
  },
  { path: ['hangman', 'words'], trait: ({ words }) => words && `words from ${basename(words)}` },
  {
    path: ['hangman', 'language'],
    trait: ({ words, language = 'en' }) =>
      !words && { en: '', de: 'German', es: 'Spanish' }[language],
  },
  {
    path: ['hangman', 'category'],
    convert: { toValue: ({ hangman }) => idOfCategory(hangman) },
    field: {
      label: 'fieldCategory',
      choices: ({ hangman }, wording) => [
        { value: '', label: wording.say('allCategories') },
        ...categoriesOf(hangman, wording)
          .slice(0, MAX_CATEGORIES_OFFERED)
          .map((category) => ({
            value: idOfCategory({ ...hangman, category }),
            label: oneLine(category),
          })),
      ],
    },
    trait: ({ category }) => category && `category ${category.toLowerCase()}`,
  },
  {
    path: ['hangman', 'foldAccents'],
    trait: ({ foldAccents = true }) =>
      foldAccents !== true && `${foldAccents ? foldAccents.join(' ') : 'accents'} apart`,
  },
  ...sharedRules('fieldWordBy', 'fieldGuesser'),
];
