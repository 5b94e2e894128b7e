// From a command's flags to its config, its container and its output.
import type { Config, Settings } from '../config/config.js';
import { loadConfig } from '../config/load.js';
import { createRoot } from '../container/create-container.js';
import type { Resolver } from '../container/game-factory.js';
import { orThrow } from '../core/errors.js';
import { userFolder } from '../core/user-folder.js';
import { ConfigFile } from '../session/reload/config-file.js';
import { Store } from '../store/store.js';
import { type Launch, PLAIN_LAUNCH } from '../terminal/launch.js';
import type { Streams } from '../terminal/streams.js';
import { type RuleFlags, requestOf } from './options.js';
import { Printer } from './printer.js';
import type { Shell } from './shell.js';

/** `settings` are those that a command's own flags give. */
export function configFileOf(shell: Shell, flags: RuleFlags, settings: Settings = {}): ConfigFile {
  const request = requestOf(flags, shell.environment);
  return new ConfigFile({ ...request, overrides: { ...request.overrides, ...settings } });
}

export function configOf(shell: Shell, flags: RuleFlags): Config {
  return loadConfig(requestOf(flags, shell.environment));
}

/** Given a file, the container follows its edits. */
export function containerFor(
  shell: Shell,
  rules: Config | ConfigFile,
  plain: boolean = false,
  launch: Launch = PLAIN_LAUNCH,
): Promise<Resolver> {
  const { environment, signals, clock } = shell;
  const [config, file] = rules instanceof ConfigFile ? [orThrow(rules.first), rules] : [rules];
  return createRoot(config, {
    store: new Store(userFolder('data', environment), config.save),
    streams: () => streamsOf(shell, plain),
    signals,
    clock,
    launch,
    file,
  });
}

export function commandNameOf({ environment }: Shell): string {
  return environment.MASTERMIND_COMMAND ?? 'mastermind';
}

export function printerFor(shell: Shell, plain: boolean = false): Printer {
  return new Printer(streamsOf(shell, plain));
}

/** Not `{ ...streams }`: reading `input` opens stdin, which is slow. */
function streamsOf({ streams }: Shell, plain: boolean): Streams {
  return plain ? (Object.create(streams, { plain: { value: true } }) as Streams) : streams;
}
