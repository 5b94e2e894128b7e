import { percentage } from '../core/text.js';
import type { Launch } from './launch.js';
import type { Scene } from './presenter.js';

/** What stays in the terminal after a session. */
export function sayFarewell({ view, wording }: Scene, launch: Launch): string[] {
  const { saved, game, match, standing, tally, playerTally = tally } = view;
  const { played, won, lost } = playerTally;
  const { phrases } = wording.catalogue;
  const percent = wording.number(Number(percentage(won, played)), 2);
  const statistics = [
    '',
    ...(match ? [saved ? wording.say('matchScore', { standing }) : view.matchResult!] : []),
    // Between two people a win rate would be nobody's.
    ...(match && !view.playerTally
      ? []
      : [
          wording.say('statistics', {
            played: String(played),
            won: String(won),
            lost: String(lost),
            percent,
          }),
        ]),
    ...(view.playerTally || match ? [] : [wording.say('wonMeansFound'), standing]),
  ];
  return [
    ...(saved
      ? [
          wording.say(view.ending ? 'matchSaved' : 'roundSaved', {
            command: launch.resumeCommand(game),
          }),
        ]
      : []),
    // The beginner preset follows a fixed dialogue, which always ends so.
    ...(played > 0 || phrases.statistics === phrases.beginnerStatistics ? statistics : []),
  ];
}
