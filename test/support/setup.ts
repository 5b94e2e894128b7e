import { afterAll } from '@jest/globals';
import fc from 'fast-check';
import { removeTempFolders, tempFolder } from './files.js';

fc.configureGlobal({ seed: 1970 });
// No test may reach the real user's config or data.
process.env.MASTERMIND_HOME = tempFolder();
afterAll(removeTempFolders);
