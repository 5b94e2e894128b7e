// Files that would be read as nonsense. Each function gives the cause, to follow the file's name.
const LENGTH_EXAMINED = 20_000;

export function unreadableFormat(text: string): string | undefined {
  const start = text.slice(0, LENGTH_EXAMINED);
  if (/^\s*<[?!a-z]/i.test(start)) {
    const format = start.includes('<kvtml') ? "KHangMan's kvtml" : 'XML or HTML';
    return `is ${format}, which cannot be read. Save the words as CSV, or one on each line.`;
  }
  if (start.startsWith('{\\rtf')) return 'is rich text (RTF). Save it as plain text.';
  if (/^[\w ]{1,60}=\s*[[({]\s*['"]/.test(start))
    return 'is program code. Keep only its list, in double quotes as in JSON, or one word on each line.';
  return undefined;
}

/** What the letters of other old encodings turn into when they are read as Latin-1. */
const GARBLED: readonly (readonly [name: string, isGarbled: (text: string) => boolean])[] = [
  ['Windows-1251 or another old encoding of a non-Latin alphabet', hasRunsOfAccents],
  [
    'Windows-1254 (Turkish)',
    (text) => /ý/.test(text) && /[çü]|^ý/m.test(text) && !/[áíó]/.test(text),
  ],
  [
    'Windows-1250 (Central European)',
    (text) => /[a-z][¹³¿¾][a-zê]/.test(text) || (/ø/.test(text) && /[ìù][a-z]/.test(text)),
  ],
  ['Mac Roman', (text) => /[a-z][ŠŸŽ]|[A-Z][ŠŸŽ][a-z]/.test(text)],
];

function hasRunsOfAccents(text: string): boolean {
  const count = (pattern: RegExp): number => text.match(pattern)?.join('').length ?? 0;
  return (
    2 * count(/[À-ÿ]{3,}/g) > count(/[À-ÿ]+/g) &&
    (/([À-ÿ])(?!\1)[À-ÿ]{3}/.test(text) || 2 * count(/[À-ÿ]{3,}/g) > count(/[A-Za-zÀ-ÿ]+/g))
  );
}

/** For a file that is not UTF-8, and has been read as Latin-1. */
export function otherEncoding(text: string): string | undefined {
  const start = text.slice(0, LENGTH_EXAMINED);
  const [name] = GARBLED.find(([, isGarbled]) => isGarbled(start)) ?? [];
  return name && `seems to be in ${name}. Save it as UTF-8.`;
}
