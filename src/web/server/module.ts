import { ContainerModule } from 'inversify';
import { bindFactory } from '../../core/token.js';
import { SeparateSessions } from '../../session/launcher.js';
import { WebServer } from './server.js';
import { WebSession } from './web-session.js';

export const webModule: ContainerModule = new ContainerModule(({ bind }) => {
  // Both games are open at once, and a seed has to give each the secrets that it gets alone.
  bind(SeparateSessions).toConstantValue(true);
  bind(WebServer).toSelf();
  bind(WebSession).toSelf();
  bindFactory(bind, WebSession);
});
