// What the menu offers. It holds no rules: the settings come from the same form as the page's.
import { isDeepStrictEqual } from 'node:util';
import { GAME_NAMES, type GameName, LEVEL_NAMES } from '../config/games.js';
import { reasonOf } from '../core/errors.js';
import { fail } from '../core/result.js';
import { narrowed } from '../core/text.js';
import { DONE } from '../session/actions.js';
import type { App } from '../session/app.js';
import { gameOfChallenge } from '../session/challenges.js';
import {
  type Choice,
  type Field,
  type SettingsForm,
  dailyChoice,
  earlierDates,
  presetChoice,
  puzzleChoice,
} from '../session/choice.js';
import { warningOnEnding } from '../session/leaving.js';
import type { PastEntry } from '../session/records/records.js';
import type { OptionValue } from '../session/rules/rule.js';
import type { PhraseKey } from '../wording/keys.js';
import type { Chosen, Menu, MenuEntry, MenuList } from './menu.js';

const ROLES: readonly (readonly [PhraseKey, Choice])[] = [
  ['roleYouBreak', { maker: 'computer', breaker: 'human', alternate: false }],
  ['roleYouMake', { maker: 'human', breaker: 'computer', alternate: false }],
  ['roleAdversary', { maker: 'adversary', breaker: 'human', alternate: false }],
  ['roleTwoPeople', { maker: 'human', breaker: 'human', alternate: false }],
  ['roleMatch', { maker: 'computer', breaker: 'human', alternate: true }],
  ['roleMatchOfTwo', { maker: 'human', breaker: 'human', alternate: true }],
  ['roleWatch', { maker: 'computer', breaker: 'computer', alternate: false }],
];

export function mainMenu(menu: Menu): MenuList {
  const { app, controller } = menu;
  const { wording, choice } = app;
  const { name } = app.edition.game;
  const { actions } = controller.scene.view;
  const form = app.forms.form(name);
  // The first entries are always there, so that their numbers stay the same.
  const entries: MenuEntry[] = [
    [wording.say('menuBack'), () => DONE],
    menu.action('new', 'menuNewRound'),
    [wording.say('menuDaily', { streak: dailyStreak(app) }), () => menu.start(dailyChoice(choice))],
    waitingRounds(menu),
    menu.submenu(wording.say('menuPresets'), presets(menu, form)),
    menu.submenu(wording.say('fieldRoles'), roles(menu)),
    menu.submenu(wording.say('buttonSettings'), settings(menu, form)),
    ...GAME_NAMES.filter((game) => game !== name).map((game): MenuEntry => [
      wording.say(game),
      () => menu.start(app.choiceFor(game), game),
    ]),
    [wording.say('statisticsTitle'), () => menu.showStatistics()],
    menu.submenu(wording.say('menuTraining'), training(menu, form)),
    menu.submenu(wording.say('fieldLanguage'), languages(menu, form)),
    [wording.say('buttonQuit'), () => controller.act({ type: 'quit' })],
    ...(actions.includes('back') ? [menu.action('back', 'helpBack')] : []),
    ...(actions.includes('endMatch') ? [endMatch(menu)] : []),
  ];
  const file = controller.launch.configFile ?? app.editions.config.source;
  const footer = wording.say('menuConfig', { file });
  return { title: wording.say('menuTitle'), entries, footer };
}

/** A log that cannot be read must not keep the menu shut. */
function dailyStreak({ records, edition }: App): number {
  try {
    const { byRules } = records.statistics()[edition.game.name];
    return byRules.find(({ rules }) => rules === edition.label())?.dailyStreak ?? 0;
  } catch {
    return 0;
  }
}

function waitingRounds(menu: Menu): MenuEntry {
  const { app, screen } = menu;
  const { wording } = app;
  const rounds = GAME_NAMES.flatMap((game) =>
    app.saved.describe(game).map(({ id, description, mayBeDiscarded }) => ({
      id,
      game,
      mayBeDiscarded,
      label: game === app.edition.game.name ? description : `${wording.say(game)} · ${description}`,
    })),
  );
  const discard = (game: GameName, id: string): Chosen => {
    const discarded = app.saved.discard(game, id);
    if (discarded.ok) screen.say(wording.say('roundDiscarded'));
    return discarded;
  };
  const discardable = rounds
    .filter(({ mayBeDiscarded }) => mayBeDiscarded)
    .map(({ game, id, label }): MenuEntry => [
      label,
      () => menu.ifSure('roundWillBeDiscarded', 'buttonDiscard', () => discard(game, id)),
    ]);
  const entries = [
    ...rounds.map(({ game, id, label }): MenuEntry => [
      label,
      () => menu.leaveFor(() => app.resume(game, id, (warning) => screen.say(warning))),
    ]),
    ...(discardable.length > 0 ? [menu.submenu(wording.say('menuDiscard'), discardable)] : []),
  ];
  const count = rounds.length;
  return [
    `${wording.say('menuWaiting', { count })} …`,
    () =>
      count > 0
        ? menu.offer({ title: wording.say('roundsWaiting', { count }), entries })
        : fail(wording.say('nothingToResume')),
  ];
}

function presets(menu: Menu, form: SettingsForm): MenuEntry[] {
  const { choice } = menu.app;
  return form.presets.map(({ name, label, summary }) => [
    `${label}: ${summary}`,
    () => menu.start(presetChoice(choice, name, form.fields)),
    name === choice.preset,
  ]);
}

function roles(menu: Menu): MenuEntry[] {
  const { choice, edition, wording } = menu.app;
  const { maker, breaker, alternate } = edition.config.players;
  return ROLES.map(([label, chosen]) => [
    wording.say(label),
    () => menu.start({ ...choice, ...chosen, daily: false }),
    isDeepStrictEqual(chosen, { maker, breaker, alternate }),
  ]);
}

function settings(menu: Menu, form: SettingsForm): MenuEntry[] {
  const { choice } = menu.app;
  const { options, unused } =
    form.presets.find(({ name }) => name === choice.preset) ?? form.presets[0]!;
  // Roles has an entry of its own.
  return form.fields
    .filter(({ key }) => !(key in ROLES[0]![1]) && !unused.includes(key))
    .map((field) => {
      const value = choice[field.key] ?? options[field.key];
      const shown = field.choices?.find((each) => each.value === value)?.label ?? String(value);
      return [`${field.label}: ${shown}`, () => changeSetting(menu, field, value)];
    });
}

async function changeSetting(
  menu: Menu,
  { key, label, choices, minimum, maximum }: Field,
  current?: OptionValue,
): Promise<Chosen> {
  const startWith = (value: OptionValue): Promise<Chosen> =>
    menu.start({ ...menu.app.choice, [key]: value, daily: false });
  if (choices)
    return menu.offer({
      title: label,
      entries: choices.map((each) => [
        each.label,
        () => startWith(each.value),
        each.value === current,
      ]),
    });
  for (;;) {
    const answer = narrowed(await menu.ask(`${label} (${minimum}–${maximum}):`));
    if (answer === '' || answer.startsWith('/')) return undefined;
    const count = Number(answer);
    if (Number.isInteger(count) && count >= minimum! && count <= maximum!) return startWith(count);
  }
}

function training(menu: Menu, { levels }: SettingsForm): MenuEntry[] {
  const { wording, choice, clock } = menu.app;
  return [
    ...levels.map((level): MenuEntry => [
      wording.say('puzzleOf', { level: wording.say(LEVEL_NAMES[level]) }),
      () => menu.start(puzzleChoice(choice, level)),
    ]),
    [`${wording.say('menuHistory')} …`, () => offerHistory(menu)],
    menu.submenu(
      wording.say('menuEarlierDailies'),
      earlierDates(clock()).map((date) => [
        date,
        () => menu.start({ ...dailyChoice(choice), date }),
      ]),
    ),
    menu.action('share', 'buttonShare'),
    [wording.say('menuChallenge'), () => askForChallenge(menu)],
  ];
}

async function offerHistory(menu: Menu): Promise<Chosen> {
  const { app, controller } = menu;
  const open = async ({ id, game }: PastEntry): Promise<Chosen> => {
    const opened = await menu.start({ past: id }, game);
    return opened?.ok && controller.scene.view.actions.includes('review')
      ? controller.act({ type: 'review' })
      : opened;
  };
  try {
    const entries = (await app.records.latest()).map((past): MenuEntry => [
      past.description,
      () => open(past),
    ]);
    if (entries.length === 0) return fail(app.wording.say('noRoundsYet'));
    return await menu.offer({ title: app.wording.say('menuHistory'), entries });
  } catch (error) {
    return fail(reasonOf(error));
  }
}

async function askForChallenge(menu: Menu): Promise<Chosen> {
  const challenge = await menu.ask(`${menu.app.wording.say('fieldCode')}:`);
  if (challenge === '') return undefined;
  const game = gameOfChallenge(challenge, menu.app.editions);
  return game.ok ? menu.start({ challenge }, game.value) : game;
}

function languages({ app, controller }: Menu, { language }: SettingsForm): MenuEntry[] {
  const translate = (value: string): Promise<Chosen> => {
    app.language.choose(value);
    return controller.followLanguage();
  };
  return language.choices.map(({ value, label }) => [
    label,
    () => translate(value),
    value === language.chosen,
  ]);
}

/** The farewell names the winner. */
function endMatch(menu: Menu): MenuEntry {
  const end = async (): Promise<Chosen> => {
    await menu.controller.act({ type: 'endMatch' });
    return menu.controller.act({ type: 'quit' });
  };
  return [
    menu.app.wording.say('buttonEndMatch'),
    () =>
      menu.ifSure(warningOnEnding(menu.controller.scene.view, 'endMatch'), 'buttonEndMatch', end),
  ];
}
