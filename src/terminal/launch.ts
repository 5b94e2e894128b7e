import type { GameName } from '../config/games.js';

/** How the program was started, for the advice that the terminal gives. */
export interface Launch {
  /** The command that continues a saved round of this game, with the options that were given. */
  resumeCommand(game: GameName): string;
  /** The player's own config file, where a preset is played in its place. */
  readonly configFile?: string;
}

/** For a program that only uses this package. */
export const PLAIN_LAUNCH: Launch = {
  resumeCommand: (game) => `${commandFor('mastermind', game)} --resume`,
};

/** Mastermind is the default command, and so needs no word of its own. */
export function commandFor(program: string, game: GameName): string {
  return game === 'mastermind' ? program : `${program} ${game}`;
}
