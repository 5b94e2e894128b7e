import type { JSX } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { hasOnePerson } from '../../../config/players.js';
import type { HangmanView } from '../../../hangman/view.js';
import type { Wording } from '../../../wording/wording.js';
import { ActionButton } from '../buttons.js';
import { FinishCard } from '../finish.js';
import { focusControls } from '../input-guard.js';
import { Menu } from '../menu.js';
import { ResultButtons } from '../result.js';
import { Status } from '../status.js';
import type { Session } from '../use-session.js';
import { Keyboard } from './keyboard.js';
import { Scene, spellOut } from './scene.js';
import { WholeWord } from './whole-word.js';

interface Props {
  readonly session: Session<HangmanView>;
}

export function HangmanPage({ session }: Props): JSX.Element {
  const { wording } = session;
  const { view } = session.state;
  const { phase, tried, missed, ending, secret } = view;
  const letter = tried.at(-1);
  const hasFinish = ending !== undefined && view.seats.breaker === 'human';
  const move = view.events.includes('wordGuessed')
    ? wording.say('wordMissed', { word: view.wrongWords.at(-1) ?? '' })
    : letter
      ? `${wording.say(missed.includes(letter) ? 'letterMissed' : 'letterHit', { letter })} ${spellOut(view, wording)}.`
      : '';
  const news = phase === 'over' && secret ? wording.say('wordWas', { secret }) : move;
  const askForWord = async (): Promise<unknown> =>
    (await session.act({ type: 'custom' })).ok && !ending && session.act({ type: 'new' });
  return (
    <div class="play">
      <div class="stage">
        <Status session={session} news={news} {...describe(view, wording)} />
        <Scene view={view} />
        <section class="controls" tabIndex={-1} aria-label={wording.say('regionMove')}>
          <div class="layers">
            <div inert={phase === 'secret' || hasFinish}>
              <Keyboard session={session} />
            </div>
            {phase === 'secret' && <WordForm session={session} />}
            {hasFinish && <FinishCard session={session} />}
          </div>
          <div class="layers">
            <div class="buttons moves" inert={ending !== undefined}>
              <ActionButton session={session} action={{ type: 'hint' }} label="buttonHint" />
              {!view.refusals.clue && (
                <ActionButton session={session} action={{ type: 'clue' }} label="buttonClue" />
              )}
              <WholeWord session={session} />
            </div>
            {ending && (
              <ResultButtons session={session}>
                <ActionButton
                  session={session}
                  action={{ type: 'reveal', show: true }}
                  label="buttonShowWord"
                />
              </ResultButtons>
            )}
          </div>
        </section>
      </div>
      <Menu
        session={session}
        newLabel="buttonNewWord"
        rules={[...view.instructions, wording.say('howToPickLetters')]}
      >
        {!view.match && (
          <ActionButton
            session={session}
            action={{ type: 'new' }}
            label="buttonOwnWord"
            onClick={askForWord}
          />
        )}
        <ActionButton session={session} action={{ type: 'giveup' }} label="buttonGiveUp" />
      </Menu>
    </div>
  );
}

/** Not a password field, which browsers offer to save and which turns input methods off. */
function WordForm({ session }: Props): JSX.Element {
  const { wording } = session;
  const field = useRef<HTMLInputElement>(null);
  useLayoutEffect(focusControls, []);
  function submit(event: Event): void {
    event.preventDefault();
    void session.act({ type: 'secret', input: field.current!.value });
  }
  return (
    <form class="buttons" onSubmit={submit}>
      <label>
        {wording.say('fieldWord')}
        <input
          ref={field}
          class="masked"
          autocomplete="off"
          autocapitalize="off"
          spellcheck={false}
          aria-invalid={session.error !== ''}
        />
      </label>
      <button class="primary">{wording.say('buttonSetWord')}</button>
    </form>
  );
}

function describe(
  { phase, missesLeft, seats, names, secret, instructions }: HangmanView,
  wording: Wording,
): { headline: string; detail: string } {
  const isSetting = phase === 'secret';
  const prompt = isSetting
    ? wording.say('buttonSetWord')
    : wording.say('missesLeft', { count: missesLeft });
  const task = seats.breaker === 'human' ? instructions[0]! : wording.say('computerIsGuessing');
  return {
    headline: hasOnePerson(seats)
      ? prompt
      : wording.say('promptFor', { name: isSetting ? names.maker : names.breaker, prompt }),
    detail: isSetting
      ? wording.say('wordStaysHidden')
      : secret
        ? wording.say('secretIs', { secret })
        : task,
  };
}
