import { fileURLToPath } from 'node:url';
import { reasonOf } from './errors.js';
import { packageFile } from './package-file.js';

/** A frame of a stack, with or without the name of its function. A path may hold brackets too. */
const FRAME = /^ +at (?:async )?(?:[^(/\\\n]+ \()?(.+:\d+:\d+)\)?$/gm;

/** The cause, and for an error from the user's own code also its file and line. */
export function describeError(error: unknown): string {
  const place = placeInUsersCode(error);
  return place ? `${reasonOf(error)} (thrown at ${place})` : reasonOf(error);
}

export function placeInUsersCode(error: unknown): string | undefined {
  const place = [...String((error as Error | undefined)?.stack).matchAll(FRAME)]
    .map(([, frame]) => (frame!.startsWith('file://') ? fileURLToPath(frame!) : frame!))
    .find((frame) => /[/\\]/.test(frame) && !frame.startsWith('node:'));
  const ours = ['dist', 'src', 'test', 'node_modules'].map(packageFile);
  return ours.some((folder) => place?.startsWith(folder)) ? undefined : place;
}
