import { stringify } from 'yaml';

/** A value as YAML, to stand after its key. */
export function inline(value: unknown): string {
  const isBare = typeof value !== 'string' || /^(?!null$)[a-z][\w -]*\w$/i.test(value);
  if (!isBare) return JSON.stringify(value);
  const style = { collectionStyle: 'flow', flowCollectionPadding: false, lineWidth: 0 } as const;
  return stringify(value, style).trimEnd().replaceAll('\n', '\n  ');
}
