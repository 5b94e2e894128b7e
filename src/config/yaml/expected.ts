import { listed } from '../../core/text.js';
import { type Schema, allows } from '../schema.js';

/** What a key takes, in words. */
export function expected(schema: Schema): string {
  if (schema.enum) return listed(schema.enum.map(String), 'or');
  if (schema.pattern) return 'a shade such as "#ff8800"';
  const { minimum, maximum, minItems, maxItems, maxLength } = schema;
  const kinds = {
    boolean: 'true or false',
    integer:
      maximum &&
      (minimum === maximum ? `${maximum}` : `a whole number from ${minimum} to ${maximum}`),
    array: maxItems ? `a list of ${minItems} to ${maxItems}` : 'a list',
    string: maxLength ? `text of 1 to ${maxLength} characters` : 'text',
    object: 'a set of "key: value" lines',
  };
  return Object.entries(kinds)
    .flatMap(([type, words]) => (words && allows(schema, type) ? [words] : []))
    .join(', or ');
}
