import { Container } from 'inversify';
import { Clock } from '../core/clock.js';
import { GameFactory } from '../game/factory.js';
import { History } from '../game/statistics.js';
import { DataFolder } from '../store/data-folder.js';
import { RoundLog } from '../store/round-log.js';
import { WebServer } from '../web/server/server.js';

export function resolveServer(factory: GameFactory, dataFolder: string): WebServer {
  const container = new Container();
  container.bind(GameFactory).toConstantValue(factory);
  container.bind(DataFolder).toConstantValue(dataFolder);
  container.bind(Clock).toConstantValue(Date.now);
  container.bind(History).to(RoundLog);
  container.bind(WebServer).toSelf();
  return container.get(WebServer);
}
