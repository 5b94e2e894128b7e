const TYPES: ReadonlyMap<string, string> = new Map([
  ['png', 'image/png'],
  ['jpg', 'image/jpeg'],
  ['jpeg', 'image/jpeg'],
  ['gif', 'image/gif'],
  ['webp', 'image/webp'],
  ['avif', 'image/avif'],
  ['svg', 'image/svg+xml'],
]);

/** The media type of a picture that browsers can show, going by its name. */
export function imageType(path: string): string | undefined {
  return TYPES.get(path.toLowerCase().split('.').at(-1)!);
}
