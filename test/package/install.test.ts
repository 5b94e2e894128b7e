import { exec } from 'node:child_process';
import {
  appendFileSync,
  cpSync,
  existsSync,
  readFileSync,
  readdirSync,
  rmSync,
  statSync,
  symlinkSync,
  writeFileSync,
} from 'node:fs';
import { basename, dirname, join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { promisify } from 'node:util';
import { beforeAll, expect, test } from '@jest/globals';
import { configFile, example, packageFile, tempFolder } from '../support/files.js';

const INSTALL = 'npm install --prefer-offline --no-audit --no-fund';
const TOOLS = 'jest@30 ts-jest@29 typescript@5.9';

async function sh(command, cwd, input = '') {
  // The outer npm's variables would point the inner one back at this checkout.
  const inherited = Object.entries(process.env).filter(
    ([name]) => !/^(npm_(?!config_)|npm_config_local_prefix|INIT_CWD|MASTERMIND_|JEST_)/.test(name),
  );
  const run = promisify(exec)(command, {
    cwd,
    env: { ...Object.fromEntries(inherited), MASTERMIND_HOME: tempFolder() },
  });
  run.child.stdin.end(input);
  const { stdout, stderr } = await run.catch((error) =>
    Promise.reject(new Error(error.message + error.stdout)),
  );
  return stdout + stderr;
}

/** The working tree as a fresh clone would have it, with an empty config. */
function freshClone() {
  const clone = tempFolder();
  const filter = (path) => !['node_modules', 'dist', '.git'].includes(basename(path));
  cpSync(packageFile(''), clone, { recursive: true, filter });
  writeFileSync(join(clone, 'config/config.yaml'), '');
  return clone;
}

async function expectToPlay(command, cwd) {
  const config = configFile('implementations: { randomGenerator: not-so-random }');
  expect(await sh(`${command} --config ${config}`, cwd, 'RGBY')).toContain('You win');
  expect(await sh(`${command} hangman`, cwd)).toContain('Misses left: 6');
  expect(await sh(`${command} analyse --threads 2`, cwd)).toContain('5801');
}

let clone;
let prefix;
let installed;
beforeAll(async () => {
  [clone, prefix] = [freshClone(), tempFolder()];
  await sh('npm run build', clone);
  await sh(`${INSTALL} --global --prefix ${prefix} .`, clone);
  const tarball = join(clone, /\S+\.tgz/.exec(await sh('npm pack --silent', clone))[0]);
  installed = tempFolder({ 'package.json': '{}' });
  await sh(`${INSTALL} ${tarball} ${TOOLS}`, installed);
});

/** npm installs the same files for either kind of module, so the projects share one install. */
function projectWith(files) {
  const project = tempFolder(files);
  symlinkSync(join(installed, 'node_modules'), join(project, 'node_modules'), 'junction');
  return project;
}

test('a fresh clone installs globally', () => expectToPlay(join(prefix, 'bin/mastermind'), prefix));

test('npm start plays an edited config without building again', async () => {
  const stamps = () =>
    ['dist/.built/command', 'node_modules/.installed-all'].map(
      (file) => statSync(join(clone, file)).mtimeMs,
    );
  const before = stamps();
  writeFileSync(join(clone, 'config/config.yaml'), 'guesses: 7');
  expect(await sh('npm start', clone)).toContain('Guess 1 of 7');
  expect(stamps()).toEqual(before);
});

test('npm start plays under an ordinary .npmrc, and installs no test tools', async () => {
  const fresh = freshClone();
  appendFileSync(join(fresh, '.npmrc'), 'save=false\njson=true\nallow-scripts=x\nomit=optional\n');
  expect(await sh('npm start', fresh)).toContain('Guess 1 of 10');
  expect(existsSync(join(fresh, 'node_modules/jest'))).toBe(false);
});

test('it builds through a symlink and without workspaces, and tries a broken install again', async () => {
  const fresh = freshClone();
  const link = join(tempFolder(), 'link');
  symlinkSync(fresh, link, 'junction');
  appendFileSync(join(fresh, '.npmrc'), 'workspaces=false\n');
  const build = () => sh(`node ${link}/scripts/build.js package`, fresh);
  await build();
  expect(existsSync(join(fresh, 'dist/lib/index.d.ts'))).toBe(true);

  for (const path of ['node_modules/esbuild', 'dist'])
    rmSync(join(fresh, path), { recursive: true });
  await expect(build()).rejects.toThrow('esbuild');
  expect(await build()).toContain('Installing');
});

test('every link in the manual of the tarball leads somewhere', () => {
  const root = join(installed, 'node_modules/mastermind');
  const pages = [
    'README.md',
    'CHANGELOG.md',
    ...readdirSync(join(root, 'docs')).map((name) => `docs/${name}`),
  ];
  const links = pages
    .filter((page) => page.endsWith('.md'))
    .flatMap((page) =>
      [...readFileSync(join(root, page), 'utf8').matchAll(/\]\((?!http)([^)#]+)/g)].map(
        ([, path]) => join(root, dirname(page), path),
      ),
    );
  expect(links.length).toBeGreaterThan(50);
  expect(links.filter((path) => !existsSync(path))).toEqual([]);
});

const PLUG_IN_TEST = `
  import { expect, test } from '@jest/globals';
  import { Solver, createContainer, loadConfig } from 'mastermind';
  test.each(['errorChecker: ./not-first-checker.ts', 'errorChecker: ./checker.mjs', 'codebreaker: ./lowest-first-codebreaker.ts'])(
    '%s loads inside jest',
    async (setting) => {
      const implementations = Object.fromEntries([setting.split(': ')]);
      const container = await createContainer(loadConfig({ overrides: { pegs: 2, implementations } }));
      // @ts-expect-error The types are not lost on the way.
      container.get(Solver).missing;
      expect(await container.get(Solver).analyse()).toMatchObject({ value: { secrets: setting.includes('Checker') ? 30 : 36 } });
    },
  );`;

const projectFiles = () => ({
  ...Object.fromEntries(
    ['swap.test.ts', 'terminal.test.ts', 'not-first-checker.ts', 'lowest-first-codebreaker.ts'].map(
      (name) => [name, readFileSync(example(name))],
    ),
  ),
  'checker.mjs': readFileSync(example('no-neighbours-checker.js')),
  'plug-in.test.ts': PLUG_IN_TEST,
});
const tsconfig = (module) =>
  JSON.stringify({
    compilerOptions: {
      module,
      target: 'es2022',
      strict: true,
      experimentalDecorators: true,
      esModuleInterop: true,
      skipLibCheck: true,
      isolatedModules: module !== 'commonjs',
    },
  });

test('the tarball works in a default CommonJS ts-jest project', async () => {
  const project = projectWith({
    ...projectFiles(),
    'package.json': '{ "jest": { "preset": "ts-jest" } }',
    'tsconfig.json': tsconfig('commonjs'),
  });
  await expectToPlay('npx --no -- mastermind', project);
  expect(existsSync(join(project, 'node_modules/mastermind/config/words/CREDITS'))).toBe(true);
  expect(await sh('npx jest -i', project)).toMatch(/Tests: +11 passed/);
  expect(await sh('npx tsc --noEmit --module node16', project)).toBe('');
  expect(
    await sh(
      'npx tsc --noEmit --skipLibCheck false --strict --target es2022 --module commonjs not-first-checker.ts --types node',
      project,
    ),
  ).toBe('');
});

test('the tarball works in an ESM project', async () => {
  const jest = { preset: 'ts-jest/presets/default-esm' };
  const project = projectWith({
    ...projectFiles(),
    'package.json': JSON.stringify({ type: 'module', jest }),
    'tsconfig.json': tsconfig('nodenext'),
    'child.js': `
        import { Container } from 'inversify';
        import { Peg, createContainer, loadConfig } from 'mastermind';
        console.log(new Container({ parent: await createContainer(loadConfig()) }).get(Peg).noun);`,
  });
  expect(
    await sh('node --experimental-vm-modules node_modules/jest/bin/jest.js -i', project),
  ).toMatch(/Tests: +11 passed/);
  expect(await sh('npx tsc --noEmit', project)).toBe('');
  expect(await sh('node child.js', project)).toBe('colour\n');
});

test('it installs from a git URL', async () => {
  const source = freshClone();
  const git = 'git -c user.name=test -c user.email=test@example.com -c commit.gpgsign=false';
  await sh(`git init -q && git add -A && ${git} commit -qm test`, source);
  const project = tempFolder({ 'package.json': '{}' });
  await sh(`${INSTALL} git+${pathToFileURL(source)}`, project);
  await expectToPlay('npx --no -- mastermind', project);

  const [command] = /npm pack git\+URL[^`]*/.exec(readFileSync(packageFile('README.md'), 'utf8'));
  const global = tempFolder();
  const asTyped = command.replace('URL', pathToFileURL(source));
  await sh(`${asTyped} --prefer-offline --no-audit --prefix ${global}`, tempFolder());
  await expectToPlay(join(global, 'bin/mastermind'), global);
});
