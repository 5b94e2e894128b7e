import { nameOfList } from '../config/code-lists.js';
import { LEVEL_NAMES } from '../config/games.js';
import { type HangmanRules, idOfCategory } from '../config/hangman.js';
import { counted, oneLine } from '../core/text.js';
import { type RuleSpec, countUpTo } from '../session/rules/rule.js';
import { sharedRules } from '../session/rules/shared-rules.js';
import { categoriesOf } from './word-list.js';

const MAX_CATEGORIES_OFFERED = 200;

export const MISSES: RuleSpec<HangmanRules> = {
  path: ['hangman', 'misses'],
  field: { label: 'fieldMisses' },
  trait: ({ misses }) => counted(misses, 'miss', 'misses'),
  traitPhrases: { '{count} miss(es)': 'missCount' },
  code: countUpTo(12, 0),
};

/** In the order of the label and of the settings form. */
export const HANGMAN_RULES: readonly RuleSpec<HangmanRules>[] = [
  MISSES,
  {
    path: ['hangman', 'difficulty'],
    field: {
      label: 'fieldDifficulty',
      valueNames: LEVEL_NAMES,
      disabled: ({ hangman }) => (hangman.words ? 'ownWordsHaveNoDifficulty' : undefined),
    },
    trait: ({ difficulty, words, category }) => !words && !category && `${difficulty} words`,
    traitPhrases: {
      'easy words': 'labelEasyWords',
      'normal words': 'labelNormalWords',
      'hard words': 'labelHardWords',
    },
  },
  {
    path: ['hangman', 'words'],
    trait: ({ words }) => words && `words from ${nameOfList(words)}`,
    traitPhrases: { 'words from {name}': 'labelOwnWords', challenges: 'labelChallenges' },
  },
  {
    path: ['hangman', 'language'],
    trait: ({ words, language = 'en' }) =>
      !words && { en: '', de: 'German', es: 'Spanish' }[language],
    traitPhrases: { German: 'labelGerman', Spanish: 'labelSpanish' },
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
    traitPhrases: { 'category {name}': 'labelCategory' },
  },
  {
    path: ['hangman', 'foldAccents'],
    trait: ({ foldAccents = true }) =>
      foldAccents !== true && `${foldAccents ? foldAccents.join(' ') : 'accents'} apart`,
    traitPhrases: { 'accents apart': 'labelAccentsApart', '{name} apart': 'labelLettersApart' },
  },
  ...sharedRules('fieldWordBy', 'fieldGuesser'),
];
