export const DEFAULT_MESSAGES = {
  welcome: 'Welcome to Mastermind!',
  start: "Let's play.",
  secretReady: 'The secret is set. Can you break it?',
  guessPrompt: 'Guess {number} of {guesses} ({left} left):',
  invalidGuess: '{reason}',
  coloursCorrect: 'Colours correct: {count}',
  positionsCorrect: 'In the right position: {count}',
  win: 'You win! Guess {number} broke the code: {secret}.',
  loss: 'No guesses left, so you lose. The secret was {secret}.',
  playAgain: 'Play again (y/n)?',
  invalidAnswer: 'Please answer y or n:',
  statistics: 'Final statistics\nPlayed: {played}\nWon: {won}\nLost: {lost}\nWin rate: {percent}%',
};

export type Messages = Readonly<typeof DEFAULT_MESSAGES>;

export const PLACEHOLDERS: Readonly<Record<keyof Messages, readonly string[]>> = {
  welcome: [],
  start: [],
  secretReady: [],
  guessPrompt: ['number', 'guesses', 'left', 'example'],
  invalidGuess: ['reason', 'example'],
  coloursCorrect: ['count'],
  positionsCorrect: ['count'],
  win: ['number', 'secret'],
  loss: ['number', 'secret'],
  playAgain: [],
  invalidAnswer: [],
  statistics: ['played', 'won', 'lost', 'percent'],
};

const PLACEHOLDER = /\{(\w+)\}/g;

export function placeholdersIn(template: string): string[] {
  return Array.from(template.matchAll(PLACEHOLDER), (match) => match[1]!);
}

export function fill(template: string, values: Readonly<Record<string, string | number>>): string {
  return template.replace(PLACEHOLDER, (whole, name: string) => String(values[name] ?? whole));
}
