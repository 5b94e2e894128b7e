// Lets a test act before each change that the store makes to the disk. It has to be loaded before the
// source is, because the library that retries a rename keeps the function that it finds.
import fs from 'node:fs';
import { syncBuiltinESMExports } from 'node:module';

let listener;

for (const name of ['writeFileSync', 'renameSync', 'unlinkSync']) {
  const real = fs[name];
  fs[name] = (target, ...rest) => {
    const heard = listener;
    // The listener's own changes are not reported.
    listener = undefined;
    try {
      if (name !== 'unlinkSync' || fs.existsSync(target)) heard?.(name, target, rest[0]);
    } finally {
      listener = heard;
    }
    return real(target, ...rest);
  };
}
syncBuiltinESMExports();

/** `onChange` gets the function's name, its file and its text. The change fails if it throws. */
export async function whileWatchingDisk(onChange, work) {
  listener = onChange;
  try {
    return await work();
  } finally {
    listener = undefined;
  }
}
