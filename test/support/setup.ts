import { afterAll, beforeEach } from '@jest/globals';
import fc from 'fast-check';
import { removeTempFolders, tempFolder } from './files.js';
import { restartDraws } from './fixed-draws.cjs';

fc.configureGlobal({ seed: 1970 });
// So that a test draws the same alone as after others.
beforeEach(restartDraws);
// No test may reach the real user's config or data.
process.env.MASTERMIND_HOME = tempFolder();
afterAll(removeTempFolders);
