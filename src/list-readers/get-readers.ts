import type * as readers from './for-games';

export type Readers = typeof readers;

/**
 * Rejects with an error whose message is the address that failed. In the package, the user's bundler puts the readers
 * in a file of their own. Classic scripts use get-readers-script.ts.
 */
export const getReaders = (): Promise<Readers> =>
  import('./for-games').catch(() => Promise.reject(new Error('list-readers.js')));
