/** One word of a file, as it is written there. */
export interface Entry {
  readonly text: string;
  /** From 1. In JSON, its place in the list. */
  readonly line: number;
  readonly clue?: string;
  readonly category?: string;
}

export interface WordFile {
  /** How the file was read, in a few words. */
  readonly format: string;
  /** The encoding that was used, if the file is not Unicode. */
  readonly legacyEncoding?: string;
  readonly entries: readonly Entry[];
}

/** Whether a text could be played. The formats are told apart by where such texts stand. */
export type Accepts = (text: string) => boolean;

/** A format is decided on this many lines, from all over the file. */
const SAMPLE_SIZE = 200;

export function sampleOfLines<T>(lines: readonly T[]): T[] {
  const stride = Math.ceil(lines.length / SAMPLE_SIZE);
  return lines.filter((_, index) => index % stride === 0);
}

export function fractionOf<T>(items: readonly T[], holds: (item: T) => boolean): number {
  return items.filter(holds).length / Math.max(1, items.length);
}

export type Role = 'text' | 'clue' | 'category';

const HEADINGS: Readonly<Record<Role, RegExp>> = {
  text: /^(words?|terms?|answers?|phrases?|lemma|wort|wörter|begriff|lösung|palabras?|palavras?|mots?|parola|woord|słowo|слово)$/,
  clue: /^(clues?|hints?|definitions?|meaning|description|question|back|hinweis|tipp|pista|dica|definición|indice|подсказка)$/,
  category:
    /^(category|categories|topic|theme|group|kategorie|thema|categor[ií]a|tema|catégorie|категория)$/,
};

/** What a column or a field of that name holds. */
export function roleOf(heading: string): Role | undefined {
  const name = heading.trim().toLowerCase();
  return (Object.keys(HEADINGS) as Role[]).find((role) => HEADINGS[role].test(name));
}

/** Where nothing is called the word, the first of these to be found stands for it. */
const LESSER_HEADINGS: readonly RegExp[] = [
  /^(names?|country|state|title|text|front)$/,
  /^codes?$/,
];

/** Which of these columns or fields is called the word, or else something that may be it. */
export function placeOfWord(headings: readonly string[]): number | undefined {
  const names = headings.map((heading) => heading.trim().toLowerCase());
  return [HEADINGS.text, ...LESSER_HEADINGS]
    .map((pattern) => names.findIndex((name) => pattern.test(name)))
    .find((place) => place >= 0);
}

/** As for countries and states, where the name beside it is the word. */
export function areAbbreviations(texts: readonly string[]): boolean {
  return texts.length > 1 && texts.every((text) => /^[A-Z]{2}$/.test(text));
}

/** Whether these texts repeat as categories do. */
export function oftenRepeat(texts: readonly string[]): boolean {
  return new Set(texts).size <= 0.7 * texts.length;
}
