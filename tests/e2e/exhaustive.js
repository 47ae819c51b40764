/** `.ci/run` sets this, to run the slow forms of the tests that have two. */
export const IS_EXHAUSTIVE = process.env.EXHAUSTIVE === '1';
