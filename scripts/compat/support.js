import { createRequire } from 'node:module';
import { OLDEST } from '../browsers.js';

export const data = createRequire(import.meta.url)('@mdn/browser-compat-data');

/** The feature at a path of MDN's data, if there is one. */
export function featureAt(...path) {
  const node = path.reduce((node, key) => (node && Object.hasOwn(node, key) ? node[key] : undefined), data);
  return node?.__compat && { path, support: node.__compat.support };
}

/** The names of the features below a path. */
export const namesAt = (...path) =>
  Object.keys(path.reduce((node, key) => node?.[key], data) ?? {}).filter((key) => key !== '__compat');

const isReached = (version, oldest) =>
  /\d/.test(version) && version.replace('≤', '').localeCompare(oldest, 'en', { numeric: true }) <= 0;

/** Whether a browser has a feature under one of these spellings, from its oldest version on. */
function has({ path, support }, browser, spellings) {
  const name = path.at(-1);
  const ranges = [support[browser] ?? []]
    .flat()
    .filter(({ flags, version_added }) => !flags && /\d/.test(version_added))
    .filter(({ prefix = '', alternative_name }) => spellings.includes(alternative_name ?? prefix + name));
  // MDN ends a range where a partial implementation becomes whole, so the next may carry on from it.
  const lastsFrom = (version) =>
    ranges.some(
      ({ version_added, version_removed }) =>
        isReached(version_added, version) &&
        (!version_removed || (!isReached(version_removed, version) && lastsFrom(version_removed))),
    );
  return lastsFrom(OLDEST[browser]);
}

/** Says which of the oldest browsers lack a feature. It gives nothing where all have it. */
export function complaintAbout(feature, spellings = feature?.path.slice(-1)) {
  const lacking = feature ? Object.keys(OLDEST).filter((browser) => !has(feature, browser, spellings)) : [];
  const names = lacking.map((browser) => `${data.browsers[browser].name} ${OLDEST[browser]}`);
  return names.length ? `${feature.path.join('.')} is not in ${names.join(', ')}.` : undefined;
}
