import type { JSX } from 'preact';
import {
  checkRepeat,
  codeOfDraft,
  nextDraft,
  withColourCycled,
  withCursor,
  withHint,
  withHoldToggled,
  withPeg,
  withPegErased,
} from '../../../mastermind/game/draft.js';
import { bestMarkOf, noteOf } from '../../../mastermind/game/marks.js';
import type { MastermindView } from '../../../mastermind/game/view.js';
import { ActionButton, Button } from '../buttons.js';
import { focusControls } from '../input-guard.js';
import { useKeys } from '../use-keys.js';
import type { Session } from '../use-session.js';
import { PegFace, tileOf } from './peg.js';
import type { DraftEditor } from './use-draft.js';
import { usePegKeys } from './use-peg-keys.js';

interface Props {
  readonly session: Session<MastermindView>;
  readonly editor: DraftEditor;
}

/** The row is cleared at once, so that pegs typed during a slow reply start the next one. */
async function submit({ session, editor: { change } }: Props): Promise<void> {
  const { phase, rows, table } = session.state.view;
  const submitted = change((draft) => draft);
  const input = codeOfDraft(submitted);
  if (phase !== 'secret' && phase !== 'guess') return;
  const typed = submitted.slots.filter((slot) => slot !== null).length;
  if (!input)
    return session.setError(
      typed > 0 ? session.wording.say('wrongLength', { count: table.pegs, typed }) : session.error,
    );
  const checked = checkRepeat(submitted, rows, session.wording);
  if (checked.remark) {
    change(() => checked.draft);
    return session.setError(checked.remark);
  }
  const cleared = change(nextDraft);
  const result = await session.act({ type: phase, input });
  if (!result.ok) change((draft) => (draft === cleared ? submitted : draft));
}

/** The palette and its keys, for building a guess or a secret. */
export function Palette({ session, editor }: Props): JSX.Element {
  const { wording } = session;
  const { table, phase, notes } = session.state.view;
  const { edit } = editor;
  // A note goes from none to crossed out, to certain, and back to none.
  const pick = (colour: number): unknown =>
    editor.isNoting
      ? session.act({ type: noteOf(colour, notes) ? 'certain' : 'cross', input: [colour] })
      : edit((draft) => withPeg(draft, colour));
  const isOpen = phase === 'guess' || phase === 'secret';

  const colourOfKey = usePegKeys(table);
  useKeys((key, target) => {
    if (!isOpen) return false;
    const colour = colourOfKey(key);
    if (key === 'Enter') {
      // Any other control keeps its own use of Enter.
      const isFull = editor.draft.cursor >= table.pegs;
      const submits =
        !target.closest('button, a, summary') ||
        (isFull && !editor.isNoting && target.closest('.palette')) ||
        (codeOfDraft(editor.draft) && target.closest('.slot'));
      if (submits) void submit({ session, editor });
      return Boolean(submits);
    }
    if (colour >= 0) pick(colour);
    else if (key === ' ' && phase === 'guess' && !target.closest('button, summary'))
      edit(withHoldToggled);
    else if ((key === 'ArrowUp' || key === 'ArrowDown') && target.closest('.controls'))
      edit((draft) => withColourCycled(draft, key === 'ArrowUp' ? 1 : -1, table.faces.length));
    else if (key === 'Backspace' || key === 'Delete') edit(withPegErased);
    else if (key === 'ArrowLeft' || key === 'ArrowRight')
      edit((draft) => withCursor(draft, draft.cursor + (key === 'ArrowLeft' ? -1 : 1)));
    else return false;
    focusControls();
    return true;
  });

  return (
    <div
      class={`palette ${table.faces.length > 8 ? 'crowded' : ''}`}
      role="group"
      aria-label={wording.say('regionPalette')}
    >
      {table.faces.map((face, index) => (
        <button
          aria-keyshortcuts={face.key}
          aria-disabled={!isOpen}
          title={`${face.name} (${face.key})`}
          data-repeats
          class={noteOf(index, notes)}
          aria-description={
            noteOf(index, notes) &&
            wording.say(noteOf(index, notes) === 'crossed' ? 'noteCrossed' : 'noteCertain')
          }
          onClick={() => isOpen && pick(index)}
        >
          <PegFace face={face} tile={tileOf(bestMarkOf(index, session.state.view), table)} />
          {face.name !== (face.symbol ?? face.key) && <small aria-hidden="true">{face.name}</small>}
          {(face.image ?? face.symbol) && <kbd aria-hidden="true">{face.key}</kbd>}
        </button>
      ))}
    </div>
  );
}

export function ComposerButtons({ session, editor }: Props): JSX.Element {
  const { wording } = session;
  const { phase, seats } = session.state.view;
  const isOpen = phase === 'guess' || phase === 'secret';

  /** The hint goes into the row, unless pegs were typed while it was worked out. */
  async function takeHint(): Promise<void> {
    const before = editor.change((draft) => draft);
    const result = await session.act({ type: 'hint' });
    const hint = result.ok && result.value.view.hint;
    if (hint && editor.change((draft) => draft) === before) {
      const { draft, remark = '' } = withHint(before, hint.code, wording);
      editor.change(() => draft);
      session.setError(remark);
    }
    focusControls();
  }

  return (
    <>
      <Button
        class="primary"
        enabled={isOpen && codeOfDraft(editor.draft) !== undefined}
        onClick={() => submit({ session, editor })}
      >
        {wording.say(phase === 'secret' ? 'buttonSetSecret' : 'buttonSubmit')}
      </Button>
      <Button enabled={isOpen} data-repeats onClick={() => editor.edit(withPegErased)}>
        {wording.say('buttonErase')}
      </Button>
      {phase === 'secret' && seats.breaker === 'computer' ? (
        <ActionButton
          session={session}
          action={{ type: 'secret', input: '' }}
          label="buttonKeepInHead"
        />
      ) : (
        <>
          <ActionButton
            session={session}
            action={{ type: 'hint' }}
            label="buttonHint"
            onClick={takeHint}
          />
          <ActionButton session={session} action={{ type: 'undo' }} label="buttonUndo" />
        </>
      )}
    </>
  );
}

/** The aids that a player can do without. */
export function AidButtons({ session, editor }: Props): JSX.Element {
  const { wording } = session;
  const isGuessing = session.state.view.phase === 'guess';
  return (
    <div class="buttons moves aids">
      <Button enabled={isGuessing} data-repeats onClick={() => editor.change(withHoldToggled)}>
        {wording.say('buttonHold')}
      </Button>
      <Button
        enabled={isGuessing}
        data-repeats
        aria-pressed={editor.isNoting}
        onClick={() => editor.setIsNoting(!editor.isNoting)}
      >
        {wording.say('buttonNotes')}
      </Button>
      <ActionButton session={session} action={{ type: 'clue' }} label="buttonClue" />
      <ActionButton session={session} action={{ type: 'count' }} label="buttonCount" />
      <ActionButton session={session} action={{ type: 'redo' }} label="buttonRedo" />
    </div>
  );
}
