// An ErrorChecker: the standard rules, and no two equal pegs side by side.
export default function noNeighboursChecker({ peg, base }) {
  function checkNeighbours(code) {
    const twin = code.find((colour, place) => colour === code[place + 1]);
    return twin === undefined ? undefined : `${peg.faces[twin].name} may not stand next to itself.`;
  }
  return {
    checkSecret: (code) => base.checkSecret(code) ?? checkNeighbours(code),
    checkGuess: (code, history) => base.checkGuess(code, history) ?? checkNeighbours(code),
    explain: () => `${base.explain()}\nNo ${peg.noun} may stand next to itself.`,
  };
}
