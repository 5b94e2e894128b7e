const LENGTH_EXAMINED = 20_000;

/** Why a file would be read as nonsense, in words that follow the file's name. */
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
