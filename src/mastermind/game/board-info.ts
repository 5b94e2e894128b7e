import { SHIPPED_LISTS } from '../../config/keys.js';
import { range } from '../../core/lists.js';
import { type Code, repeatedColour } from '../../parts/code.js';
import { hexOfName } from '../../parts/peg/palette.js';
import { namesOfFaces, nounOf } from '../../parts/peg/peg.js';
import type { Rules } from '../../parts/rules.js';
import type { Parts } from '../parts.js';
import type { BoardInfo, ReplyForm } from './view.js';

/** An example from a shorter list would too often be the secret. */
const LONG_LIST = 500;

/** What stays the same from round to round. It asks the parts only for their wording. */
export function describeBoardInfo(parts: Parts): BoardInfo {
  const { config, peg, line, feedback, wording } = parts;
  const { exact, partial, none } = config.feedbackLabels;
  const names = namesOfFaces(peg, wording);
  return {
    pegs: config.pegs,
    guesses: config.guesses,
    feedbackLabels: {
      exact: wording.name(exact),
      partial: wording.name(partial),
      none: wording.name(none),
    },
    noun: peg.noun,
    faces: peg.faces.map((face, index) => ({ ...face, name: names[index]! })),
    markShades: { exact: hexOfName(exact), partial: hexOfName(partial) },
    instructions: instructionsOf(parts),
    example: line.format(exampleGuess(config)),
    marks: feedback.marks && (feedback.replyShape === 'positions' ? 'on pegs' : 'beside'),
  };
}

function instructionsOf({ config, peg, feedback, checker, wording }: Parts): string[] {
  // "4 colours" would read as the size of the palette.
  const noun = peg.noun === 'colour' ? 'peg' : peg.noun;
  const goal = wording.say('ruleGoal', {
    row: wording.say('nounCount', { ...nounOf({ ...peg, noun }, wording), count: config.pegs }),
    count: config.guesses,
  });
  const isForeign =
    SHIPPED_LISTS.includes(String(config.codes.secrets)) &&
    !wording.catalogue.locale.startsWith('en');
  return [
    goal,
    isForeign && wording.say('ruleEnglishWords'),
    checker.explain?.(),
    feedback.explain(),
  ].flatMap((text) => (text ? text.split('\n') : []));
}

/** A row of a long list, or else the palette's first colours in order. */
function exampleGuess({ pegs, colours, listed }: Rules): Code {
  const secrets = listed && listed.secrets.length >= LONG_LIST ? listed.secrets : [];
  const fromList = secrets.find((code) => repeatedColour(code) === undefined) ?? secrets[0];
  return fromList ?? range(pegs).map((place) => place % colours.length);
}

/** For a person who scores by hand. The example is written out, because `score` is only for play. */
export function replyFormOf({ config: { pegs }, feedback }: Parts): ReplyForm {
  const examples = {
    counts: `1,${Math.min(2, pegs - 1)}`,
    positions: 'x.oo'.padEnd(pegs, '.').slice(0, pegs),
  };
  const readsBack = (text: string): boolean => {
    const reply = feedback.read(text);
    return reply.ok && feedback.write(reply.value) === text;
  };
  // A wrapper may keep the shape of the part that it wraps, and yet read replies in its own way.
  const shape = feedback.replyShape;
  if (shape && readsBack(examples[shape])) return { example: examples[shape], shape };
  return { example: readsBack('1') ? '1' : feedback.write(0), shape: 'custom' };
}
