import type { JSX } from 'preact';
import { useEffect, useRef, useState } from 'preact/hooks';
import type { Choice, Options } from '../../game/factory.js';
import type { GameName, View } from '../../game/game.js';
import { STRATEGIES } from '../../solver/strategy.js';
import type { Presets } from '../protocol.js';
import { call } from './api.js';
import type { Session } from './use-session.js';

type Value = Options[keyof Options];

interface Field {
  readonly key: keyof Options;
  readonly label: string;
  /** Without these it is a number, whose limits the server knows. */
  readonly choices?: readonly (readonly [Value, string])[];
}

const PERSON = ['human', 'A person'] as const;
const COMPUTER = ['computer', 'The computer'] as const;
const ALTERNATE: Field = {
  key: 'alternate',
  label: 'Roles',
  choices: [
    [false, 'Stay the same'],
    [true, 'Swap each round'],
  ],
};

const FIELDS: Readonly<Record<GameName, readonly Field[]>> = {
  mastermind: [
    { key: 'pegs', label: 'Pegs' },
    { key: 'colours', label: 'Colours' },
    { key: 'guesses', label: 'Guesses' },
    {
      key: 'repeats',
      label: 'Repeats',
      choices: [
        [true, 'Allowed'],
        ['guesses-only', 'In guesses only'],
        [false, 'Not allowed'],
      ],
    },
    {
      key: 'maker',
      label: 'Codemaker',
      choices: [COMPUTER, PERSON, ['adversary', 'The adversary']],
    },
    { key: 'breaker', label: 'Codebreaker', choices: [PERSON, COMPUTER] },
    ALTERNATE,
    { key: 'strategy', label: 'Strategy', choices: STRATEGIES.map((name) => [name, name]) },
  ],
  hangman: [
    { key: 'misses', label: 'Misses' },
    {
      key: 'difficulty',
      label: 'Difficulty',
      choices: [
        ['easy', 'Easy'],
        ['normal', 'Normal'],
        ['hard', 'Hard'],
      ],
    },
    { key: 'maker', label: 'Word by', choices: [COMPUTER, PERSON] },
    { key: 'breaker', label: 'Guesser', choices: [PERSON, COMPUTER] },
    ALTERNATE,
  ],
};

export function Settings({
  session,
  onClose,
}: {
  session: Session<View>;
  onClose: () => void;
}): JSX.Element {
  const { game } = session.state.view;
  const dialog = useRef<HTMLDialogElement>(null);
  const [presets, setPresets] = useState<Presets>([]);
  const [choice, setChoice] = useState<Choice>({ ...session.state.choice, daily: undefined });
  const [error, setError] = useState('');
  const options = presets.find(({ name }) => name === (choice.preset ?? ''))?.options;

  useEffect(() => {
    void call<Presets>('presets').then((reply) =>
      reply.ok ? setPresets(reply.value) : setError(reply.error),
    );
  }, []);
  // Opened with its fields in place, so that the first of them gets the focus.
  useEffect(
    () => void ((options ?? error) && dialog.current?.showModal()),
    [Boolean(options ?? error)],
  );

  async function start(event: Event): Promise<void> {
    event.preventDefault();
    const refusal = await session.send({ start: choice });
    if (refusal) setError(refusal);
    else dialog.current?.close();
  }

  function choosePreset(preset: string): void {
    const { maker, breaker, alternate, strategy } = choice;
    setChoice({ preset, maker, breaker, alternate, strategy });
  }

  return (
    <dialog ref={dialog} onClose={onClose} aria-labelledby="settings-title">
      <form onSubmit={(event) => void start(event)}>
        <h2 id="settings-title">Settings</h2>
        <div class="fields">
          {game === 'mastermind' && (
            <label class="wide">
              Preset
              <select
                value={choice.preset ?? ''}
                onChange={({ currentTarget }) => choosePreset(currentTarget.value)}
              >
                {presets.map(({ name }) => (
                  <option value={name}>{name || 'As in the config file'}</option>
                ))}
              </select>
            </label>
          )}
          {options &&
            FIELDS[game].map((field) => (
              <Setting
                field={field}
                value={choice[field.key] ?? options[field.key]}
                onChange={(value) => setChoice({ ...choice, [field.key]: value })}
              />
            ))}
        </div>
        <div role="alert">{error && <p class="error">{error}</p>}</div>
        <div class="buttons">
          <button class="primary">Start</button>
          <button type="button" onClick={() => dialog.current?.close()}>
            Cancel
          </button>
        </div>
      </form>
    </dialog>
  );
}

function Setting({
  field: { label, choices },
  value,
  onChange,
}: {
  field: Field;
  value: Value;
  onChange: (value: string | number | boolean) => void;
}): JSX.Element {
  return (
    <label>
      {label}
      {choices ? (
        <select
          onChange={({ currentTarget }) => onChange(choices[currentTarget.selectedIndex]![0])}
        >
          {choices.map(([option, name]) => (
            <option value={String(option)} selected={option === value}>
              {name}
            </option>
          ))}
        </select>
      ) : (
        <input
          type="number"
          required
          value={String(value)}
          onInput={({ currentTarget }) =>
            onChange(currentTarget.value && currentTarget.valueAsNumber)
          }
        />
      )}
    </label>
  );
}
