import { inject, injectable } from 'inversify';
import { ActiveSession } from '../session/active-session.js';
import type { Catalogue } from '../wording/catalogue.js';
import type { PhraseKey } from '../wording/keys.js';
import type { Values, Wording } from '../wording/wording.js';

/** The words of whichever session is shown. A preset, for one, has messages of its own. */
@injectable()
export class ShownWording implements Wording {
  constructor(@inject(ActiveSession) private readonly session: ActiveSession) {}

  get catalogue(): Catalogue {
    return this.current.catalogue;
  }

  say(key: PhraseKey, values?: Values): string {
    return this.current.say(key, values);
  }

  name(english: string): string {
    return this.current.name(english);
  }

  number(value: number, decimals?: number): string {
    return this.current.number(value, decimals);
  }

  list(items: readonly string[], joiner?: 'and' | 'or'): string {
    return this.current.list(items, joiner);
  }

  private get current(): Wording {
    return this.session.shown.wording;
  }
}
