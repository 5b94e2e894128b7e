// A RandomGenerator that favours the first colours: the lowest of several `rolls`.
export default function loadedDiceGenerator({ options: { rolls = 2 }, base }) {
  return {
    nextInt: (bound) => Math.min(...Array.from({ length: rolls }, () => base.nextInt(bound))),
  };
}
