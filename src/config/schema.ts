import { readFileSync } from 'node:fs';
import { packageFile } from '../core/package-file.js';

/** The part of JSON Schema that config.schema.json uses. */
export interface Schema {
  readonly description?: string;
  readonly type?: string | readonly string[];
  readonly enum?: readonly (string | boolean)[];
  readonly examples?: readonly string[];
  readonly properties?: Readonly<Record<string, Schema>>;
  readonly additionalProperties?: boolean;
  readonly items?: Schema;
  readonly minimum?: number;
  readonly maximum?: number;
  readonly minItems?: number;
  readonly maxItems?: number;
  readonly maxLength?: number;
  readonly pattern?: string;
  readonly $ref?: string;
}

export const SCHEMA_FILE: string = packageFile('config/config.schema.json');
export const SCHEMA = JSON.parse(readFileSync(SCHEMA_FILE, 'utf8')) as Schema;

export function allows(schema: Schema | undefined, type: string): boolean {
  return [schema?.type].flat().includes(type);
}

/** The keys of a map, without their other spellings. */
export function keysOf(schema: Schema | undefined): string[] {
  return Object.entries(schema?.properties ?? {}).flatMap(([key, { $ref }]) => ($ref ? [] : [key]));
}

export function childOf(schema: Schema | undefined, step: string | number): Schema | undefined {
  if (typeof step === 'number') return schema?.items;
  return keysOf(schema).includes(step) ? schema?.properties?.[step] : undefined;
}

export function schemaAt(path: readonly (string | number)[]): Schema | undefined {
  return path.reduce<Schema | undefined>(childOf, SCHEMA);
}
