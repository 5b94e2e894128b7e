import { type Result, fail, ok } from '../core/result.js';
import { findName, nearestName, quoted } from '../core/text.js';
import type { Action } from '../game/game.js';

/** The commands that the terminal answers itself. */
export type Request = Action | { readonly type: 'help' | 'rules' | 'board' };

const HELP: Readonly<Record<string, readonly [usage: string, effect: string]>> = {
  help: ['/help', 'List the commands'],
  rules: ['/rules', 'Show the rules again'],
  board: ['/board', 'List the moves so far'],
  hint: ['/hint', 'Suggest a move, and say why (the round counts as assisted)'],
  undo: ['/undo', 'Take a row back (the round counts as assisted)'],
  review: ['/review', 'After a round: see how good each guess was'],
  fix: ['/fix ROW REPLY', 'When you score: correct an earlier reply'],
  secret: ['/secret CODE', 'When you score: give your secret, to have your replies checked'],
  custom: ['/custom', 'Set the word of the next round yourself'],
  new: ['/new', 'Start a new round (a loss, once you have guessed)'],
  giveup: ['/giveup', 'End this round (a loss, once you have guessed)'],
  quit: ['/quit', 'Leave the game; an unfinished round is no loss'],
};
const ALIASES: ReadonlyMap<string, string> = new Map([
  ['exit', 'quit'],
  ['q', 'quit'],
  ['?', 'help'],
]);

export function listCommands(names: readonly string[]): string[] {
  return Object.entries(HELP).flatMap(([name, [usage, effect]]) =>
    names.includes(name) ? [usage.padEnd(16) + effect] : [],
  );
}

/** The command that a word stands for, with or without its slash. */
export function findCommand(word: string, names: readonly string[]): string | undefined {
  return findName(ALIASES.get(word.toLowerCase()) ?? word, names);
}

/** `undefined` if the line is no command. A row may start with a slash, where one is a peg. */
export function parseCommand(line: string, names: readonly string[]): Result<Request> | undefined {
  const [, word, input = ''] = /^\/([a-z]+|\?$)\s*(.*)/is.exec(line) ?? [];
  if (!word) return undefined;
  const type = findCommand(word + input, names) ?? findCommand(word, names);
  if (!type) {
    const meant = nearestName(word, names);
    return fail(
      `Unknown command ${quoted(`/${word}`)}. ${meant ? `Did you mean /${meant}?` : 'Type /help for the list.'}`,
    );
  }
  if (type === 'secret')
    return input ? ok({ type, input }) : fail('Type /secret and then your code.');
  if (type !== 'fix') return ok({ type } as Request);
  const [, row, reply] = /^(\d+)[\s:=]+(.+)/.exec(input) ?? [];
  return reply
    ? ok({ type, row: Number(row), input: reply })
    : fail("Type /fix, the row's number and the right reply.");
}
