import { statSync } from 'node:fs';
import { reasonOf } from '../core/errors.js';
import { imageType } from '../core/image-type.js';
import { type Config, SLOTS, isPlugIn } from './config.js';
import type { Path, Problem } from './problem.js';

/** A missing picture or plug-in is reported at the line that names it. */
export function checkFiles({ colours, implementations }: Config): Problem[] {
  const images = colours.flatMap(({ image }, index): Problem[] => {
    const path = ['colours', index, 'image'];
    if (!image) return [];
    if (imageType(image)) return checkFile(path, image, 'image');
    return [{ path, message: `${image} is not a png, jpg, gif, webp, avif or svg picture.` }];
  });
  const plugIns = SLOTS.filter((slot) => isPlugIn(implementations[slot].use)).flatMap((slot) =>
    checkFile(['implementations', slot], implementations[slot].use, `${slot} plug-in`),
  );
  return [...images, ...plugIns];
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
