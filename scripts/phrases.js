import { mkdirSync, readFileSync, readdirSync, writeFileSync } from 'node:fs';
import { parse } from 'yaml';

/** Writes the shipped catalogues as JSON, which the game reads far faster. */
export function writePhrases() {
  mkdirSync('dist/phrases', { recursive: true });
  for (const file of readdirSync('config/languages').filter((name) => name.endsWith('.yaml'))) {
    const phrases = parse(readFileSync(`config/languages/${file}`, 'utf8'), { schema: 'failsafe' });
    delete phrases.locale;
    writeFileSync(`dist/phrases/${file.replace('.yaml', '.json')}`, JSON.stringify(phrases));
  }
}
