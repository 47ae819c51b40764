// What a teacher should know before she hands a class page out.
import { h, type VNode } from '@stencil/core';
import { cached, indexBy, memoized, unique } from '../../../core/collections';
import { plannedParts, type Part } from '../../class-page/parts';
import { holidayBefore, weeksAfterMissingHolidays } from '../../class-page/placing';
import { listsOn, type Page } from '../../class-page/plan';
import { fileReports } from '../../words/file-reports';
import type { Advice } from '../../../core/listing';
import type { Activities } from '../../library/activity';
import { adviceFor } from '../../output/advice';
import { destinationOf } from '../../output/destinations';
import { Button } from '../controls';
import { moreNotes } from '../more-notes';
import { ProblemList } from '../problem-list';
import { plan, type PageProps } from './props';

const known = new WeakMap<Part, Advice[]>();

/** Each kind of advice once, with the first part that it is for, and all the lists that it is for. */
const adviceOn = memoized(
  (page: Page, activities: Activities): (Advice & { title: string; ids: string[] })[] => {
    const all = plannedParts(page, activities).flatMap((part) =>
      cached(known, part, () => adviceFor(part)).map((advice) => ({ advice, part })),
    );
    return [...indexBy(all, ({ advice }) => [advice.text.key]).values()].map((some) => ({
      ...some[0].advice,
      title: some[0].part.title,
      ids: unique(some.map(({ part }) => part.onPage.listId)),
    }));
  },
);

/** What each list's own screen says of its file. A page may have been made without that screen. */
export function ReadingNotes({ view: { t, activities, send }, page }: PageProps): VNode[] {
  return fileReports(listsOn(page, activities)).map(
    ({ listId, name = t('pastedWords'), doubts, warnings, others }) => (
      <div key={listId} class="note">
        {doubts.length + warnings.length > 0 && (
          <div>
            <b>{t('planCheckWords', { name })}</b>{' '}
            {doubts.map((taken) => `${t('planReadAs', { taken: t(taken) })} `)}
            <Button label={t('planOpenList')} onPress={() => send({ type: 'OPEN', id: listId })} />
            <ProblemList t={t} problems={warnings} />
          </div>
        )}
        {others.length > 0 && (
          <details open={others.length <= 3}>
            <summary>{t('planFileNotes', { name, number: others.length })}</summary>
            <ProblemList t={t} problems={others} />
          </details>
        )}
      </div>
    ),
  );
}

export function PageNotes({ view, page }: PageProps): VNode {
  const { t, activities, send, edit } = view;
  const { output } = destinationOf(page);
  return (
    <div key="notes">
      <p class="note" hidden={output !== 'zip' && output !== 'embed'}>
        {output === 'zip' ? t('planGrade') : t('planInSites')}
      </p>
      {weeksAfterMissingHolidays(page, activities).map((week) => (
        <p key={`holiday ${week}`} class="note">
          {`${t('planFileHoliday', { number: week })} `}
          <Button
            label={t('planAddHoliday')}
            onPress={() => plan(view, { type: 'holiday', holiday: holidayBefore(week, page) })}
          />
        </p>
      ))}
      {adviceOn(page, activities).map(({ text, fixes = [], title, ids }) => (
        <p key={text.key} class="note">
          <Button class="link" label={title} onPress={() => send({ type: 'OPEN', id: ids[0] })} />
          {`: ${t(text)} `}
          {moreNotes(t, ids.length - 1)}{' '}
          {fixes.map(([label, fix]) => (
            <Button label={t(label)} onPress={() => edit({ type: 'fix', fix }, ids)} />
          ))}
        </p>
      ))}
    </div>
  );
}
