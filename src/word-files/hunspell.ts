import { type Result, fail, ok } from '../core/result.js';
import { counted } from '../core/text.js';
import { decodeFile } from '../core/text-file.js';
import { type Entry, MAX_BYTES, type WordFile } from './entry.js';

/** An entry with one of these flags is a misspelling, or only a part of a word. */
const NO_WORD = /^(?:FORBIDDENWORD|NEEDAFFIX|PSEUDOROOT|ONLYINCOMPOUND)[ \t]+(\S+)/gm;
/** How a run of flags is divided, by the `FLAG` line. Without one, each character is a flag. */
const FLAGS: Readonly<Record<string, RegExp>> = { long: /../g, num: /\d+/g };

/** The stems of a dictionary, by the `.aff` file beside it, if there is one. */
export function readHunspell(
  lines: readonly Entry[],
  path: string,
  isUnicode: boolean,
): Result<WordFile> {
  const aff = decodeFile(path.replace(/(\.\w+)?$/, '.aff'), MAX_BYTES);
  const rules = aff.ok ? aff.value.text : '';
  const encoding = /^SET\s+(?!UTF-8|ISO-?8859-15?\b)(\S+)/im.exec(rules)?.[1];
  if (encoding && !isUnicode)
    return fail(`is in ${encoding}, as its .aff file says. Save both files as UTF-8.`);

  const valuesOf = (pattern: RegExp): string[] =>
    [...rules.matchAll(pattern)].map(([, value]) => value!);
  const barred = valuesOf(NO_WORD);
  // The first AF line is their count, and an entry names the others by number.
  const aliases = valuesOf(/^AF[ \t]+(\S+)/gm);
  const flag = FLAGS[/^FLAG\s+(long|num)/m.exec(rules)?.[1] ?? ''] ?? /./gu;
  const entries = lines.flatMap(({ text, line }) => {
    const [stem = '', flags = ''] = text.replace(/(\s+\w\w:|\t).*/, '').split('/');
    const own = ((flags && aliases[Number(flags)]) || flags).match(flag) ?? [];
    return own.some((each) => barred.includes(each)) ? [] : [{ text: stem, line }];
  });
  const leftOut = aff.ok
    ? `less ${counted(lines.length - entries.length, 'line')} that its .aff file marks as no word`
    : 'with no readable .aff file to mark forbidden words';
  return ok({ format: `a hunspell dictionary, ${leftOut}`, entries });
}
