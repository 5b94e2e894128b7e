import type { JSX } from 'preact';
import { useEffect, useRef, useState } from 'preact/hooks';
import { LEVEL_NAMES, type Level } from '../../config/games.js';
import { type Choice, dailyChoice, earlierDates, puzzleChoice } from '../../session/choice.js';
import type { PastEntry } from '../../session/records/records.js';
import type { State } from '../protocol.js';
import { Button, useSwitch } from './buttons.js';
import { CopyButton } from './copy-button.js';
import { Dialog } from './dialog.js';
import { Thinking, stopThinking } from './status.js';
import type { Session } from './use-session.js';

export interface TrainingChoices {
  readonly levels: readonly Level[];
  readonly history: readonly PastEntry[];
}

/** Puzzles, earlier days, challenges and finished rounds. */
export function TrainingDialog({
  session,
  choices: { levels, history },
  onClose,
}: {
  session: Session;
  choices: TrainingChoices;
  onClose: () => void;
}): JSX.Element {
  const { wording } = session;
  const { choice } = session.state;
  const [error, setError] = useState('');
  const [challenge, setChallenge] = useState('');
  const [isMakingPuzzle, setIsMakingPuzzle] = useState(false);
  const shown = useRef<HTMLDivElement>(null);
  useEffect(
    () => void (challenge && shown.current?.scrollIntoView({ block: 'nearest' })),
    [challenge],
  );
  const switchTo = useSwitch(session);

  async function start(chosen: Choice): Promise<void> {
    setIsMakingPuzzle(chosen.puzzle !== undefined);
    const started = await switchTo({ start: chosen }, 'buttonStart');
    setIsMakingPuzzle(false);
    session.setError('');
    if (!started.ok) return setError(started.error);
    onClose();
    if (chosen.past && (started.value as State).view.actions.includes('review'))
      await session.act({ type: 'review' });
  }

  function cancel(): void {
    if (isMakingPuzzle) void stopThinking(session);
    onClose();
  }

  async function share(): Promise<void> {
    const shared = await session.act({ type: 'share' });
    session.setError('');
    if (shared.ok) setChallenge(shared.value.notice);
    else setError(shared.error);
  }

  const submit =
    (choiceOf: (typed: string) => Choice) =>
    (event: Event): void => {
      event.preventDefault();
      void start(
        choiceOf(new FormData(event.currentTarget as HTMLFormElement).get('typed') as string),
      );
    };

  return (
    <Dialog title={wording.say('menuTraining')} onClose={cancel}>
      <div class="training">
        <div role="alert">{error && <p class="error">{error}</p>}</div>
        <div class="buttons">
          {levels.map((level) => (
            <Button onClick={() => start(puzzleChoice(choice, level))}>
              {wording.say('puzzleOf', { level: wording.say(LEVEL_NAMES[level]) })}
            </Button>
          ))}
        </div>
        {isMakingPuzzle && <Thinking session={session} />}
        <form class="buttons" onSubmit={submit((date) => ({ ...dailyChoice(choice), date }))}>
          <label>
            {wording.say('menuEarlierDailies')}
            <input name="typed" type="date" required defaultValue={earlierDates(Date.now())[0]} />
          </label>
          <button>{wording.say('buttonPlayDay')}</button>
        </form>
        <form class="buttons" onSubmit={submit((challenge) => ({ challenge }))}>
          <label>
            {wording.say('fieldCode')}
            <input name="typed" required autocomplete="off" spellcheck={false} />
          </label>
          <button>{wording.say('menuChallenge')}</button>
        </form>
        <Button onClick={share}>{wording.say('buttonShare')}</Button>
        <div role="status" ref={shown}>
          {challenge && <p class="challenge">{challenge}</p>}
          {challenge && (
            <CopyButton text={challenge} label="buttonCopyChallenge" onRefused={setError} />
          )}
        </div>
        <h3>{wording.say('menuHistory')}</h3>
        <div class="choices">
          {history.length === 0 && <p class="detail">{wording.say('noRoundsYet')}</p>}
          {history.map(({ id, description }) => (
            <Button onClick={() => start({ past: id })}>{description}</Button>
          ))}
        </div>
        <Button onClick={cancel}>{wording.say('buttonCancel')}</Button>
      </div>
    </Dialog>
  );
}
