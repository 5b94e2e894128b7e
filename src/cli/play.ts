import { loadConfig } from '../config/load.js';
import { SetupError, orThrow } from '../core/errors.js';
import { capitalised, listed } from '../core/text.js';
import type { GameDefinition } from '../games/definition.js';
import { Terminal } from '../terminal/terminal.js';
import { compose } from './compose.js';
import { type PlayFlags, requestOf } from './options.js';

export async function play({ name, makers }: GameDefinition, flags: PlayFlags): Promise<void> {
  if (flags.maker && !makers.includes(flags.maker))
    throw new SetupError(
      `${capitalised(name)} has no ${flags.maker}. Use --maker ${listed(makers, 'or')}.`,
    );
  const container = await compose(loadConfig(requestOf(flags)), flags.plain);
  orThrow(await container.get(Terminal).play(name, flags), Error);
}
