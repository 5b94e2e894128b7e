import type { ComponentChildren, JSX } from 'preact';
import { useState } from 'preact/hooks';
import { type SettingsForm, dailyChoice } from '../../session/choice.js';
import type { PastEntry } from '../../session/records/records.js';
import type { PhraseKey } from '../../wording/keys.js';
import type { Order } from '../protocol.js';
import { call } from './api.js';
import { ActionButton, Button, useSwitch } from './buttons.js';
import { CopyButton } from './copy-button.js';
import { SettingsDialog } from './settings.js';
import { type TrainingChoices, TrainingDialog } from './training.js';
import type { Session } from './use-session.js';
import { Warnings } from './warnings.js';

interface Props {
  readonly session: Session;
  readonly newLabel: PhraseKey;
  readonly rules: readonly string[];
  readonly children?: ComponentChildren;
}

export function Menu({ session, newLabel, rules, children }: Props): JSX.Element {
  const { wording } = session;
  const { view, choice } = session.state;
  const [form, setForm] = useState<SettingsForm>();
  const [training, setTraining] = useState<TrainingChoices>();
  const switchTo = useSwitch(session);
  const daily: Order = { start: dailyChoice(choice) };

  async function openSettings(): Promise<void> {
    const reply = await call<SettingsForm>(`${view.game}/settings`);
    if (reply.ok) setForm(reply.value);
    else session.setError(reply.error ?? wording.say('requestFailed'));
  }

  async function openTraining(): Promise<void> {
    const [settings, history] = await Promise.all([
      call<SettingsForm>(`${view.game}/settings`),
      call<PastEntry[]>(`${view.game}/history`),
    ]);
    if (settings.ok && history.ok)
      setTraining({ levels: settings.value.levels, history: history.value });
    else session.setError((!history.ok && history.error) || wording.say('requestFailed'));
  }

  return (
    <section class="menu" aria-label={wording.say('regionGame')}>
      <Warnings warnings={view.warnings} />
      <div class="buttons">
        {view.actions.includes('new') && (
          <ActionButton session={session} action={{ type: 'new' }} label={newLabel} />
        )}
        {!view.playedOn && children}
        {!view.ending && view.actions.includes('endMatch') && (
          <ActionButton session={session} action={{ type: 'endMatch' }} label="buttonEndMatch" />
        )}
        <Button
          onClick={() =>
            view.daily && !view.match ? session.send(daily) : switchTo(daily, 'buttonDaily')
          }
        >
          {wording.say('buttonDaily')}
        </Button>
        <Button onClick={openTraining}>{wording.say('menuTraining')}</Button>
        <Button onClick={openSettings}>{wording.say('buttonSettings')}</Button>
      </div>
      {view.ending?.share && <pre class="share">{view.ending.share.symbols}</pre>}
      {view.firstTry && (
        <>
          <pre class="share">{`${wording.say('firstTryWas')}\n${view.firstTry.symbols}`}</pre>
          <CopyButton
            text={view.firstTry.symbols}
            label="buttonCopyFirstTry"
            onRefused={session.setError}
          />
        </>
      )}
      <details>
        <summary>{wording.say('howToPlay')}</summary>
        {rules.map((line) => (
          <p>{line}</p>
        ))}
        <p>{wording.say('howLeavingWorks')}</p>
        <p class="source">{wording.say('rulesFrom', { source: view.source })}</p>
      </details>
      {training && (
        <TrainingDialog
          session={session}
          choices={training}
          onClose={() => setTraining(undefined)}
        />
      )}
      {form && <SettingsDialog session={session} form={form} onClose={() => setForm(undefined)} />}
    </section>
  );
}
