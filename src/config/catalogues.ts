import { readFileSync } from 'node:fs';

import { packageFile } from '../core/package-file.js';
import { type Catalogue, type Phrases, formsOf } from '../wording/catalogue.js';
import type { PhraseKey } from '../wording/keys.js';
import { Formatter, type Wording } from '../wording/wording.js';
import { PHRASE } from './keys.js';
import type { Schema } from './schema.js';
import { type YamlFile, readYamlFile } from './yaml/yaml-file.js';

/** What a file under config/languages holds. Any phrase may be missing. */
export interface CatalogueFile {
  readonly locale: string;
  readonly phrases: Partial<Phrases>;
}

const FILE_SCHEMA: Schema = { type: 'object', additionalProperties: PHRASE };

/** Reads the YAML without checking its phrases, which needs the English ones. */
export function parseCatalogue(file: string): YamlFile & CatalogueFile {
  const yaml = readYamlFile(file, FILE_SCHEMA);
  const { locale = 'en', ...phrases } = Object(yaml.value) as Partial<Phrases> & {
    locale?: string;
  };
  return { ...yaml, locale, phrases };
}

export function catalogueFile(language: string): string {
  return packageFile(`config/languages/${language}.yaml`);
}

/** The build writes these as JSON, because parsing the YAML would be a seventh of the start-up. */
export function shippedCatalogue(language: string): CatalogueFile {
  const file = packageFile(`dist/phrases/${language}.json`);
  return { locale: language, phrases: JSON.parse(readFileSync(file, 'utf8')) as Partial<Phrases> };
}

let englishCatalogue: Catalogue | undefined;

export function english(): Catalogue {
  return (englishCatalogue ??= {
    locale: 'en',
    phrases: shippedCatalogue('en').phrases as Phrases,
    names: {},
  });
}

/** For config errors, which stay English. */
export const ENGLISH: Wording = new Formatter(english);

/** A language's phrases over the English ones, and a config's `messages` over both. */
export function catalogueOf(
  { locale, phrases: translated }: CatalogueFile,
  messages: Partial<Phrases>,
): Catalogue {
  const original = english().phrases;
  // Copying some hundred phrases is a measurable part of the start-up.
  if (
    translated === original &&
    Object.entries(messages).every(([key, text]) => original[key as PhraseKey] === text)
  )
    return english();
  const phrases = { ...original, ...translated };
  const keys = Object.keys(original) as PhraseKey[];
  // A preset's messages, and the defaults, are English phrases too, and so follow the language.
  const overrides = Object.entries(messages).map(([key, text]) => {
    const isTwin = (other: string): boolean =>
      original[other as PhraseKey] === text && other.toLowerCase().endsWith(key.toLowerCase());
    const twin = isTwin(key) ? (key as PhraseKey) : keys.find(isTwin);
    return [key, twin ? phrases[twin] : text];
  });
  const inForce = { ...phrases, ...Object.fromEntries(overrides) } as Phrases;
  const names = keys
    .filter((key) => key.startsWith('name'))
    .map((key) => [original[key], formsOf(inForce[key])[0]!.split(',')[0]]);
  return { locale, phrases: inForce, names: Object.fromEntries(names) as Catalogue['names'] };
}
