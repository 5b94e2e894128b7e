import { execSync } from 'node:child_process';
import { cpSync, existsSync, readFileSync, statSync, writeFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { expect, test } from '@jest/globals';
import { configFile, example, packageFile, tempFolder } from '../support/files.js';

const MINUTES = 60_000;
const INSTALL = 'npm install --prefer-offline --no-audit --no-fund';

function sh(command, cwd, input = '') {
  // The outer npm's variables would point the inner one back at this checkout.
  const inherited = Object.entries(process.env).filter(
    ([name]) => !/^(npm_(?!config_)|npm_config_local_prefix|INIT_CWD|MASTERMIND_)/.test(name),
  );
  const env = { ...Object.fromEntries(inherited), MASTERMIND_HOME: tempFolder() };
  return execSync(command, { cwd, input, env, encoding: 'utf8', stdio: 'pipe' });
}

/** The working tree as a fresh clone would have it, with an empty config. */
function freshClone() {
  const clone = tempFolder();
  const filter = (path) => !['node_modules', 'dist', '.git'].includes(basename(path));
  cpSync(packageFile(''), clone, { recursive: true, filter });
  writeFileSync(join(clone, 'config/config.yaml'), '');
  return clone;
}

function expectToPlay(project) {
  const config = configFile('implementations: { randomGenerator: not-so-random }');
  const mastermind = (args, input) => sh(`npx --no -- mastermind ${args}`, project, input);
  expect(mastermind(`--config ${config}`, 'RGBY')).toContain('You win');
  expect(mastermind('hangman')).toContain('Misses left: 6');
  expect(mastermind('analyse --threads 2')).toContain('5801');
}

test(
  'a fresh clone plays by npm start alone, and its tarball works elsewhere',
  () => {
    const clone = freshClone();
    expect(sh('npm start', clone)).toContain('Guess 1 of 10');
    const stamps = () =>
      ['dist/.built', 'node_modules/.installed'].map((file) => statSync(join(clone, file)).mtimeMs);
    const before = stamps();
    writeFileSync(join(clone, 'config/config.yaml'), 'guesses: 7');
    expect(sh('npm start', clone)).toContain('Guess 1 of 7');
    expect(stamps()).toEqual(before);

    const project = tempFolder({
      'package.json': '{ "type": "module" }',
      'swap.test.ts': readFileSync(example('swap.test.ts'), 'utf8').replace(
        /.*@jest\/globals.*/,
        '',
      ),
      'jest.d.ts':
        'declare const test: (name: string, run: () => unknown) => void, expect: Function;',
    });
    const tarball = sh('npm pack --silent', clone).trim().split('\n').at(-1);
    sh(`${INSTALL} ${join(clone, tarball)}`, project);
    expectToPlay(project);
    expect(existsSync(join(project, 'node_modules/mastermind/config/words/CREDITS'))).toBe(true);
    const tsc = `node ${packageFile('node_modules/typescript/bin/tsc')} --strict --module nodenext`;
    sh(`${tsc} --skipLibCheck --noEmit swap.test.ts jest.d.ts`, project);
    for (const load of ["require('mastermind')", "await import('mastermind')"]) {
      const script = `(async () => console.log((${load}).loadConfig().pegs))()`;
      expect(sh(`node -e "${script}"`, project)).toBe('4\n');
    }
  },
  5 * MINUTES,
);

test(
  'it installs from a git URL',
  () => {
    const clone = freshClone();
    const git = 'git -c user.name=test -c user.email=test@example.com -c commit.gpgsign=false';
    sh(`git init -q && git add -A && ${git} commit -qm test`, clone);
    const project = tempFolder({ 'package.json': '{}' });
    sh(`${INSTALL} git+${pathToFileURL(clone)}`, project);
    expectToPlay(project);
  },
  5 * MINUTES,
);
