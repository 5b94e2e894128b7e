import { statSync } from 'node:fs';
import { isAbsolute } from 'node:path';
import { reasonOf } from '../core/errors.js';
import { imageType } from '../core/image-type.js';
import { listed, quoted } from '../core/text.js';
import { readOwnCatalogue } from './check-phrases.js';
import type { Config } from './config.js';
import { LANGUAGES } from './keys.js';
import { packageAt } from './packages.js';
import { SLOTS, isPath, stackOf } from './slots.js';
import { type Path, type Problem, formatReports } from './yaml/problem.js';

/** A missing picture or plug-in is reported at the line that names it. */
export function checkFiles({ colours, implementations, language }: Config): Problem[] {
  const images = colours.flatMap(({ image }, index): Problem[] => {
    const path = ['colours', index, 'image'];
    if (!image) return [];
    if (imageType(image)) return checkFile(path, image, 'image');
    return [{ path, message: `${image} is not a png, jpg, gif, webp, avif or svg picture.` }];
  });
  const plugIns = SLOTS.flatMap((slot) =>
    stackOf(implementations[slot])
      .filter(({ use }) => isPath(use) && !packageAt(use))
      .flatMap(({ use }) => checkFile(['implementations', slot], use, `${slot} plug-in`)),
  );
  return [...images, ...plugIns, ...checkLanguage(language)];
}

function checkLanguage(language: string): Problem[] {
  const names = [...Object.keys(LANGUAGES), 'auto'];
  if (names.includes(language)) return [];
  const message = `Unknown language ${quoted(language)}: use ${listed(names, 'or')}, or the path of a catalogue: ./mine.yaml`;
  if (!isAbsolute(language)) return [{ path: ['language'], message }];
  const unreadable = checkFile(['language'], language, 'catalogue');
  if (unreadable.length > 0) return unreadable;
  const { warnings } = readOwnCatalogue(language);
  return warnings.length > 0
    ? [{ path: [], message: formatReports(warnings), isWarning: true }]
    : [];
}

function checkFile(path: Path, file: string, what: string): Problem[] {
  let reason = 'it is not a file';
  try {
    if (statSync(file).isFile()) return [];
  } catch (error) {
    reason = reasonOf(error);
  }
  return [
    {
      path,
      message: `Cannot read the ${what} ${file}: ${reason}. Paths are relative to the config file.`,
    },
  ];
}
