// Prints how much of each language is translated, and any faults. Given languages, it also lists what they lack.
import { coverageOf, localeFaults } from './build/locale-checks.js';
import { AUDIENCES, fileOf, LANGUAGES } from './build/locales.js';

const names = new Intl.DisplayNames('en', { type: 'language' });
const row = (...cells) =>
  console.log(
    cells
      .map((cell) => cell.padEnd(26))
      .join('')
      .trimEnd(),
  );

function shareOf({ total, missing }) {
  const done = total - missing.length;
  return `${String(Math.floor((100 * done) / total)).padStart(3)}%  ${done} of ${total}`;
}

const faults = localeFaults();

row('Language', 'For pupils', 'For teachers');
for (const lang of LANGUAGES)
  row(`${lang}  ${names.of(lang)}`, ...AUDIENCES.map((audience) => shareOf(coverageOf(lang, audience))));

for (const lang of process.argv.slice(2)) {
  if (!LANGUAGES.includes(lang)) {
    faults.push(`locales/ has no translation “${lang}”. It has: ${LANGUAGES.join(', ')}.`);
    continue;
  }
  for (const audience of AUDIENCES)
    console.log(
      `\n${fileOf(lang, audience)} lacks: ${coverageOf(lang, audience).missing.join(', ') || 'nothing'}`,
    );
}

for (const fault of faults) console.error(fault);
if (faults.length) process.exitCode = 1;
