import { type Result, fail, ok } from '../core/result.js';
import { findName, narrowed, nearestName, quoted } from '../core/text.js';
import { folded } from '../parts/peg/palette.js';
import { ACTIONS, type Action, type ActionSpec, type ActionType } from '../session/actions.js';
import type { GameView } from '../session/view.js';
import type { PhraseKey } from '../wording/keys.js';
import type { Wording } from '../wording/wording.js';
import { padded, widest } from './layout.js';
import type { Scene } from './presenter.js';

type CommandSpec = ActionSpec & { readonly help: PhraseKey };

/** The commands that the terminal answers itself. */
const OWN = {
  help: { help: 'helpHelp' },
  menu: { help: 'helpMenu' },
  daily: { help: 'helpDaily' },
  stats: { help: 'helpStats' },
  rules: { help: 'helpRules' },
  board: { help: 'helpBoard' },
} as const satisfies Record<string, CommandSpec>;

export type TerminalCommand = { readonly type: keyof typeof OWN };
export type Command = Action | TerminalCommand;

const COMMANDS = Object.fromEntries(
  Object.entries<ActionSpec>(OWN).concat(Object.entries(ACTIONS).filter(([, { help }]) => help)),
) as Readonly<Record<string, CommandSpec>>;

const COMMAND_NAMES: readonly string[] = Object.keys(COMMANDS);

const ALIASES: ReadonlyMap<string, string> = new Map([
  ['exit', 'quit'],
  ['q', 'quit'],
  ['?', 'help'],
]);

export function isTerminalCommand(command: Command): command is TerminalCommand {
  return Object.hasOwn(OWN, command.type);
}

/** The commands that can be given now. */
export function commandsFor({ actions }: GameView): string[] {
  return COMMAND_NAMES.filter(
    (name) => Object.hasOwn(OWN, name) || actions.includes(name as ActionType),
  );
}

function usageOf(name: string, wording: Wording): string {
  const { usage } = COMMANDS[name]!;
  return usage ? `/${name} ${wording.say(usage)}` : `/${name}`;
}

export function listCommands(names: readonly string[], wording: Wording): string[] {
  const width = widest(names.map((name) => usageOf(name, wording))) + 2;
  return names.map(
    (name) => padded(usageOf(name, wording), width) + wording.say(COMMANDS[name]!.help),
  );
}

/** The command that a word stands for, with or without its slash. */
export function findCommand(
  word: string,
  names: readonly string[] = COMMAND_NAMES,
): string | undefined {
  return findName(ALIASES.get(word.toLowerCase()) ?? word, names);
}

/** `undefined` if the line is no command. A row may start with a slash, where one is a peg. */
export function parseCommand(
  line: string,
  wording: Wording,
  names: readonly string[] = COMMAND_NAMES,
): Result<Command> | undefined {
  const [, word, rest = ''] = /^\/([a-z]+|\?$)\s*(.*)/is.exec(narrowed(line)) ?? [];
  if (!word) return undefined;
  const type = findCommand(word + rest, names) ?? findCommand(word, names);
  if (!type) {
    const [typed, meant] = [quoted(`/${word}`), nearestName(word, names)];
    return fail(
      meant
        ? wording.say('commandMistyped', { typed, command: `/${meant}` })
        : wording.say('commandUnknown', { typed }),
    );
  }
  const fields = readFields(rest, COMMANDS[type]!);
  return fields
    ? ok({ type, ...fields } as Command)
    : fail(wording.say('commandUsage', { usage: usageOf(type, wording) }));
}

/** A number is taken from the front of the text, and any other field takes the rest. */
function readFields(text: string, { fields = {} }: CommandSpec): object | undefined {
  const entries = Object.entries(fields);
  const patterns = entries.map(([, type]) => (type === 'integer' ? '(\\d+)' : '(.+)'));
  const values = new RegExp(`^${patterns.join('[\\s:=]+')}`, 's').exec(text)?.slice(1);
  return (
    values &&
    Object.fromEntries(
      entries.map(([name, type], at) => [
        name,
        type === 'integer' ? Number(values[at]) : values[at],
      ]),
    )
  );
}

/** English always works, beside the language's own words. */
export function readYesOrNo(text: string, wording: Wording): boolean | undefined {
  const isAmong = (words: string): boolean =>
    words.split(',').some((word) => folded(word.trim()) === folded(narrowed(text)));
  if (isAmong('y,yes') || isAmong('n,no')) return isAmong('y,yes');
  return isAmong(wording.say('yesWords')) || (isAmong(wording.say('noWords')) ? false : undefined);
}

/** The single keys that answer "Play again?". In a review, R retries. */
export function keysAtEnd({ view, wording, presenter }: Scene): string[] {
  if (view.phase !== 'over') return [];
  const keyOf = (words: PhraseKey): string => wording.say(words).charAt(0).toUpperCase();
  const mayGoOn = view.actions.includes('new');

  return [
    mayGoOn && wording.say('keyAgain', { key: keyOf('yesWords') }),
    view.actions.includes('review') &&
      !presenter.isReviewing?.(view) &&
      wording.say(view.puzzle ? 'keySolution' : 'keyReview'),
    mayGoOn && wording.say('keyLeave', { key: keyOf('noWords') }),
  ].filter((key) => key !== false);
}

/** The presenter's keys, without the commands that cannot be given now. */
export function keysFor({ view, presenter }: Scene): string[] {
  return presenter.keys(view).filter((key) => {
    const command = findCommand(/^\/(\w+)/.exec(key)?.[1] ?? '');
    return !command || commandsFor(view).includes(command);
  });
}
