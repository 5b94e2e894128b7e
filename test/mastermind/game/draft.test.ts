import { expect, test } from '@jest/globals';
import { ENGLISH } from '../../../src/config/catalogues.js';
import { range } from '../../../src/core/lists.js';
import {
  checkRepeat,
  emptyDraft,
  nextDraft,
  withCursor,
  withHint,
  withHoldToggled,
  withPeg,
  withPegErased,
} from '../../../src/mastermind/game/draft.js';
import { codeOf } from '../../support/game.js';

const typed = (draft, keys) => codeOf(keys).reduce(withPeg, draft);
const holdingY = nextDraft(withHoldToggled(typed(emptyDraft(4), 'RGBY')));

test('Erase takes the last peg placed, and never a held one', () => {
  const once = withPegErased(typed(holdingY, 'OOP'));
  expect(once).toMatchObject({ slots: [4, 4, null, 3], cursor: 2 });
  expect(range(5).reduce(withPegErased, once)).toEqual(holdingY);
});

test('a held peg goes once the cursor is put on it', () => {
  expect(withPegErased(withCursor(holdingY, 3))).toMatchObject({
    slots: [null, null, null, null],
    held: [],
  });
});

test('a hint says when it replaces a held peg, and keeps one that it shares', () => {
  expect(withHint(holdingY, codeOf('RRGG'), ENGLISH)).toMatchObject({
    draft: { held: [] },
    remark: 'The hint replaced the peg that you held.',
  });
  expect(withHint(holdingY, codeOf('RRGY'), ENGLISH)).toMatchObject({
    draft: { held: [3] },
    remark: undefined,
  });
});

test('a row that was played before is warned of once', () => {
  const rows = [{ code: codeOf('RGBY') }];
  const first = checkRepeat(typed(holdingY, 'RGB'), rows, ENGLISH);
  expect(first.remark).toContain('row 1');
  expect(checkRepeat(first.draft, rows, ENGLISH).remark).toBeUndefined();
});
