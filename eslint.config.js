import js from '@eslint/js';
import globals from 'globals';
import typescript from 'typescript-eslint';

/** Imports point one way: a folder may use only the layers after its own. */
const LAYERS = [
  ['cli'],
  ['container'],
  ['terminal', 'web', 'plug-ins'],
  ['mastermind', 'hangman'],
  ['session'],
  ['store'],
  ['config'],
  ['parts', 'word-files'],
  ['wording'],
  ['core'],
];

function importRules(folder, layer) {
  const barred = LAYERS.slice(0, layer + 1)
    .flat()
    .filter((other) => other !== folder);
  const patterns = barred.map((other) => ({
    regex: `^(\\.\\./)+${other}/`,
    message: `${folder} may not depend on ${other}.`,
  }));
  const paths = [
    {
      name: 'inversify',
      importNames: ['Container'],
      message: 'Only the composition root makes or holds a container.',
    },
  ];
  return {
    files: [`src/${folder}/**`],
    rules: {
      'no-restricted-imports': ['error', { patterns, paths }],
    },
  };
}

export default typescript.config(
  { ignores: ['dist'] },
  js.configs.recommended,
  typescript.configs.recommended,
  { languageOptions: { globals: globals.node } },
  {
    files: ['src/**/*.{ts,tsx}'],
    ignores: ['src/mastermind/solver/kernel/assembly/**'],
    extends: [typescript.configs.recommendedTypeChecked],
    languageOptions: { parserOptions: { projectService: true } },
    rules: {
      '@typescript-eslint/explicit-function-return-type': ['error', { allowExpressions: true }],
      '@typescript-eslint/switch-exhaustiveness-check': [
        'error',
        { considerDefaultExhaustiveForUnions: true },
      ],
    },
  },
  LAYERS.flatMap((folders, layer) => folders.map((folder) => importRules(folder, layer))),
  {
    files: ['test/**/*.test.ts'],
    rules: {
      'no-restricted-imports': [
        'error',
        { name: 'fast-check', message: 'Take the seeded one from support/properties.' },
      ],
    },
  },
  { files: ['src/container/create-container.ts'], rules: { 'no-restricted-imports': 'off' } },
);
