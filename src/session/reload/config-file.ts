import type { Config } from '../../config/config.js';
import { type ConfigRequest, loadConfigNoting } from '../../config/load.js';
import { plugInsOf } from '../../config/slots.js';
import { reasonOf } from '../../core/errors.js';
import { type Result, fail, ok } from '../../core/result.js';
import { FileSnapshot } from './file-snapshot.js';

/** A config that follows the edits of its files. */
export class ConfigFile {
  /** As the program was started with it. */
  readonly first: Result<Config>;
  private files = new FileSnapshot();
  private readonly plugIns = new FileSnapshot();
  private last: Result<Config>;

  /** Throws as `loadConfig` does. */
  constructor(private readonly request: ConfigRequest) {
    this.first = this.last = ok(this.load());
  }

  /** The same Result, until an edit gives another. */
  latest(): Result<Config> {
    const wasEdited = this.files.takeChanged().length > 0;
    // A mistake can be mended elsewhere, such as by writing a list that was missing.
    if (!wasEdited && this.last.ok) return this.last;
    try {
      this.last = ok(this.load());
    } catch (error) {
      if (wasEdited || this.last.ok || this.last.error !== reasonOf(error))
        this.last = fail(reasonOf(error));
    }
    return this.last;
  }

  /** The plug-ins whose code has changed since the last call. Node cannot load one anew. */
  takeEditedPlugIns(): string[] {
    return this.plugIns.takeChanged();
  }

  private load(): Config {
    this.files = new FileSnapshot();
    const config = loadConfigNoting(this.request, (file) => this.files.add(file));
    for (const file of plugInsOf(config)) this.plugIns.add(file);
    return config;
  }
}
