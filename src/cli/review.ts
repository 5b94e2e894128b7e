import type { Command } from 'commander';
import type { Config } from '../config/config.js';
import { USUAL_SEATS } from '../config/players.js';
import { editionIn } from '../container/game-factory.js';
import { localDate } from '../core/clock.js';
import { orThrow } from '../core/errors.js';
import { type Result, fail } from '../core/result.js';
import { writeSavedCode } from '../mastermind/game/saved-code.js';
import { Parts } from '../mastermind/parts.js';
import { Round } from '../mastermind/round.js';
import { type Code, sameCode } from '../parts/code.js';
import { App } from '../session/app.js';
import { PLAIN_LAUNCH } from '../terminal/launch.js';
import { describeFinished } from '../terminal/presenters.js';
import { Streams } from '../terminal/streams.js';
import { newDialogue } from '../terminal/terminal.js';
import { type OutputFlags, withRuleFlags } from './options.js';
import { configOf, containerFor, printerFor } from './setup.js';
import type { Shell } from './shell.js';

interface ReviewFlags extends OutputFlags {
  readonly secret: string;
}

async function review(shell: Shell, typed: readonly string[], flags: ReviewFlags): Promise<void> {
  const given = { ...configOf(shell, { ...flags, ...USUAL_SEATS, alternate: false }), save: false };
  const { config, wording, newRound } = (await containerFor(shell, given)).get(Parts);
  const atRow = <T>(index: number, result: Result<T>): T =>
    orThrow(
      result.ok ? result : fail(wording.say('badRow', { row: index + 1, reason: result.error })),
    );
  const atSecret = (result: Result<Code>): Code =>
    orThrow(result.ok ? result : fail(wording.say('badSecret', { reason: result.error })));
  const secret = atSecret(newRound().readCode(flags.secret));
  const guesses = typed.map((text, index) => atRow(index, newRound().readCode(text)));

  const container = await containerFor(shell, withWords(config, secret, guesses), flags.plain);
  const round = container.get(Round);
  round.setSecret(atSecret(round.readSecret(secret)));
  guesses.forEach((guess, index) =>
    atRow(index, round.isOver ? fail(wording.say('rowAfterEnd')) : round.guess(guess)),
  );

  const app = container.get(App);
  const played = {
    secret: writeSavedCode(secret, config),
    moves: guesses.map((guess) => writeSavedCode(guess, config)),
  };
  const origin = { kind: 'history', playedOn: localDate(shell.clock()) } as const;
  orThrow(
    await app.start({
      edition: editionIn(container, 'mastermind'),
      opening: { origin, played, isOver: true },
    }),
    Error,
  );

  const streams = container.get(Streams);
  if (streams.plain !== false) return printerFor(shell).print(...(await describeFinished(app)));
  const { dialogue } = newDialogue(app, streams, shell.signals, PLAIN_LAUNCH);
  orThrow(await dialogue.run(app.act({ type: 'review' }), []), Error);
}

/** The other game may know words that our lists lack. */
function withWords(config: Config, secret: Code, guesses: readonly Code[]): Config {
  const { listed } = config;
  if (!listed) return config;
  const secrets = [...listed.secrets.filter((code) => !sameCode(code, secret)), secret];
  return {
    ...config,
    listed: { ...listed, secrets, guesses: listed.guesses && [...listed.guesses, ...guesses] },
  };
}

export function addReview(program: Command, shell: Shell): void {
  withRuleFlags(program.command('review'))
    .description('review a round that was played elsewhere')
    .argument('<guesses...>', 'the guesses, in order')
    .requiredOption('--secret <code>', 'what the secret was')
    .option('--plain', 'lines of text in place of the board')
    .action((typed: string[], flags: ReviewFlags) => review(shell, typed, flags));
}
