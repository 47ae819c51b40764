import { buildHtml } from '../../dist/esm/publish.js';
import { daysLater, sampleTerm } from '../../scripts/sample-term.js';
import { atMost, medians, report } from './figures.js';
import { watched } from './laptop.js';

/** A visit on the last day of the last week: her name and group are stored. */
async function returning(weeks) {
  const term = sampleTerm({ weeks });
  const start = daysLater(1 - 7 * weeks, new Date().toJSON().slice(0, 10));
  const shift = (Date.parse(start) - Date.parse(term.activities[0].opens)) / 86_400_000;
  const activities = term.activities.map((one) => ({ ...one, opens: daysLater(shift, one.opens) }));
  const progress = {
    version: 1,
    group: 'Red',
    time: 0,
    levels: {},
    missed: {},
    scores: [],
    results: [],
    sentLessons: {},
    news: {},
  };
  const stored = {
    'classroom-games:player:"term"': JSON.stringify({ version: 1, value: 'Sam' }),
    'classroom-games:class:"term":"sam"': JSON.stringify(progress),
  };
  const html = watched(await buildHtml({ ...term, activities, storageKey: 'term' }), 'class-page');
  return html.replace('<script>', `<script>Object.assign(localStorage, ${JSON.stringify(stored)});`);
}

export async function classPage(laptop) {
  console.log('A class page, from navigation to its painted menu, median of 11');
  const one = watched(await buildHtml(sampleTerm({ weeks: 1 }).activities[0]), 'fill-blanks');
  const [term, tenfold] = [await returning(12), await returning(120)];
  for (const [name, html] of Object.entries({ one, term, tenfold })) laptop.serve(name, html);
  const timesOf = (pages, options) =>
    medians(pages, 11, (html) => laptop.visit(html, (page) => page.evaluate('playable'), options));
  const figure = (name, time, ratio) =>
    `${time.toFixed(0)} ms, ${laptop.kilobytes(name).toFixed(1)} kB${ratio ? `, ${ratio.toFixed(2)} ×` : ''}`;

  const [game, menu] = await timesOf([one, term]);
  report('One of its lessons alone', figure('one', game));
  report('36 lists', figure('term', menu, menu / game), atMost(menu / game, 1, ' ×'));
  const [few, many] = await timesOf([term, tenfold], { hasFastNetwork: true });
  report('36 lists, the download aside', figure('term', few));
  report('360 lists, the same', figure('tenfold', many, many / few), atMost(many / few, 1.3, ' ×'));
}
