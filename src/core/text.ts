import { distance } from 'fastest-levenshtein';

// eslint-disable-next-line no-control-regex -- finding control characters is the point
const CONTROLS = /[\x00-\x09\x0b-\x1f\x7f-\x9f\u2028-\u202e\u2066-\u2069]/g;

/** Spells out control characters, so that text cannot steer a terminal. JSON stays valid. */
export function printable(text: string): string {
  return text.replace(CONTROLS, (control) =>
    control === '\t' ? ' ' : `\\u${control.charCodeAt(0).toString(16).padStart(4, '0')}`,
  );
}

/** The same, for a name that must not break its line either. */
export function oneLine(text: string): string {
  return printable(text.replaceAll('\n', ' '));
}

/** Quotes what a user typed, cut short so that a message stays readable. */
export function quoted(text: string): string {
  const characters = [...text];
  return `"${characters.length > 40 ? `${characters.slice(0, 40).join('')}…` : text}"`;
}

/** 1296 as "1,296", without the start-up cost of Intl. */
export function grouped(count: number): string {
  return String(count).replace(/\B(?=(\d{3})+$)/g, ',');
}

export function counted(count: number, one: string, many: string = `${one}s`): string {
  return `${grouped(count)} ${count === 1 ? one : many}`;
}

/** "a, b and c". */
export function listed(items: readonly string[], conjunction: string = 'and'): string {
  if (items.length < 2) return items.join('');
  return `${items.slice(0, -1).join(', ')} ${conjunction} ${items.at(-1)}`;
}

export function capitalised(text: string): string {
  return text.charAt(0).toUpperCase() + text.slice(1);
}

export function percentage(part: number, whole: number): string {
  return (whole === 0 ? 0 : (100 * part) / whole).toFixed(2);
}

export function isAscii(text: string): boolean {
  return /^[ -~]*$/.test(text);
}

/** Characters as a reader sees them: an emoji with a skin tone is one. */
export function graphemes(text: string): string[] {
  if (isAscii(text)) return [...text];
  return Array.from(new Intl.Segmenter().segment(text), ({ segment }) => segment);
}

export function looseName(name: string): string {
  return name
    .toLowerCase()
    .replace(/[-_\s]/g, '')
    .replace('color', 'colour');
}

/** The known name that was meant, whatever its case, its `-` and `_`, or its spelling of colour. */
export function findName<T extends string>(typed: string, names: readonly T[]): T | undefined {
  const wanted = looseName(typed);
  return names.find((name) => looseName(name) === wanted);
}

/** The name that a typo is close to, if any is. */
export function nearestName(typed: string, names: readonly string[]): string | undefined {
  const wanted = looseName(typed.slice(0, 60));
  const [nearest] = names
    .map((name) => ({ name, edits: distance(wanted, looseName(name)) }))
    .sort((a, b) => a.edits - b.edits);
  return nearest && nearest.edits <= Math.min(3, wanted.length / 2) ? nearest.name : undefined;
}

/** The sentence that follows "unknown name". */
export function suggestion(typed: string, names: readonly string[]): string {
  const nearest = nearestName(typed, names);
  return nearest ? `did you mean ${nearest}?` : `use ${listed(names, 'or')}.`;
}

/** Full-width letters, digits and signs, as East Asian keyboards type them, in their usual form. */
export function narrowed(text: string): string {
  return text.replace(/[\uff01-\uff5e\u3000]/g, (wide) => wide.normalize('NFKC'));
}

/** The same on every machine. Collating is slow to load, and A to Z need none. */
export function inAlphabeticalOrder(letters: readonly string[], locale: string = 'en'): string[] {
  return letters.every(isAscii)
    ? letters.toSorted()
    : letters.toSorted().sort(new Intl.Collator(locale).compare);
}

/** The lines that have any text. */
export function joinLines(...lines: (string | false | undefined)[]): string {
  return lines.filter(Boolean).join('\n');
}

/** The text as one word of a command line. Quotes are added only where a shell needs them. */
export function shellWord(text: string): string {
  if (/^[\p{L}\p{N}_@+=:,./-]+$/u.test(text)) return text;
  return /["$`!]/.test(text) ? `'${text.replaceAll("'", `'\\''`)}'` : `"${text}"`;
}
