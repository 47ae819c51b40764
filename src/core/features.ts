// The features that a script can be built without. scripts/build/features.js replaces each use of these flags.

export type Feature = 'readers' | 'platform' | 'codes' | 'learning' | 'teams';

/** True, in a form that Stencil's bundler cannot work out, so that the flags are still there for our build. */
const isOn = (): true => (typeof Symbol !== 'undefined') as true;

/** Fetching and reading lists, and the built-in list. Without them, `phrases` is JSON that the publisher has checked. */
export const HAS_READERS = isOn();
export const HAS_PLATFORM = isOn();
export const HAS_CODES = isOn();
export const HAS_LEARNING = isOn();
export const HAS_TEAMS = isOn();
