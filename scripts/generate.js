// Writes the files that are derived from others, and committed so that editors can use them.
// With --check it only says whether they are up to date.
import { readFileSync, readdirSync, writeFileSync } from 'node:fs';
import { format, resolveConfig } from 'prettier';
import { parse } from 'yaml';
import { importSource } from './import-source.js';
import { writePhrases } from './phrases.js';

async function keep(file, text) {
  const formatted = await format(text, { ...(await resolveConfig(file)), filepath: file });
  keepAsItIs(file, formatted);
}

function keepAsItIs(file, text) {
  if (!process.argv.includes('--check')) return writeFileSync(file, text);
  if (readFileSync(file, 'utf8') === text) return;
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

const translated = readdirSync('config/languages').flatMap((file) => {
  const phrases = parse(readFileSync(`config/languages/${file}`, 'utf8'));
  const names = file === 'en.yaml' ? [] : keys.filter((key) => key.startsWith('name'));
  return names.flatMap((key) => phrases[key].split(', ').map((name) => [name, english[key]]));
});
const colours = translated.filter(
  ([name, original]) => name !== original && /^[A-Z]/.test(original),
);
await keep(
  'src/wording/translated-names.ts',
  `// Written from config/languages by \`npm run generate\`, so that a shade needs no catalogue loaded.
  // prettier-ignore
  export const TRANSLATED_NAMES: Readonly<Record<string, string>> = {\n${wrapped(
    [...new Map(colours)].map(([name, original]) => `'${name}': '${original}',`),
  )}\n};`,
);

// The shipped config shows some of them.
writePhrases();

const { SCHEMA } = await importSource('src/config/keys.ts');
const header = { $schema: 'http://json-schema.org/draft-07/schema#', title: 'Mastermind rules' };
await keep('config/config.schema.json', JSON.stringify({ ...header, ...SCHEMA }));

const { isEdited, shippedConfig } = await importSource('scripts/shipped-config.ts');
if (!isEdited('config/config.yaml')) keepAsItIs('config/config.yaml', shippedConfig());

function wrapped(items) {
  const lines = [];
  for (const item of items) {
    if (`${lines.at(-1) ?? ' '.repeat(100)} ${item}`.length > 100) lines.push(`  ${item}`);
    else lines[lines.length - 1] += ` ${item}`;
  }
  return lines.join('\n');
}
