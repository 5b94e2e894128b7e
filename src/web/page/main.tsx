import { render } from 'preact';
import { App } from './app.js';
import { guardAgainstRepeats } from './input-guard.js';

guardAgainstRepeats();
render(<App />, document.getElementById('app')!);
