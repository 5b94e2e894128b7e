import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from '@jest/globals';
import { PRESETS } from '../../src/config/keys.js';
import { restoreConfig } from '../../src/config/load.js';
import { toSettings } from '../../src/config/write.js';
import { loadConfig } from '../../src/index.js';
import { command } from '../support/cli.js';
import { configFile, tempFolder } from '../support/files.js';

const COMMENTED = /^( *)# (?!yaml-language-server)(\w+: )/;

async function written(preset: string): Promise<string> {
  const file = join(tempFolder(), 'config.yaml');
  await command(['config', 'init', file, '--preset', preset]);
  return readFileSync(file, 'utf8');
}

describe('config init', () => {
  test('puts the board, the labels and the five slots in the first 24 lines', async () => {
    const firstScreen = (await written('classic')).split('\n').slice(0, 24).join('\n');
    expect(firstScreen.match(/(?<=^ *)\w+(?=:)/gm)!.join(' ')).toBe(
      'pegs colours guesses feedbackLabels exact partial none implementations peg line feedback errorChecker randomGenerator',
    );
    expect(firstScreen).toMatch(/feedback: marks +# marks, counts, tally/);
  });

  test.each(PRESETS)('writes the rules of %s', async (preset) => {
    const file = configFile(await written(preset));
    expect(toSettings(loadConfig({ file }))).toEqual(toSettings(loadConfig({ preset })));
  });

  test.each(['classic', 'words', 'beginner'])(
    'every commented setting of %s works when it is uncommented alone',
    async (preset) => {
      const lines = (await written(preset)).split('\n');
      const commented = [...lines.keys()].filter((at) => COMMENTED.test(lines[at]!));
      expect(commented.length).toBeGreaterThan(12);
      for (const at of commented) {
        const file = configFile(lines.with(at, lines[at]!.replace(COMMENTED, '$1$2')).join('\n'));
        const { status } = await command(['config', 'check', file]);
        expect([lines[at], status]).toEqual([lines[at], 0]);
      }
    },
  );
});

describe('config check', () => {
  test('shows the rules, the slots and a reply in your labels', async () => {
    const file = configFile(
      'pegs: 5\nfeedbackLabels: { exact: Hit, partial: Near }\nimplementations: { line: words }',
    );
    const { stdout } = await command(['config', 'check', file]);
    expect(stdout).toMatch(/^Rules: 5 pegs, 6 colours, 10 guesses\n +peg: +colour\n +line: +words/);
    expect(stdout).toMatch(/secret is (\w+ ){4}\w+, the guess (\w+ ){5}gets:\n +Hit.* Near/);
  });
});

describe('a file that overrides what it extends', () => {
  const file = configFile(
    'extends: super\npegs: 4\ncolours: 8\nguesses: 9\nsave: false\nfeedbackLabels: { exact: Black, partial: White, none: No pegs }\nimplementations: { peg: colour }',
  );
  const warning = `${file}:1:1: This file overrides super with its own pegs (line 2).`;

  test('is valid, and config check names the lines', async () => {
    expect(await command(['config', 'check', file])).toMatchObject({
      status: 0,
      stderr: expect.stringContaining(warning),
    });
  });

  test('plays, and names the lines once', async () => {
    const { stdout, stderr } = await command(['--config', file], { input: ['RRGG', 'RRGB'] });
    expect(stdout).toContain('Guess 2 of 9');
    expect(stderr.split(warning)).toHaveLength(2);
  });

  test.each(['extends: mini\npegs: 5', 'extends: classic\ncolours: 6'])('is not %j', (yaml) =>
    expect(loadConfig({ file: configFile(yaml) }).warnings).toBeUndefined(),
  );

  test('is stored without the remarks on how it was read', () => {
    const bytes = Buffer.from('extends: super\npegs: 3\ncolours: [Grün, Weiß]', 'latin1');
    const settings = toSettings(loadConfig({ file: configFile(bytes) }));
    expect(restoreConfig(settings, 'a save').pegs).toBe(3);
  });
});
