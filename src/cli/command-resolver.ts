import { ContainerModule, type Newable } from 'inversify';
import type { Config, Settings } from '../config/config.js';
import { loadConfig } from '../config/load.js';
import { resolveRoot } from '../container/create-container.js';
import { userFolder } from '../core/user-folder.js';
import { ConfigFile } from '../session/reload/config-file.js';
import { type RuleFlags, requestOf } from './options.js';
import type { Shell } from './shell.js';

interface ResolveOptions {
  readonly plain?: boolean;
  /** Bindings that only this command needs. */
  readonly modules?: readonly ContainerModule[];
}

/** The flags choose the config, so a container is made only after parsing. */
export class CommandResolver {
  private readonly files = new WeakMap<Config, ConfigFile>();

  constructor(
    private readonly shell: Shell,
    private readonly commandsModule: (shell: Shell, plain: boolean) => ContainerModule,
  ) {}

  /** `settings` are those that a feature's own flags give. */
  configOf(flags: RuleFlags, settings: Settings = {}): Config {
    const request = requestOf(flags, this.shell.environment);
    const file = new ConfigFile({ ...request, overrides: { ...request.overrides, ...settings } });
    const config = file.load();
    this.files.set(config, file);
    return config;
  }

  /** Without a config it takes the defaults, which load no plug-in. */
  resolve<T>(
    command: Newable<T>,
    config: Config = loadConfig(),
    { plain = false, modules = [] }: ResolveOptions = {},
  ): Promise<T> {
    const file = this.files.get(config);
    const fileModule = new ContainerModule(({ bind }) => {
      if (file) bind(ConfigFile).toConstantValue(file);
    });
    return resolveRoot(command, config, {
      dataFolder: userFolder('data', this.shell.environment),
      save: config.save,
      modules: [this.commandsModule(this.shell, plain), fileModule, ...modules],
    });
  }
}
