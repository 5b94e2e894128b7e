import { ContainerModule } from 'inversify';
import { SeparateSessions } from '../session/launcher.js';
import { WebServer } from '../web/server/server.js';

export const webModule: ContainerModule = new ContainerModule(({ bind }) => {
  // Both games are open at once, and a seed has to give each the secrets that it gets alone.
  bind(SeparateSessions).toConstantValue(true);
  bind(WebServer).toSelf();
});
