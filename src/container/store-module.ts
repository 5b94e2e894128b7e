import { ContainerModule } from 'inversify';
import type { Config } from '../config/config.js';
import { settingsToSave } from '../config/saved-rules.js';
import { Recorder } from '../game/recorder.js';
import { DataFolder } from '../store/data-folder.js';
import { FileRecorder, SavedSettings } from '../store/file-recorder.js';
import { RoundLog } from '../store/round-log.js';
import { Saves } from '../store/saves.js';

/** Containers of one process share their `saves`, which knows the rounds that it is playing. */
export function storeModule(
  config: Config,
  folder: string,
  saves: Saves = new Saves(folder),
): ContainerModule {
  return new ContainerModule(({ bind, rebind }) => {
    bind(DataFolder).toConstantValue(folder);
    bind(SavedSettings).toConstantValue((game) => settingsToSave(config, game));
    bind(Saves).toConstantValue(saves);
    bind(RoundLog).toSelf();
    rebind(Recorder).to(FileRecorder);
  });
}
