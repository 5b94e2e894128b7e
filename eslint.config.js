import js from '@eslint/js';
import globals from 'globals';
import typescript from 'typescript-eslint';

/** Imports point one way: a folder may use only the layers after its own. */
const LAYERS = [
  ['cli'],
  ['container'],
  ['games', 'plug-ins'],
  ['terminal', 'web', 'store', 'config'],
  ['game'],
  ['solver'],
  ['mastermind', 'hangman'],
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
      importNames: ['Container', 'ContainerModule'],
      allowTypeImports: true,
      message: 'Only src/container binds and resolves.',
    },
  ];
  return {
    files: [`src/${folder}/**`],
    rules: {
      'no-restricted-imports': ['error', { patterns, paths: folder === 'container' ? [] : paths }],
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
);
