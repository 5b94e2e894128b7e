import { beforeEach } from '@jest/globals';
import { tempFolder } from './files.js';
import { restartDraws } from './fixed-draws.cjs';

// So that a test draws the same alone as after others.
beforeEach(restartDraws);

// No test may reach the real user's config or data.
process.env.MASTERMIND_HOME = tempFolder();
