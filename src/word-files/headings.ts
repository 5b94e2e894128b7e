// The few names that settle what a column or a field holds. Any other is judged by its contents.
export const ROLES = ['text', 'clue', 'category'] as const;
export type Role = (typeof ROLES)[number];

const HEADINGS: Readonly<Record<Role, RegExp>> = {
  text: /^(words?|terms?|answers?|phrases?|lemma|wort|wörter|begriff|lösung|palabras?|palavras?|mots?|parola|woord|słowo|слово)$/,
  clue: /^(clues?|hints?|definitions?|meaning|description|question|hinweis|tipp|pista|dica|definición|indice|подсказка)$/,
  category:
    /^(category|categories|topic|theme|group|kategorie|thema|categor[ií]a|tema|catégorie|категория)$/,
};

/** What a column or a field of that name holds. */
export function roleOf(heading: string): Role | undefined {
  const name = heading.trim().toLowerCase();
  return ROLES.find((role) => HEADINGS[role].test(name));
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

/** A weaker sign than `roleOf`: the name is one part, as in "Clue 1" or "hintEn". */
export function mentions(heading: string, role: Role): boolean {
  const parts = heading.match(/\p{Lu}?\p{Ll}+|\p{Lu}+/gu) ?? [];
  return parts.some((part) => roleOf(part) === role);
}
