import { spawnSync } from 'node:child_process';
import { readFileSync, readdirSync } from 'node:fs';
import { expect, test } from '@jest/globals';
import { environment } from '../support/cli.js';
import { packageFile } from '../support/files.js';

test.each(['--no-save', '--date 2024-01-01', '--challenge ABC'])(
  'npm start %s says that npm has kept the flag',
  (args) => {
    const options = { cwd: packageFile('.'), env: environment(), input: '', shell: true };
    const { status, stderr } = spawnSync(`npm start ${args}`, options);
    expect(String(stderr)).toContain(`npm kept ${args.split(' ')[0]} for itself`);
    expect(status).toBe(2);
  },
);

test('npm start knows every flag', () => {
  const read = (path: string): string => readFileSync(packageFile(path), 'utf8');
  const source = readdirSync(packageFile('src/cli')).map((name) => read(`src/cli/${name}`));
  const flags = source.join().match(/(?<=[oO]ption\(\s*'--)[a-z-]+/g)!;
  const known = /FLAGS =\s*`([^`]+)`/.exec(read('scripts/start.js'))![1]!.split(/\s+/);
  expect(known).toEqual(expect.arrayContaining(flags));
});
