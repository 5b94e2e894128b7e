import { ContainerModule } from 'inversify';
import { Config } from '../config/config.js';
import { SetupError } from '../core/errors.js';
import { counted } from '../core/text.js';
import type { Token } from '../core/token.js';
import { Peg, hasRepeatedKey } from '../parts/peg/peg.js';
import { Rules } from '../parts/rules.js';

/** Refuses the swaps that the types allow, but that only a part of the program would follow. */
export function swapChecksModule(isLoaded: (config: object) => boolean): ContainerModule {
  return new ContainerModule(({ onActivation }) => {
    const refuseRebound = <T extends object>(name: string, part: Token<T>): void =>
      onActivation(part, (_, config) => {
        if (isLoaded(config)) return config;
        throw new SetupError(
          `${name} cannot be rebound, because the config decides what is bound. Change it first: createContainer(loadConfig({ overrides })).`,
        );
      });
    refuseRebound('Config', Config);
    refuseRebound('Rules', Rules);

    onActivation(Peg, (context, peg) => {
      const { colours, blanks } = context.get(Rules);
      const faces = peg.faces.length;
      if (hasRepeatedKey(peg))
        throw new SetupError('Two faces of the Peg have the same key. Give each its own.');
      if (faces === colours.length) return peg;
      throw new SetupError(
        `The Peg has ${counted(faces, 'face')}, and the rules have ${colours.length}. Give it one for each, or change the rules: loadConfig({ overrides: { colours: ${faces - Number(Boolean(blanks))} } }).`,
      );
    });
  });
}
