// For the workers. With Node's small nursery, they spend a tenth of their time collecting garbage.
process.env.NODE_OPTIONS = `${process.env.NODE_OPTIONS ?? ''} --max-semi-space-size=64`;

export default {
  projects: [
    {
      displayName: 'test',
      roots: ['<rootDir>/test'],
      testPathIgnorePatterns: process.env.MASTERMIND_LONG_RUN ? [] : ['<rootDir>/test/package/'],
      // Jest's sandbox loads and compiles the whole source anew for each file, which takes longer
      // than the tests do. With this runner, each worker does it once.
      runner: 'jest-light-runner/child-process',
      setupFiles: ['<rootDir>/test/runner/start-worker.js'],
    },
    {
      // These run in the sandbox, as they would for a user.
      displayName: 'examples',
      roots: ['<rootDir>/examples'],
      transform: { '\\.ts$': '<rootDir>/test/runner/transform.js' },
    },
  ],
  // The main process only collects results, so no core needs to be kept free.
  maxWorkers: '100%',
};
