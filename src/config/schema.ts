import type { Path } from './yaml/problem.js';

/** A JSON Schema, as far as the config needs one, and what else is declared with a key. */
export interface Schema {
  /** For an editor. A written config has only its first line beside the key. */
  readonly description?: string;
  readonly type?: string | readonly string[];
  readonly enum?: readonly (string | boolean)[];
  readonly properties?: Readonly<Record<string, Schema>>;
  readonly required?: readonly string[];
  readonly additionalProperties?: boolean | Schema;
  readonly items?: Schema;
  readonly minimum?: number;
  readonly maximum?: number;
  readonly minItems?: number;
  readonly maxItems?: number;
  readonly minLength?: number;
  readonly maxLength?: number;
  readonly pattern?: string;
  readonly default?: unknown;
  /** An editor offers them. For a key with no default, a written config shows the first. */
  readonly examples?: readonly unknown[];
  /** A written config leaves the key out unless it is set. */
  readonly isRare?: boolean;
}

/** A key whose value has the type `T`. */
export interface Key<T> extends Schema {
  readonly default?: T;
}

type Notes<T> = Pick<Key<T>, 'description' | 'default' | 'examples'>;
export type ValueOf<K> = K extends Key<infer T> ? T : never;
export type ValuesOf<Keys> = { readonly [Name in keyof Keys]: ValueOf<Keys[Name]> };

export function key<T>(schema: Key<T>): Key<T> {
  return schema;
}

export function integer(minimum: number, maximum: number, notes: Notes<number>): Key<number> {
  const description = `${notes.description}, ${minimum} to ${maximum}.`;
  return { type: 'integer', minimum, maximum, ...notes, description };
}

export function flag(notes: Notes<boolean>): Key<boolean> {
  return { type: 'boolean', ...notes };
}

export function oneOf<const T extends string | boolean>(
  values: readonly T[],
  notes: Notes<NoInfer<T>>,
): Key<T> {
  return { enum: values, ...notes };
}

export function section<Keys extends Record<string, Schema>>(
  notes: Notes<never>,
  properties: Keys,
): Key<ValuesOf<Keys>> {
  const defaults = Object.entries(properties).flatMap(([name, child]) =>
    child.default === undefined ? [] : [[name, child.default]],
  );
  return {
    // A heading with nothing below it is null.
    type: ['object', 'null'],
    additionalProperties: false,
    properties,
    ...notes,
    default: Object.fromEntries(defaults) as ValuesOf<Keys>,
  };
}

export function allows(schema: Schema | undefined, type: string): boolean {
  return [schema?.type].flat().includes(type);
}

export function keysOf(schema: Schema | undefined): string[] {
  return Object.keys(schema?.properties ?? {});
}

export function childOf(schema: Schema | undefined, step: string | number): Schema | undefined {
  if (typeof step === 'number') return schema?.items;
  if (keysOf(schema).includes(step)) return schema?.properties?.[step];
  return typeof schema?.additionalProperties === 'object' ? schema.additionalProperties : undefined;
}

export function schemaAt(root: Schema, path: Path): Schema | undefined {
  return path.reduce<Schema | undefined>(childOf, root);
}

export const PATH = { type: 'string', minLength: 1 };
