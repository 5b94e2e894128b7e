import { loadConfig } from '../config/load.js';
import { orThrow } from '../core/errors.js';
import type { GameName } from '../session/view.js';
import { Terminal } from '../terminal/terminal.js';
import { compose } from './compose.js';
import { type PlayFlags, requestOf } from './options.js';

export async function play(name: GameName, flags: PlayFlags): Promise<void> {
  const container = await compose(loadConfig(requestOf(flags)), flags.plain);
  orThrow(await container.get(Terminal).play(name, flags), Error);
}
