// `.ci/run` sets MASTERMIND_LONG_RUN, which adds what is slow by nature.
export const IS_LONG = Boolean(process.env.MASTERMIND_LONG_RUN);

/** How often to try a property. The seed is fixed, so a short run is the start of the long one. */
export const runs = (short, long) => ({ numRuns: IS_LONG ? long : short });

/** Rows of a table that only the long run takes. */
export const inLongRun = (...rows) => (IS_LONG ? rows : []);
