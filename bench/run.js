import { cpus } from 'node:os';
import { parseArgs } from 'node:util';
import { following } from './following.js';
import { hangman } from './hangman.js';
import { clues, hints } from './hints.js';
import { keys } from './keys.js';
import { puzzles } from './puzzles.js';
import { review } from './review.js';
import { lookahead, positional, proofs, solver } from './solver.js';
import { startUp } from './start-up.js';
import { statistics } from './statistics.js';

const SECTIONS = {
  'start-up': startUp,
  keys,
  hints,
  clues,
  following,
  review,
  hangman,
  puzzles,
  statistics,
  solver,
  lookahead,
  proofs,
  positional,
};

try {
  const { values, positionals } = parseArgs({
    allowPositionals: true,
    options: {
      peer: { type: 'string', multiple: true, default: [] },
      words: { type: 'string' },
      'every-exclusion': { type: 'boolean' },
    },
  });
  const names = positionals.length > 0 ? positionals : Object.keys(SECTIONS);
  const unknown = names.find((name) => !Object.hasOwn(SECTIONS, name));
  if (unknown) throw new Error(`No section ${unknown}: use ${Object.keys(SECTIONS).join(', ')}.`);
  console.log(`Node ${process.version}, ${cpus().length} cores of ${cpus()[0].model}`);
  for (const name of names) {
    console.log(`\n${name}`);
    await SECTIONS[name](values);
  }
} catch (error) {
  console.error(error.message);
  process.exit(1);
}
