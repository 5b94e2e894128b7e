// Stands in for `@jest/globals`, which loads only in jest's sandbox.
export const { afterAll, afterEach, beforeAll, beforeEach, describe, expect, jest, test } =
  globalThis;
