// The build replaces this module by the code that ajv generates here, which starts far faster.
import { Ajv, type ValidateFunction } from 'ajv';
import { SCHEMA } from '../keys.js';

export const validate: ValidateFunction = new Ajv({
  allErrors: true,
  strict: false,
}).compile(SCHEMA);
