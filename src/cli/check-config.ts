import type { Config } from '../config/config.js';
import { GAME_NAMES } from '../config/games.js';
import { SLOTS, type Slot } from '../config/slots.js';
import { toSlotSetting } from '../config/write.js';
import { inline } from '../config/yaml/inline.js';
import { editionIn } from '../container/game-factory.js';
import { SetupError } from '../core/errors.js';
import { fail } from '../core/result.js';
import { quoted } from '../core/text.js';
import { WordList } from '../hangman/word-list.js';
import { Parts } from '../mastermind/parts.js';
import type { Code } from '../parts/code.js';
import { hexOfName } from '../parts/peg/palette.js';
import { withoutBlank } from '../parts/rules.js';
import { refusalOf } from '../session/editions.js';
import { GameSession } from '../session/game-session.js';
import { describeLabel } from '../session/rules/describe-label.js';
import { Store } from '../store/store.js';
import { containerFor, printerFor } from './setup.js';
import type { Shell } from './shell.js';
import { sampleSecrets, tryParts } from './try-parts.js';

const NAME_WIDTH = 17;

/** Tries the parts, deals a round of each game, and shows what the config makes. */
export async function checkConfig(shell: Shell, loaded: Config): Promise<void> {
  const printer = printerFor(shell);
  const container = await containerFor(shell, loaded);
  const parts = container.get(Parts);
  const { config, peg, wording } = parts;
  printer.printError(...(config.warnings ?? []));
  const isShaded = peg.faces.some(({ hex }) => hex);
  for (const { name, hex, image } of isShaded ? withoutBlank(config) : []) {
    if (!hex && !image && !hexOfName(name))
      printer.printError(
        `${quoted(name)} is not a colour that the game knows. To choose its shade: { name: ${inline(name)}, hex: "#rrggbb" }`,
      );
  }

  const secrets = sampleSecrets(parts);
  tryParts(parts, secrets);
  const editions = GAME_NAMES.map((game) => editionIn(container, game));
  for (const edition of editions) {
    const refusal = refusalOf(edition);
    const round = refusal
      ? fail(refusal)
      : await edition.start({ origin: { kind: 'new' }, seats: edition.players });
    if (!round.ok) throw new SetupError(`${config.source}: ${round.error}`);
    edition.wrap(new GameSession(edition, container.get(Store), shell.clock)).view();
    printer.printError(...edition.warnings);
  }

  printer.print(
    `Rules: ${describeLabel(editions[0]!.label(), editions[0]!.game, wording)}`,
    ...SLOTS.map((slot) => describeSlot(slot, config)),
    ...sampleReply(parts, secrets),
    ...(config.readings ?? []),
    ...(config.listed?.readings ?? []),
    ...[container.get(WordList).reading ?? []].flat(),
    `${config.source} is valid.`,
  );
}

function describeSlot(slot: Slot, { implementations }: Config): string {
  const setting = toSlotSetting(implementations[slot]);
  return `  ${`${slot}:`.padEnd(NAME_WIDTH)}${typeof setting === 'string' ? setting : inline(setting)}`;
}

/** The guess is the one whose reply has the most kinds of mark. */
function sampleReply({ line, feedback }: Parts, [secret, ...guesses]: readonly Code[]): string[] {
  if (!secret) return [];
  const kindsOfMark = (guess: Code): number =>
    new Set(feedback.marks?.(feedback.score(secret, guess)).filter((mark) => mark !== 'none')).size;
  const [guess = secret] = guesses.toSorted((a, b) => kindsOfMark(b) - kindsOfMark(a));
  return [
    `If the secret is ${line.format(secret)}, the guess ${line.format(guess)} gets:`,
    feedback.describe(feedback.score(secret, guess)).replace(/^/gm, '  '),
  ];
}
