/** The packages with the most modules. */
const BUNDLED = '(inversify|yaml|ajv)/';

const BROWSER_TESTS = '/test/web/(firefox|languages|page|restless|steady|training)\\.test\\.ts$';
const PACKAGE_TESTS = '<rootDir>/test/package/';

const common = {
  roots: ['<rootDir>/test', '<rootDir>/examples'],
  testEnvironment: '<rootDir>/test/support/environment.js',
  transformIgnorePatterns: [`/node_modules/(?!${BUNDLED})`],
  transform: { '^(?!.*/dist/lib/).*\\.[jt]s$': '<rootDir>/test/support/transform.js' },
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
