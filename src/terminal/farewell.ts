import { percentage } from '../core/text.js';
import { describeMatchResult } from '../session/standing.js';
import type { GameName } from '../store/recorder.js';
import type { Scene } from './presenter.js';

export function resumeCommand(game: GameName): string {
  return game === 'mastermind' ? 'mastermind --resume' : `mastermind ${game} --resume`;
}

/** What stays in the terminal after a session. A board shows no statistics of no rounds. */
export function sayFarewell({ view, wording }: Scene, hasBoard: boolean): string[] {
  const { saved, game, match, standing, tally, ownTally = tally } = view;
  const { played, won, lost } = ownTally;
  const percent = wording.number(Number(percentage(won, played)), 2);
  const statistics = [
    '',
    ...(match
      ? [
          wording.say('matchScore', { standing }) +
            (saved ? '' : ` ${describeMatchResult(match, wording)}`),
        ]
      : []),
    wording.say('statistics', {
      played: String(played),
      won: String(won),
      lost: String(lost),
      percent,
    }),
    ...(view.ownTally ? [] : [wording.say('wonMeansFound'), ...(match ? [] : [standing])]),
  ];
  return [
    ...(saved
      ? [wording.say(view.ending ? 'matchSaved' : 'roundSaved', { command: resumeCommand(game) })]
      : []),
    ...(hasBoard && played === 0 ? [] : statistics),
  ];
}
