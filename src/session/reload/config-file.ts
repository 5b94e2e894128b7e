import type { Config } from '../../config/config.js';
import { type ConfigRequest, loadConfigNoting } from '../../config/load.js';
import { FileSnapshot } from './file-snapshot.js';

/** A config that can be read again. A container in which one is bound follows its edits. */
export class ConfigFile {
  private files = new FileSnapshot();

  constructor(private readonly request: ConfigRequest) {}

  /** As `loadConfig`. */
  load(): Config {
    this.files = new FileSnapshot();
    return loadConfigNoting(this.request, (file) => this.files.add(file));
  }

  /** Whether the file, or one that it extends, was edited since the last `load` or call. */
  wasEdited(): boolean {
    return this.files.takeChanged().length > 0;
  }
}
