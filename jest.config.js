/** The entries of the packages that have the most modules. */
const BUNDLED = '(inversify/lib/index|yaml/dist/index|ajv/dist/ajv)\\.js$';

const BROWSER_TESTS = '/test/web/(firefox|languages|page|restless|steady|training)\\.test\\.ts$';
const PACKAGE_TESTS = '<rootDir>/test/package/';

const common = {
  roots: ['<rootDir>/test', '<rootDir>/examples'],
  extensionsToTreatAsEsm: ['.ts'],
  moduleNameMapper: { '^(\\.{1,2}/.*)\\.js$': '$1' },
  testEnvironment: '<rootDir>/test/support/environment.js',
  transformIgnorePatterns: [`/node_modules/(?!${BUNDLED})`],
  transform: {
    [`/node_modules/${BUNDLED}`]: '<rootDir>/test/support/bundle-package.js',
    '\\.ts$': [
      'ts-jest',
      {
        useESM: true,
        tsconfig: {
          module: 'ESNext',
          moduleResolution: 'Bundler',
          esModuleInterop: true,
          rootDir: '.',
        },
      },
    ],
  },
  setupFilesAfterEnv: ['<rootDir>/test/support/setup.ts'],
};

const project = (displayName, selection) => ({ ...common, displayName, ...selection });

export default {
  projects: [
    project('node', { testPathIgnorePatterns: [BROWSER_TESTS, PACKAGE_TESTS] }),
    project('browser', { testRegex: BROWSER_TESTS }),
    ...(process.env.MASTERMIND_LONG_RUN ? [project('package', { roots: [PACKAGE_TESTS] })] : []),
  ],
  // The main process only collects results, so no core needs to be kept free.
  maxWorkers: '100%',
  testTimeout: 60_000,
};
