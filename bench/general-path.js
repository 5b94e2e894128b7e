// The classic scoring behind a function that the solver does not know, which forces its general path.
export default ({ base }) => ({ ...base, score: (secret, guess) => base.score(secret, guess) });
