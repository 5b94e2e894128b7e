import type { JSX } from 'preact';
import { narrowed } from '../../../core/text.js';
import {
  codeOfDraft,
  emptyDraft,
  withCursor,
  withPeg,
  withPegErased,
  withRow,
} from '../../../game/mastermind/draft.js';
import type { MastermindView } from '../../../game/mastermind/view.js';
import { ActionButton, Button } from '../buttons.js';
import { focusControls } from '../input-guard.js';
import { useKeys } from '../use-keys.js';
import type { Session } from '../use-session.js';
import { PegFace } from './peg.js';
import type { DraftEditor } from './use-draft.js';

interface Props {
  readonly session: Session<MastermindView>;
  readonly editor: DraftEditor;
}

/** The row is cleared at once, so that pegs typed during a slow reply start the next one. */
async function submit({ session, editor: { change } }: Props): Promise<void> {
  const { phase, table } = session.state.view;
  const submitted = change((draft) => draft);
  const input = codeOfDraft(submitted);
  if (!input || (phase !== 'secret' && phase !== 'guess')) return;
  const cleared = change(() => emptyDraft(table.pegs));
  const result = await session.act({ type: phase, input });
  if (!result.ok) change((draft) => (draft === cleared ? submitted : draft));
}

/** The palette and its keys, for building a guess or a secret. */
export function Palette({ session, editor }: Props): JSX.Element {
  const { wording } = session;
  const { table, phase } = session.state.view;
  const { change } = editor;
  const isOpen = phase === 'guess' || phase === 'secret';

  useKeys((key, target) => {
    if (!isOpen) return false;
    const colour = table.faces.findIndex((face) =>
      [face.key, face.symbol].some((own) => own?.toLowerCase() === narrowed(key).toLowerCase()),
    );
    if (key === 'Enter') {
      // Any other control keeps its own use of Enter.
      const isFull = editor.draft.cursor >= table.pegs;
      const submits =
        !target.closest('button, a, summary') ||
        (isFull && target.closest('.palette')) ||
        (codeOfDraft(editor.draft) && target.closest('.slot'));
      if (submits) void submit({ session, editor });
      return Boolean(submits);
    }
    if (colour >= 0) change((draft) => withPeg(draft, colour));
    else if (key === 'Backspace' || key === 'Delete') change(withPegErased);
    else if (key === 'ArrowLeft' || key === 'ArrowRight')
      change((draft) => withCursor(draft, draft.cursor + (key === 'ArrowLeft' ? -1 : 1)));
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
          onClick={() => isOpen && change((draft) => withPeg(draft, index))}
        >
          <PegFace face={face} />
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
    if (hint) editor.change((draft) => (draft === before ? withRow(draft, hint.code) : draft));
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
      <Button enabled={isOpen} data-repeats onClick={() => editor.change(withPegErased)}>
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
