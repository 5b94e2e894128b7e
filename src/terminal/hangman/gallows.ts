/** The empty gallows. A Figure hangs below the rope. */
export const GALLOWS: readonly string[] = [
  '  ┏━━━━━━━━┯━   ',
  '  ┃╱       │    ',
  '  ┃             ',
  '  ┃             ',
  '  ┃             ',
  '  ┃             ',
  '  ┃             ',
  '━━┻━━━━━        ',
];

/** The first free cell below the rope. */
export const ROPE_END = { row: 2, column: 11 };
