import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from '@jest/globals';
import { command, mastermind } from '../support/cli.js';
import { configFile, tempFolder } from '../support/files.js';

const factory = (sign = '"!"') =>
  `({ base }) => ({ ...base, describe: (reply) => base.describe(reply) + ${sign} })`;

/** The first file is the plug-in. */
async function expectToLoad(files, run = command, env = {}) {
  const file = configFile(`implementations: { feedback: ./${Object.keys(files)[0]} }`, files);
  expect(
    await run(`--config ${file} --maker human`, { input: ['RGBY', 'RRRR'], env }),
  ).toMatchObject({ stderr: '', stdout: expect.stringContaining('Black!') });
}

test.each(['private base!: Feedback', 'base: Feedback', "readonly 'base'?: Feedback"])(
  'a class injects into the property %s',
  (property) =>
    expectToLoad({
      'mine.ts': `
        import { Feedback, inject, injectable } from 'mastermind';
        const unused = () => {};
        @injectable()
        export default class Loud {
          @inject(Feedback) ${property};
          @unused sign = '!';
          score(secret, guess) { return this.base.score(secret, guess); }
          describe(reply: number): string { return this.base.describe(reply) + this.sign; }
          write(reply) { return this.base.write(reply); }
          read(text) { return this.base.read(text); }
          explain() { return ''; }
        }`,
    }),
);

test('imports follow the paths of tsconfig.json', () =>
  expectToLoad({
    'src/mine.ts': `import { sign } from '@lib/sign.js'; export default ${factory('sign')}`,
    'lib/sign.ts': 'export const sign: string = "!";',
    'tsconfig.json': '{ "compilerOptions": { "paths": { "@lib/*": ["./lib/*"] } } } // comment',
  }));

test.each([
  {
    'mine.cjs': `const { sign } = require('@lib/sign'); module.exports = ${factory('sign')}`,
    'lib/sign.cjs': 'exports.sign = require("mastermind").Feedback && "!";',
    'tsconfig.json': '{ "compilerOptions": { "paths": { "@lib/*": ["./lib/*"] } } }',
  },
  {
    'mine.mjs': `import { sign } from './sign.ts'; export default ${factory('sign')}`,
    'sign.ts': 'export const sign: string = "!";',
  },
])('every kind of file is loaded in the same way (%#)', (files) => expectToLoad(files));

test('a tsconfig.json that cannot be read does not stop a plug-in', () =>
  expectToLoad({
    'mine.ts': `export default ${factory()}`,
    'tsconfig.json': '{ "extends": "./missing.json" }',
  }));

test.each([
  ['an ES module', `import { sign } from './sign.js'; export default ${factory('sign')}`],
  ['CommonJS that is not strict', `sign = "!"; module.exports = ${factory('sign')}`],
])('%s loads without a warning below a package.json with no type', (_, code) =>
  expectToLoad(
    {
      'src/mine.js': code,
      'src/sign.js': 'export const sign = "!";',
      'package.json': '{}',
    },
    mastermind,
  ),
);

test("compiled plug-ins are kept in the user's folder, and not in the temporary one", async () => {
  const [home, temporary] = [tempFolder(), tempFolder()];
  await expectToLoad({ 'mine.ts': `export default ${factory()}` }, mastermind, {
    MASTERMIND_HOME: home,
    TMPDIR: temporary,
    NODE_DISABLE_COMPILE_CACHE: '1',
  });
  expect(readdirSync(temporary)).toEqual([]);
  expect(readdirSync(join(home, 'compiled-plug-ins-2'))).toEqual([expect.stringContaining('mine')]);
});
