import { loadConfig } from '../config/load.js';
import { SetupError, orThrow } from '../core/errors.js';
import { GameFactory } from '../session/choice.js';
import { Records, describeFinished } from '../session/records/records.js';
import { Replays } from '../session/records/replays.js';
import { NewPresenter } from '../terminal/presenter.js';
import { LanguageSwitch } from '../wording/language-switch.js';
import { Wording } from '../wording/wording.js';
import { compose } from './compose.js';
import { type PlayFlags, requestOf } from './options.js';
import { print, printJson } from './print.js';

type Flags = PlayFlags & { json?: boolean };

export async function history(number: number | undefined, flags: Flags): Promise<void> {
  const container = await compose(loadConfig(requestOf(flags)));
  const wording = container.get(Wording);
  const all = container.get(Records).finished();
  const round = number === undefined ? undefined : all[number - 1];
  if (number !== undefined && !round)
    throw new SetupError(wording.say('noSuchRound', { number, count: all.length }));

  if (flags.json) {
    // JSON is the same in every language.
    container.get(LanguageSwitch).choose('en');
    const replays = container.get(Replays);
    const listed: object[] = [];
    for (const each of round ? [round] : all) {
      const { game, rules, at, won, guesses } = each;
      const transcript = await replays.transcript(each);
      listed.push({ game, rules, at, won, guesses, ...(transcript.ok && transcript.value) });
    }
    return printJson(listed);
  }
  if (!round) {
    const lines = all.map(
      (each, index) =>
        `${String(index + 1).padStart(String(all.length).length)}  ${describeFinished(each, wording)}`,
    );
    return print(lines.join('\n') || wording.say('noRoundsYet'));
  }

  print(describeFinished(round, wording));
  if (!round.settings) return print(wording.say('roundHasNoBoard'));
  const {
    game,
    first,
    wording: own,
  } = orThrow(await container.get(GameFactory).create(round.game, { past: round.id }), Error);
  orThrow(await game.act(first), Error);
  const presenter = container.get(NewPresenter)(round.game, own);
  print(...presenter.recap(game.view()), ...presenter.tell('revealed', game.view(), false));
  if ((await game.act({ type: 'review' })).ok)
    print('', ...presenter.tell('reviewed', game.view(), false));
}
