import { useRef, useState } from 'preact/hooks';
import { type Draft, emptyDraft } from '../../../mastermind/game/draft.js';
import type { MastermindView } from '../../../mastermind/game/view.js';
import type { State } from '../../protocol.js';
import { withStorage } from '../storage.js';

export interface DraftEditor {
  /** Whether a click on the palette makes a note, and puts no peg down. */
  readonly isNoting: boolean;
  readonly setIsNoting: (isNoting: boolean) => void;
  readonly draft: Draft;
  /** Gives the draft as it is after the change, without waiting for it to be drawn. */
  readonly change: (update: (draft: Draft) => Draft) => Draft;
  /** A change by the player, which also clears what was said of the row. */
  readonly edit: (update: (draft: Draft) => Draft) => void;
}

interface Kept {
  readonly turn: string;
  readonly draft: Draft;
}

/** A guess outlasts a reload and a visit. A secret is never stored. */
export function useDraft(
  { sessionId, view, paused }: State<MastermindView>,
  onEdit: () => void,
): DraftEditor {
  const isSecret = view.phase === 'secret';
  const turn = `${sessionId} ${view.round} ${isSecret}`;
  const kept = useRef<Kept | undefined>(undefined);
  const [, redraw] = useState<Draft>();
  const [notingIn, setNotingIn] = useState('');
  const key = paused ? 'draft of a visit' : 'draft';
  if (kept.current?.turn !== turn)
    kept.current = withStorage((storage) => JSON.parse(storage.getItem(key)!) as Kept);
  if (kept.current?.turn !== turn) kept.current = { turn, draft: emptyDraft(view.table.pegs) };
  function change(update: (draft: Draft) => Draft): Draft {
    const now = kept.current!;
    if (now.turn !== turn) return now.draft;
    kept.current = { turn, draft: update(now.draft) };
    if (!isSecret) withStorage((storage) => storage.setItem(key, JSON.stringify(kept.current)));
    redraw(kept.current.draft);
    return kept.current.draft;
  }
  return {
    isNoting: notingIn === turn,
    setIsNoting: (isNoting) => setNotingIn(isNoting ? turn : ''),
    draft: kept.current.draft,
    change,
    edit(update) {
      change(update);
      onEdit();
    },
  };
}
