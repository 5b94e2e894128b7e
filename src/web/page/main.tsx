import { render } from 'preact';
import { LOCKED, call } from './api.js';
import { App } from './app.js';
import { guardAgainstRepeats } from './input-guard.js';

guardAgainstRepeats();
void call('mastermind/wording').then((reply) => {
  const isLocked = !reply.ok && reply.status === LOCKED;
  const locked = isLocked && (
    <main class="farewell">
      <p role="alert">{reply.error}</p>
    </main>
  );
  render(locked || <App />, document.getElementById('app')!);
});
