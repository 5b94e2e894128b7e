import { injectable } from 'inversify';
import type { Phrases } from '../wording/catalogue.js';
import { Formatter, type Wording } from '../wording/wording.js';
import { type CatalogueFile, catalogueOf, english } from './catalogues.js';

/** The language in force. There is one for the whole program, and the player can change it. */
@injectable()
export class Language {
  private readonly file: CatalogueFile = english();

  /** The words of a config that has these `messages`. */
  wordingFor(messages: Partial<Phrases>): Wording {
    const catalogue = catalogueOf(this.file, messages);
    return new Formatter(() => catalogue);
  }
}
