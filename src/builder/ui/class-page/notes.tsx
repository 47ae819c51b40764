// What a teacher should know before she hands a class page out.
import { h, type VNode } from '@stencil/core';
import { cached, indexBy, memoized, unique } from '../../../core/collections';
import { plannedParts, type Part } from '../../class-page/parts';
import type { Page } from '../../class-page/plan';
import type { Advice } from '../../../core/listing';
import type { Activities } from '../../library/activity';
import { adviceFor } from '../../output/advice';
import { destinationOf } from '../../output/destinations';
import { Button } from '../controls';
import { moreNotes } from '../more-notes';
import type { PageProps } from './props';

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

export function PageNotes({ view: { t, activities, send, edit }, page }: PageProps): VNode {
  const { output } = destinationOf(page);
  return (
    <div key="notes">
      <p class="note" hidden={output !== 'zip' && output !== 'embed'}>
        {output === 'zip' ? t('planGrade') : t('planInSites')}
      </p>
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
