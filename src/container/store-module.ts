import { ContainerModule } from 'inversify';
import { Config } from '../config/config.js';
import { settingsToSave } from '../config/saved-rules.js';
import { History } from '../session/records/statistics.js';
import { DataFolder } from '../store/data-folder.js';
import { FileRecorder, SavedSettings } from '../store/file-recorder.js';
import { Memory, MemoryRecorder } from '../store/memory-recorder.js';
import { Recorder } from '../store/recorder.js';
import { RoundLog } from '../store/round-log.js';
import { Saves } from '../store/saves.js';

/** Without a folder, nothing is read. With one, `save` says whether anything is written. */
export function storeModule(folder: string | undefined, save: boolean): ContainerModule {
  return new ContainerModule(({ bind }) => {
    bind(Memory).toSelf().inSingletonScope();
    bind(Recorder)
      .to(folder !== undefined && save ? FileRecorder : MemoryRecorder)
      .inRequestScope();
    if (folder === undefined) return;
    bind(DataFolder).toConstantValue(folder);
    // It knows which rounds this process is playing.
    bind(Saves).toSelf().inSingletonScope();
    bind(RoundLog).toSelf();
    bind(History).to(RoundLog);
    bind(SavedSettings).toResolvedValue(
      (config: Config): SavedSettings =>
        (game) =>
          settingsToSave(config, game),
      [Config],
    );
  });
}
