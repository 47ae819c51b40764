import { connectMarkbook } from '../../src/builder/markbook/view';
import { scoreText } from '../../src/builder/markbook/wording';
import { readClassList, tableIn } from '../../src/markbook/intake/class-list';
import { allResults, questionsIn } from '../../src/markbook/people/identify';
import { wordsIn } from '../../src/markbook/reports/words';
import { file, newBrowser } from './builder-tab.js';
import { codeOf } from './result-codes.js';

export const csv = (...rows) => rows.map((row) => row.map((cell) => `"${cell}"`).join()).join('\r\n');

/** Gives a tab what a teacher does and sees in the markbook. */
export function withMarkbook(tab) {
  Object.defineProperties(tab, {
    view: { get: () => connectMarkbook(tab.context) },
    book: { get: () => tab.context.book },
    /** The open activity's. */
    column: {
      get() {
        const { columns, practices } = tab.view.table;
        return [...columns, ...practices].find(({ assignment }) => assignment.id === tab.activity.id);
      },
    },
  });
  return Object.assign(tab, {
    code: (...rest) => codeOf(tab.activity, ...rest),
    bring: (...texts) => tab.send('DROP', { files: [file('', texts.join('\n'))], isResults: true }),
    /** Drops a form's download. */
    form: (...rows) => tab.drop([file('form.csv', csv(...rows))]),
    mark: (type, fields) => tab.send('EDIT_MARKBOOK', { edit: { type, ...fields } }),
    go: (place) => tab.send('SHOW', { display: { screen: 'markbook', place: { view: 'table', ...place } } }),
    async enrol(text, className) {
      await tab.send('REVIEW_CLASS_LISTS', { lists: [readClassList(tableIn(text), className)] });
      return tab.send('ENROL');
    },
    /** Makes, opens and hands out another activity. */
    async week(title, list, options = {}) {
      if (tab.words.length) await tab.send('NEW');
      await tab.paste(list).then(() => tab.title(title));
      for (const [name, value] of Object.entries(options)) await tab.edit('option', { name, value });
      return (await tab.send('HANDED_OUT')).activity;
    },
    person: (name) => [...tab.view.people.values()].find((one) => one.name === name),
    /** Everyone, with their number of results. */
    people: () => [...tab.view.people.values()].map((one) => `${one.name} ${allResults(one).length}`).sort(),
    questions: () =>
      questionsIn(tab.book)
        .map(({ name, candidates }) => `${name}? ${candidates.map((one) => one.name).join('/')}`.trim())
        .sort(),
    /** The open activity's page: each pupil's score, and the first letter of each word's mark. */
    marks() {
      const { column, view } = tab;
      return [...(column?.work ?? [])].map(([{ name }, { counted }]) => {
        const marks = wordsIn(column).map(({ word }) => counted.words?.get(word)?.mark[0] ?? '-');
        return `${name} ${scoreText(view, counted)} ${marks.join('')}`;
      });
    },
    reasons: () => tab.context.intake.problems.map(({ reason }) => tab.context.t(reason)),
  });
}

export async function withRivers(
  options,
  list = 'delta - a mouth\nglacier - slow ice\nestuary - a wide mouth',
) {
  const browser = newBrowser();
  const tab = withMarkbook(await browser.open());
  await tab.week('Rivers', list, options);
  return Object.assign(tab, { browser, openOther: () => browser.open().then(withMarkbook) });
}
