import { loadConfig } from '../config/load.js';
import { Clock } from '../core/clock.js';
import { GameFactory } from '../game/factory.js';
import { History, summarise } from '../game/statistics.js';
import { DataFolder } from '../store/data-folder.js';
import { describeStatistics } from '../terminal/statistics.js';
import { isPlain } from '../terminal/streams.js';
import { Wording } from '../wording/wording.js';
import { compose } from './compose.js';
import { print, printError, printJson } from './print.js';

export async function stats(flags: { json?: boolean; plain?: boolean }): Promise<void> {
  const container = await compose(loadConfig());
  const wording = container.get(Wording);
  const { games } = container.get(GameFactory);
  const { rounds, warnings } = container.get(History).read();
  const statistics = summarise(rounds, games, container.get(Clock)());
  printError(...warnings);
  if (flags.json) return printJson(statistics);
  const plain = isPlain(process.stdout, flags.plain);
  for (const game of games)
    print(...describeStatistics(game, statistics[game], plain, wording), '');
  print(wording.say('dataKeptIn', { folder: container.get(DataFolder) }));
}
