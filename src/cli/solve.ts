import type { Command } from 'commander';
import { inject, injectable } from 'inversify';
import { Language } from '../config/language.js';
import { orThrow } from '../core/errors.js';
import { OutsideAdviser } from '../mastermind/solver/outside-adviser.js';
import { RulesSolver } from '../mastermind/solver/solver.js';
import { SolveSession } from '../terminal/solve-session.js';
import { Streams } from '../terminal/streams.js';
import type { CommandResolver } from './command-resolver.js';
import { type OutputFlags, withOutputFlags, withRuleFlags, withStrategyFlag } from './options.js';
import { Printer } from './printer.js';
import { isTerminal } from './shell.js';

@injectable()
export class SolveCommand {
  constructor(
    @inject(RulesSolver) private readonly solver: RulesSolver,
    @inject(OutsideAdviser) private readonly adviser: OutsideAdviser,
    @inject(SolveSession) private readonly session: SolveSession,
    @inject(Language) private readonly language: Language,
    @inject(Streams) private readonly streams: Streams,
    @inject(Printer) private readonly printer: Printer,
  ) {}

  async run(typed: readonly string[], flags: OutputFlags): Promise<void> {
    const { solver, session, language, streams, printer } = this;
    if (
      typed.length === 0 &&
      !flags.json &&
      isTerminal(streams.input) &&
      isTerminal(streams.output)
    )
      return void orThrow(await session.converse(), Error);
    const rows = orThrow(await solver.readRows(paired(typed)));
    // JSON is the same in every language.
    if (flags.json) language.choose('en');
    const { solution, lines } = orThrow(await this.adviser.advise(rows), Error);
    if (flags.json) printer.printJson(solution);
    else printer.print(...lines);
  }
}

export function addSolve(program: Command, resolver: CommandResolver): void {
  withOutputFlags(withStrategyFlag(withRuleFlags(program.command('solve'))))
    .description('help with a game that is played elsewhere')
    .argument('[rows...]', 'the rows so far, each as GUESS=REPLY: RRGG=1,0')
    .action(async (typed: string[], flags: OutputFlags) => {
      const command = await resolver.resolve(SolveCommand, resolver.configOf(flags), flags);
      await command.run(typed, flags);
    });
}

/** `solve crane ..gy.` gives a guess and its reply as two arguments. */
function paired(typed: readonly string[]): readonly string[] {
  const isHalf = (text?: string): boolean => text !== undefined && !/[=＝:\s]/.test(text);
  const rows: string[] = [];
  for (let at = 0; at < typed.length; at++)
    rows.push(
      isHalf(typed[at]) && isHalf(typed[at + 1]) ? `${typed[at]}=${typed[++at]}` : typed[at]!,
    );
  return rows;
}
