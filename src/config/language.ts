import { basename } from 'node:path';
import type { Catalogue, Phrases } from '../wording/catalogue.js';
import { Formatter, type Wording } from '../wording/wording.js';
import { type CatalogueFile, catalogueOf, english, shippedCatalogue } from './catalogues.js';
import { readOwnCatalogue } from './check-phrases.js';
import type { Config } from './config.js';
import { LANGUAGES } from './keys.js';
import { isPath } from './slots.js';

/** The shipped language that a tag such as `de-AT` or `de_DE.UTF-8` asks for. */
export function shippedLanguage(tag: string): string | undefined {
  const code = tag
    .trim()
    .toLowerCase()
    .split(/[-_.;@]/)[0]!;
  return Object.hasOwn(LANGUAGES, code) ? code : undefined;
}

/** The language in force. There is one for the whole program, and the player can change it. */
export class Language {
  private readonly files = new Map<string, CatalogueFile>();
  /** A shipped language, `auto`, or the path of the config's own catalogue. */
  private setting: string;
  private preferred?: readonly string[];
  private resolved?: string;

  constructor(private config: Pick<Config, 'language'>) {
    this.setting = config.language;
  }

  /** Tells one language in force from another. */
  get current(): string {
    return (this.resolved ??= this.resolve(this.setting));
  }

  /** What `current` would be once this config is adopted. */
  currentUnder({ language }: Pick<Config, 'language'>): string {
    const follows = this.setting === this.config.language && language !== this.setting;
    return follows ? this.resolve(language) : this.current;
  }

  /** One of the choices. */
  get chosen(): string {
    return isPath(this.setting) ? OWN : this.setting;
  }

  choices(wording: Wording): { value: string; label: string }[] {
    const { language } = this.config;
    const labels = {
      ...LANGUAGES,
      auto: wording.say('languageAuto'),
      ...(isPath(language) && { [OWN]: basename(language) }),
    };
    return Object.entries(labels).map(([value, label]) => ({ value, label }));
  }

  choose(value: string): void {
    [this.setting, this.resolved] = [value === OWN ? this.config.language : value, undefined];
  }

  /** For an edited config. Another language that the player has chosen stays. */
  configure(language: string): void {
    if (this.setting === this.config.language) this.choose(language);
    this.config = { language };
  }

  /** For `auto`: a browser's languages, best first, in place of the system's. */
  follow(tags: readonly string[]): void {
    [this.preferred, this.resolved] = [tags, undefined];
  }

  /** The words of a config that has these `messages`, in whichever language is in force. */
  wordingFor(messages: Partial<Phrases>): Wording {
    const catalogues = new Map<string, Catalogue>();
    return new Formatter(() => {
      const { current } = this;
      if (!catalogues.has(current))
        catalogues.set(current, catalogueOf(this.load(current), messages));
      return catalogues.get(current)!;
    });
  }

  private resolve(setting: string): string {
    if (setting !== 'auto') return setting;
    return (this.preferred ?? systemLanguages()).map(shippedLanguage).find(Boolean) ?? 'en';
  }

  private load(language: string): CatalogueFile {
    const read = isPath(language)
      ? readOwnCatalogue
      : language === 'en'
        ? english
        : shippedCatalogue;
    if (!this.files.has(language)) this.files.set(language, read(language));
    return this.files.get(language)!;
  }
}

/** Stands for the config's own file among the choices, which can hold no path. */
const OWN = 'own';

/** As gettext reads them: under the C locale, LANGUAGE does not count. */
function systemLanguages(): string[] {
  const { LANGUAGE = '', LC_ALL, LC_MESSAGES, LANG } = process.env;
  const locale =
    LC_ALL || LC_MESSAGES || LANG || new Intl.DateTimeFormat().resolvedOptions().locale;
  return /^(C|POSIX)(\.|$)/.test(locale) ? [] : [...LANGUAGE.split(':'), locale];
}
