import { h, type VNode } from '@stencil/core';
import { livePages, pagesWith } from '../../class-page/plan';
import { nameOf } from '../../library/activity';
import { obstacleOf } from '../../output/published';
import type { ViewProps } from '../../view';
import { Button } from '../controls';

const MAX_OFFERED = 3;

/** Above a list, the way back to each class page that plays it. */
export const OnPages = ({ view: { t, activity, activities, send } }: ViewProps): VNode => (
  <div>
    {pagesWith(activity, activities).map((page) => (
      <p key={page.id} class="note on-page">
        {`${t('planIsOn', { name: nameOf(page) })} `}
        <Button label={t('planBack')} onPress={() => send({ type: 'OPEN', id: page.id })} />
      </p>
    ))}
  </div>
);

/** An activity that is ready may go on a class page, in place of going out by itself. */
export function ToPages({ view: { t, activity, activities, send } }: ViewProps): VNode {
  const isFree =
    activity.id in activities && !obstacleOf(activity) && !pagesWith(activity, activities).length;
  const pages = isFree ? livePages(activities).slice(-MAX_OFFERED) : [];
  return (
    <p class="row" hidden={!pages.length}>
      {pages.map((page) => (
        <Button
          key={page.id}
          label={t('planAddTo', { name: nameOf(page) })}
          onPress={() => send({ type: 'PUT_ON_PAGE', ids: [activity.id], pageId: page.id })}
        />
      ))}
    </p>
  );
}
