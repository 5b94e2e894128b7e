import { describe, expect, test } from '@jest/globals';
import { launch, mastermind } from '../support/cli.js';
import { configFile } from '../support/files.js';

/** A plug-in that runs `code` before each call of a method, and `calls` counts them. */
const before = (method, code) => `let calls = 0;
  export default ({ base }) => ({ ...base, ${method}(...args) { calls++; ${code} return base.${method}(...args); } })`;
const loopingAfter = (method, calls) => before(method, `if (calls > ${calls}) for (;;);`);
const withPlugIn = (slot, code, seconds = 1) =>
  configFile(
    `implementations: { line: { use: ./patient.mjs, timeLimit: 600 }, ${slot}: { use: ./mine.mjs, timeLimit: ${seconds} } }`,
    { 'mine.mjs': code, 'patient.mjs': before('format', '') },
  );

// Windows cannot break off a call within the solver.
(process.platform === 'win32' ? describe.skip : describe)('a plug-in that starts to loop', () => {
  test.each([
    ['solve RRGG=1,0', 'feedback', 'score', 20_000],
    ['solve RRGG=1,0', 'errorChecker', 'checkSecret', 1_000],
    ['--seed 1', 'feedback', 'score', 20_000],
    ['analyse', 'feedback', 'score', 1_000],
    ['analyse', 'feedback', 'score', 500_000],
    ['analyse', 'errorChecker', 'checkGuess', 5_000],
    ['analyse --strategy optimal', 'feedback', 'score', 20_000],
    ['analyse', 'codebreaker', 'nextGuess', 150],
  ])('fails under its own name in %s: %s.%s after %d calls', (args, slot, method, calls) => {
    const file = withPlugIn(slot, loopingAfter(method, calls));
    const { signal, stdout, stderr } = mastermind(`${args} --config ${file}`, {
      input: ['/hint'],
      timeout: 20_000,
    });
    expect(stdout + stderr).toContain(`mine.mjs is broken: ${method} gave no answer in 1 s`);
    expect(signal).toBeNull();
  });

  test('still gives way to Ctrl-C within the solver', async () => {
    const code = before('score', 'if (calls > 20000) { console.error("looping"); for (;;); }');
    const analysis = launch(`analyse --config ${withPlugIn('feedback', code, 600)}`);
    await analysis.shows('looping');
    analysis.child.kill('SIGINT');
    expect(await analysis.ended).toBe(130);
    expect(analysis.stderr).not.toContain('is broken');
  });
});

test('the limit is for each call, and not for all those in one step of the solver', () => {
  const sleep = 'Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, 100);';
  const code = before('checkSecret', `if (calls > 500 && calls <= 525) ${sleep}`);
  expect(
    mastermind(`solve RRGG=1,0 --config ${withPlugIn('errorChecker', code, 2)}`),
  ).toMatchObject({ status: 0, stderr: '' });
});
