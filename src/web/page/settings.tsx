import type { JSX } from 'preact';
import { useRef, useState } from 'preact/hooks';
import type { Result } from '../../core/result.js';
import { DONE } from '../../session/actions.js';
import { type Choice, type Field, type SettingsForm, presetChoice } from '../../session/choice.js';
import { sessionsEndedBySwitch, warningOnLeaving } from '../../session/leaving.js';
import type { OptionValue } from '../../session/rules/rule.js';
import { Button, useSwitch } from './buttons.js';
import { Dialog } from './dialog.js';
import type { Session } from './use-session.js';

interface Props {
  readonly session: Session;
  readonly form: SettingsForm;
  readonly onClose: () => void;
}

export function SettingsDialog({
  session,
  form: { presets, fields, language },
  onClose,
}: Props): JSX.Element {
  const { wording, state } = session;
  const [choice, setChoice] = useState<Choice>({ ...state.choice, daily: undefined });
  const [chosen, choose] = useState(language.chosen);
  const untouched = useRef(choice);
  const [error, setError] = useState('');
  const switchTo = useSwitch(session);
  const {
    name: preset,
    options,
    unused,
  } = presets.find(({ name }) => name === choice.preset) ?? presets[0]!;
  // A language changes no rule, so the round goes on.
  const isOnlyLanguage = chosen !== language.chosen && choice === untouched.current;
  const warning = !isOnlyLanguage && warningOnLeaving(sessionsEndedBySwitch(state));

  async function start(event: Event): Promise<void> {
    event.preventDefault();
    let started: Result<unknown> = isOnlyLanguage
      ? DONE
      : await switchTo({ start: choice }, 'buttonStart');
    // The language comes last, so that refused rules change nothing.
    if (started.ok && chosen !== language.chosen)
      started = await session.send({ language: chosen });
    session.setError('');
    if (started.ok) onClose();
    else setError(started.error);
  }

  const choices = presets.map(({ name, label }) => ({ value: name, label }));
  return (
    <Dialog title={wording.say('buttonSettings')} onClose={onClose}>
      <form onSubmit={(event) => void start(event)}>
        <div class="fields">
          {presets.length > 1 && (
            <Setting
              field={{ label: wording.say('fieldPreset'), choices }}
              value={preset}
              onChange={(name) => setChoice(presetChoice(choice, String(name), fields))}
            />
          )}
          {fields
            .filter(({ key }) => !unused.includes(key))
            .map((field) => (
              <Setting
                key={field.key}
                field={field}
                value={choice[field.key] ?? options[field.key]!}
                onChange={(value) => setChoice({ ...choice, [field.key]: value })}
              />
            ))}
          <Setting
            field={{ label: wording.say('fieldLanguage'), choices: language.choices }}
            value={chosen}
            onChange={(value) => choose(String(value))}
          />
        </div>
        {warning && <p class="detail">{wording.say(warning)}</p>}
        <div role="alert">{error && <p class="error">{error}</p>}</div>
        <div class="buttons">
          <button class="primary">{wording.say('buttonStart')}</button>
          <Button onClick={onClose}>{wording.say('buttonCancel')}</Button>
        </div>
      </form>
    </Dialog>
  );
}

function Setting({
  field: { label, choices },
  value,
  onChange,
}: {
  field: Omit<Field, 'key'>;
  value: OptionValue;
  onChange: (value: OptionValue) => void;
}): JSX.Element {
  return (
    <label class={choices && 'wide'}>
      {label}
      {choices ? (
        <select
          onChange={({ currentTarget }) => onChange(choices[currentTarget.selectedIndex]!.value)}
        >
          {choices.map((choice) => (
            <option value={String(choice.value)} selected={choice.value === value}>
              {choice.label}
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
