import { ContainerModule } from 'inversify';
import { FileRecorder } from './file-recorder.js';
import { Memory, MemoryRecorder } from './memory-recorder.js';
import { DataFolder, Recorder } from './recorder.js';
import { RoundLog } from './round-log.js';
import { SaveFolder } from './save-folder.js';
import { Saves } from './saves.js';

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
    bind(SaveFolder).toSelf();
    bind(RoundLog).toSelf();
  });
}
