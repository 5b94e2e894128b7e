import { reasonOf } from './errors.js';
import { packageFile } from './package-file.js';

/** The cause, and for an error from the user's own code also its file and line. */
export function describeError(error: unknown): string {
  const frames = String((error as Error | undefined)?.stack).matchAll(
    /^ +at (?:.* \()?(.+?)\)?$/gm,
  );
  const place = [...frames]
    .map(([, frame]) => frame!.replace('file://', ''))
    .find((frame) => /[/\\]/.test(frame) && !frame.startsWith('node:'));
  const ours = ['dist', 'src', 'test', 'node_modules'].map(packageFile);
  const isUsers = place && !ours.some((folder) => place.startsWith(folder));
  return isUsers ? `${reasonOf(error)} (thrown at ${place})` : reasonOf(error);
}
