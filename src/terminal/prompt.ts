import { type Result, ok } from '../core/result.js';
import type { CodeInput } from '../parts/code.js';
import { commandsFor } from './commands.js';
import { type Question, withinLimit } from './input.js';
import type { Key } from './keyboard.js';
import type { Composer, Scene } from './presenter.js';
import type { TextField } from './text-field.js';

type Step =
  | { readonly answer: Result<CodeInput>; readonly isWithoutEnter?: boolean }
  | { readonly remark: string }
  | 'end'
  | undefined;

const ARROW_STEPS: Readonly<Record<string, 1 | -1>> = { down: 1, up: -1, right: 1, left: -1 };

/** What each key does while the board waits for an answer. */
export class Prompt {
  constructor(
    private readonly field: TextField,
    private readonly scene: Scene,
    private readonly question: Question,
  ) {}

  take(key: Key): Step {
    const { field } = this;
    const { view, presenter } = this.scene;
    const { hideInput, choices = [] } = this.question;
    const isCommand = field.text.startsWith('/');
    const composer = this.question.isMove && !isCommand ? presenter.composer : undefined;
    if (key.name === 'eof' || (key.name === 'ctrl-d' && field.text === '')) return 'end';

    const isFree = field.text === '' && !key.isPasted && !this.question.isInMenu;
    const steered = isFree ? presenter.steer?.(key, view) : undefined;
    if (steered !== undefined) return steered ? { answer: ok(steered) } : undefined;
    if (this.question.isOneLetter && !key.isPasted && field.text === '') {
      if (/^[\p{L}\p{M}]$/u.test(key.text)) return { answer: ok(key.text), isWithoutEnter: true };
      // In the field, a stray sign would keep the letters after it from playing.
      if (/^[^/?]$/u.test(key.text)) return undefined;
    }
    if (key.name === 'enter') return this.submit(composer);
    if (key.name === 'tab' && !hideInput && (isCommand || field.text === ''))
      return this.complete();

    const rest = composer?.take(key, field.text, view);
    const cycles =
      key.name === 'up' || key.name === 'down' || field.text === '' || choices.includes(field.text);
    if (rest !== undefined) field.text = rest;
    if (key.name === 'escape') return { answer: ok('/menu') };
    if (key.text === '?' && field.text === '' && !hideInput) return { answer: ok('/help') };
    if (rest !== undefined) return undefined;
    if (ARROW_STEPS[key.name] && choices.length > 0 && !isCommand && cycles)
      field.cycle(choices, ARROW_STEPS[key.name]!);
    else field.take(key);
    return undefined;
  }

  private submit(composer?: Composer): Step {
    const { field, scene } = this;
    const line = withinLimit(field.text, scene.wording);
    if (!line.ok || !composer) return { answer: line };
    const move = composer.finish(line.value, scene.view);
    if (move.ok) return { answer: move };
    field.text = '';
    return { remark: move.error };
  }

  private complete(): Step {
    const matches = this.field.complete(commandsFor(this.scene.view).map((name) => `/${name}`));
    return matches.length > 1 ? { remark: matches.join(' ') } : undefined;
  }
}
