import { mkdirSync, readFileSync, readdirSync, writeFileSync } from 'node:fs';
import { dirname, resolve } from 'node:path';
import { importSource } from './import-source.js';

/** Reads the YAML files that ship, so that a start need not parse those that are unchanged. */
export async function prepareYaml(configSchema) {
  const { readYamlFile } = await importSource('src/config/yaml/yaml-file.ts');
  const { parseCatalogue } = await importSource('src/config/catalogues.ts');
  const names = readdirSync('config', { recursive: true }).filter((name) => name.endsWith('.yaml'));
  for (const name of names) {
    const file = resolve('config', name);
    let read;
    try {
      read = name.startsWith('languages') ? parseCatalogue(file) : readYamlFile(file, configSchema);
    } catch {
      // The game reports a mistake in an edited file, and the build goes on.
      continue;
    }
    if (read.problems.length > 0) continue;
    const prepared = `dist/prepared/${name}.json`;
    mkdirSync(dirname(prepared), { recursive: true });
    writeFileSync(
      prepared,
      JSON.stringify({ text: readFileSync(file, 'utf8'), value: read.value }),
    );
  }
}
