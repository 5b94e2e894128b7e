import { SetupError } from '../core/errors.js';
import { capitalised, listed, nearestName, quoted, suggestion } from '../core/text.js';
import { type Phrase, UNUSED_PLACEHOLDERS, placeholdersIn } from '../wording/catalogue.js';
import type { PhraseKey } from '../wording/keys.js';
import { type CatalogueFile, english, parseCatalogue } from './catalogues.js';
import { type Path, type Problem, type Report, formatReports, nameOf } from './yaml/problem.js';

const PLURAL_FORMS = ['zero', 'one', 'two', 'few', 'many', 'other'];
const KINDS = ['colour', 'digit', 'symbol', 'letter', 'peg'];

const FORMS = [
  ...PLURAL_FORMS,
  ...KINDS.flatMap((kind) => [kind, ...PLURAL_FORMS.map((plural) => kind + capitalised(plural))]),
];

/** What is wrong with the phrases of a catalogue or of `messages`, which stand under `parent`. */
export function checkPhrases(phrases: object, parent: Path): Problem[] {
  return Object.entries(phrases).flatMap(([key, phrase]): Problem[] => {
    const path = [...parent, key];
    // It may be a phrase of an earlier release, so play goes on.
    if (!Object.hasOwn(english().phrases, key))
      return [{ path, message: explainUnknown(key), isWarning: true }];
    const message = findFault(key, phrase, nameOf(path));
    return message ? [{ path, message }] : [];
  });
}

function explainUnknown(key: string): string {
  const meant = nearestName(key, Object.keys(english().phrases));
  return `Unknown phrase ${quoted(key)} is ignored: ${meant ? `did you mean ${meant}?` : 'config/languages/en.yaml lists them all.'}`;
}

function findFault(key: string, phrase: unknown, subject: string): string | undefined {
  const { phrases } = english();
  const shapeFault = checkForms(phrase);
  if (shapeFault) return `${subject} ${shapeFault}`;
  const known = [
    ...placeholdersIn(phrases[key as PhraseKey]),
    ...(UNUSED_PLACEHOLDERS[key as PhraseKey] ?? []),
  ];
  const strays = placeholdersIn(phrase as Phrase).filter((name) => !known.includes(name));
  if (strays.length === 0) return undefined;
  const names = strays.slice(0, 3).map((name) => `{${name}}`);
  const fix = known.length > 0 ? suggestion(strays[0]!, known) : 'it takes none.';
  return `${subject} has no placeholder ${listed(names, 'or')}: ${fix}`;
}

function checkForms(phrase: unknown): string | undefined {
  if (typeof phrase === 'string') return undefined;
  const forms = Object.entries(phrase ?? {});
  const isWhole =
    forms.some(([form]) => form === 'other') && forms.every(([, text]) => typeof text === 'string');
  if (!isWhole)
    return 'must be text, or plural forms such as { one: …, other: … }. If it starts with {, put quotes around it.';
  const [stray] = forms.find(([form]) => !FORMS.includes(form)) ?? [];
  return stray && `has no form ${quoted(stray)}: ${suggestion(stray, [...PLURAL_FORMS, ...KINDS])}`;
}

/** A user's own file. Throws one error that lists every mistake, each with its line. */
export function readOwnCatalogue(file: string): CatalogueFile & { warnings: Report[] } {
  const { value, locale, phrases, problems, locate } = parseCatalogue(file);
  const isMap = typeof value === 'object' && !Array.isArray(value);
  const found: Problem[] = isMap
    ? [...problems, ...checkLocale(locale), ...checkPhrases(phrases, [])]
    : [{ path: [], message: 'A catalogue is a set of "key: text" lines.' }];
  const reports = found.map(({ path, message }) => locate(path, message));
  if (found.some(({ isWarning }) => !isWarning)) throw new SetupError(formatReports(reports));
  return { locale, phrases, warnings: reports };
}

function checkLocale(locale: string): Problem[] {
  try {
    return Intl.getCanonicalLocales(String(locale)) && [];
  } catch {
    return [{ path: ['locale'], message: 'locale must be a language tag, such as fr or pt-BR.' }];
  }
}
