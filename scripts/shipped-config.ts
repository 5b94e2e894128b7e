// config/config.yaml, in the form that `config init` writes.
import { loadConfig } from '../src/config/load.js';
import { writeCommented } from '../src/config/write-commented.js';
import { writeConfig } from '../src/config/write.js';

export function shippedConfig(): string {
  return writeCommented(loadConfig(), { schema: './config.schema.json', command: 'npm start --' });
}

/** Whether someone has given the file other rules than the classic ones, or a mistake. */
export function isEdited(file: string): boolean {
  try {
    return writeConfig(loadConfig({ file })) !== writeConfig(loadConfig());
  } catch {
    return true;
  }
}
