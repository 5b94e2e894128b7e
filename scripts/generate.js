// Writes the files that are derived from others, and committed so that editors can use them.
// With --check it only says whether they are up to date.
import { readFileSync, writeFileSync } from 'node:fs';
import { format, resolveConfig } from 'prettier';
import { parse } from 'yaml';
import { importSource } from './import-source.js';

async function keep(file, text) {
  const formatted = await format(text, { ...(await resolveConfig(file)), filepath: file });
  if (!process.argv.includes('--check')) return writeFileSync(file, formatted);
  if (readFileSync(file, 'utf8') === formatted) return;
  console.error(`${file} is out of date. Run: npm run generate`);
  process.exitCode = 1;
}

const english = parse(readFileSync('config/languages/en.yaml', 'utf8'));
const keys = Object.keys(english).filter((key) => key !== 'locale');
await keep(
  'src/wording/keys.ts',
  `// Written from config/languages/en.yaml by \`npm run generate\`.
  // prettier-ignore
  export type PhraseKey =\n${wrapped(keys.map((key) => `| '${key}'`))};`,
);

const { editorSchema } = await importSource('src/config/editor-schema.ts');
await keep('config/config.schema.json', JSON.stringify(editorSchema()));

function wrapped(items) {
  return items
    .join(' ')
    .replace(/(.{1,96})(?: (?=\|)|$)/g, '  $1\n')
    .trimEnd();
}
