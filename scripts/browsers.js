/** The oldest browsers that the docs promise, by their names in MDN's data. */
export const OLDEST = { chrome: '111', edge: '111', firefox: '125', safari: '16.4', safari_ios: '16.4' };

/** The same, as esbuild names them. */
export const TARGET = [
  'es2022',
  ...Object.entries(OLDEST).map(([browser, version]) => browser.replace('safari_ios', 'ios') + version),
];
