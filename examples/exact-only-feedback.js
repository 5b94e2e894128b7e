// A Feedback for a harder game: a reply only says how many pegs are in the right place.
export default function exactOnlyFeedback({ config }) {
  return {
    score: (secret, guess) => guess.filter((colour, place) => colour === secret[place]).length,
    describe: (reply) => `${reply} in place`,
    write: (reply) => String(reply),
    read: (text) =>
      /^\d+$/.test(text) && Number(text) <= config.pegs
        ? { ok: true, value: Number(text) }
        : { ok: false, error: `A reply is a number from 0 to ${config.pegs}.` },
    explain: () => 'A reply says how many pegs are in the right place, and nothing else.',
  };
}
