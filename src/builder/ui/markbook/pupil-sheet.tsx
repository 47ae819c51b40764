// A child's page, as it is printed. Each list is cut to what one sheet holds.
import { h, type VNode } from '@stencil/core';
import { progressOf, type Progress, timeOf, type Standing } from '../../../markbook/reports/progress';
import type { Row } from '../../../markbook/reports/table';
import type { MarkbookProps } from '../../markbook/view';
import { scoreText } from '../../markbook/wording';
import { Chart } from './chart';
import { factsIn, Misspellings, Sign, WordText } from './parts';

const MAX_RESULTS = 16;
const MAX_MISSED = 20;
const MAX_TRIES = 3;
/** The characters of known words that fit, where the other lists are full, and for each line that those leave. */
const [KNOWN_ROOM, LINE_ROOM] = [330, 90];

type SheetProps = MarkbookProps & {
  row: Row;
  /** It is on screen for the teacher, with nothing cut, and each result opens. */
  isWhole?: boolean;
};

const More = ({ view, number }: MarkbookProps & { number: number }): VNode => (
  <small class="rest" hidden={number < 1}>
    {view.t('andOthers', { number })}
  </small>
);

function Results({ view, row, isWhole, entries }: SheetProps & Pick<Progress, 'entries'>): VNode {
  const { t, stay } = view;
  const shown = isWhole ? entries : entries.slice(0, MAX_RESULTS);
  return (
    <section>
      <ol class="columns">
        {shown.map(({ column, work, title: text }) => {
          const title = <bdi>{text || t('untitled')}</bdi>;
          const open = (): void => stay({ activity: column.assignment.id, person: row.person.id });
          return (
            <li>
              <small>{view.day(timeOf({ column, work }))}</small>
              {isWhole && work ? (
                <button type="button" class="link cut" onClick={open}>
                  {title}
                </button>
              ) : (
                <span class="cut">{title}</span>
              )}
              {/* An attempt that does not count may be where a word below was missed. */}
              {work?.counted.kind === 'scored' && work.attempts.length > 1 && (
                <small>{t('resultCount', { count: work.attempts.length })}</small>
              )}
              {!!work?.counted.result.restarts && (
                <small>{t('begunAgain', { count: work.counted.result.restarts })}</small>
              )}
              {work ? <b>{scoreText(view, work.counted)}</b> : <small>{t('notHandedIn')}</small>}
            </li>
          );
        })}
      </ol>
      <More view={view} number={entries.length - shown.length} />
    </section>
  );
}

/** A character of an East Asian script is as wide as two. */
function fitting(words: Standing[], room: number): Standing[] {
  const widthOf = ({ word }: Standing): number =>
    `${word.label}${word.isReversed ? word.text : ''}`.replace(/[\u2e80-\uffef\p{Lu}]/gu, '..').length + 3;
  const end = words.findIndex((word) => (room -= widthOf(word)) < 0);
  return end < 0 ? words : words.slice(0, end);
}

export function PupilSheet(props: SheetProps): VNode {
  const { view, row, isWhole } = props;
  const { t, table } = view;
  const { person, average } = row;
  const { entries, known, missed } = progressOf(table, person);
  const done = entries.filter(({ work }) => work);
  const times = done.flatMap(({ work }) => work!.attempts.flatMap(({ result }) => result.time ?? []));
  const dates = times.length
    ? [...new Set([Math.min(...times), Math.max(...times)].map(view.date))].join(' – ')
    : '';
  const spare = Math.max(0, MAX_RESULTS - entries.length) + Math.max(0, MAX_MISSED - missed.length);
  const shownMissed = isWhole ? missed : missed.slice(0, MAX_MISSED);
  const shownKnown = isWhole ? known : fitting(known, KNOWN_ROOM + (spare >> 1) * LINE_ROOM);
  const figure = (value: string, label: string): VNode => (
    <p>
      <b>{value}</b> <small>{label}</small>
    </p>
  );
  return (
    <article key={person.id} class={{ report: true, whole: !!isWhole }}>
      <header>
        <h3 class="cut">
          <bdi>{view.nameOf(person)}</bdi>
        </h3>
        <small class="cut">{factsIn([person.classId && view.classNameOf(person.classId), dates])}</small>
      </header>
      <div class="key-figures">
        {average !== undefined && figure(view.percent(average), t('averageHeading'))}
        {figure(t('someOfAll', { number: done.length, total: entries.length }), t('activitiesDone'))}
        {figure(known.length.toLocaleString(view.lang), t('wordsKnown'))}
      </div>
      <h4>{t('resultsOverTime')}</h4>
      <p hidden={done.length > 0}>{t('noResults')}</p>
      <Chart view={view} entries={entries} />
      <Results {...props} entries={entries} />
      <section class="still-missed" hidden={!done.length}>
        <h4>
          {t('wordsStillMissed')}{' '}
          <small hidden={!missed.some(({ tries }) => tries.length)}>{t('ownSpellings')}</small>
        </h4>
        <p hidden={missed.length > 0}>{t('noHardWords')}</p>
        <ul class="columns">
          {shownMissed.map(({ word, mark, tries }) => (
            <li>
              <span class="cut">
                <b>
                  <WordText word={word} />
                </b>{' '}
                {mark === 'helped' && [<Sign view={view} mark={mark} />, ' ']}
                <Misspellings texts={tries.slice(0, MAX_TRIES).map((text) => [text])} />
              </span>
            </li>
          ))}
        </ul>
        <More view={view} number={missed.length - shownMissed.length} />{' '}
        <small hidden={!shownMissed.some(({ mark }) => mark === 'helped')}>{`△ ${t('rightWithHelp')}`}</small>
      </section>
      <section class="known" hidden={!known.length}>
        <h4>{t('wordsKnown')}</h4>
        <p>
          {shownKnown.map(({ word }, at) => [at ? ' · ' : '', <WordText word={word} />])}{' '}
          <More view={view} number={known.length - shownKnown.length} />
        </p>
      </section>
    </article>
  );
}
