import type { Command } from 'commander';
import { inject, injectable } from 'inversify';
import { Language } from '../config/language.js';
import { USUAL_SEATS } from '../config/players.js';
import { orThrow } from '../core/errors.js';
import { PuzzleMaker } from '../mastermind/puzzles/puzzle-maker.js';
import { Feedback } from '../parts/feedback/feedback.js';
import { Line } from '../parts/line/line.js';
import { LEVELS, type Level } from '../store/recorder.js';
import type { CommandResolver } from './command-resolver.js';
import { type OutputFlags, oneOf, withOutputFlags, withRuleFlags } from './options.js';
import { PlayCommand } from './play.js';
import { Printer } from './printer.js';

@injectable()
export class PuzzleJsonCommand {
  constructor(
    @inject(PuzzleMaker) private readonly maker: PuzzleMaker,
    @inject(Line) private readonly line: Line,
    @inject(Feedback) private readonly feedback: Feedback,
    @inject(Language) private readonly language: Language,
    @inject(Printer) private readonly printer: Printer,
  ) {}

  async run(level: Level): Promise<void> {
    const { maker, line, feedback, language, printer } = this;
    // JSON is the same in every language.
    language.choose('en');
    const { rows, secret } = orThrow(await maker.make(level), Error);
    printer.printJson({
      rows: rows.map(({ guess, reply }) => ({
        guess: line.format(guess),
        reply: feedback.write(reply),
      })),
      secret: line.format(secret),
    });
  }
}

export function addPuzzle(program: Command, resolver: CommandResolver): void {
  withOutputFlags(withRuleFlags(program.command('puzzle')))
    .description('deduce the one secret that fits some rows')
    .option('--level <level>', LEVELS.join(', '), oneOf(LEVELS), 'normal')
    .option('--seed <text>', 'the same puzzles on every machine')
    .option('--no-save', 'keep no tally')
    .action(async (flags: OutputFlags & { level: Level }) => {
      if (flags.json) {
        const command = await resolver.resolve(PuzzleJsonCommand, resolver.configOf(flags));
        return command.run(flags.level);
      }
      const config = resolver.configOf({ ...flags, ...USUAL_SEATS, alternate: false });
      const command = await resolver.resolve(PlayCommand, config, flags);
      await command.run('mastermind', { puzzle: flags.level });
    });
}
