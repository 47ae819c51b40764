import { h, type VNode } from '@stencil/core';
import { pagesWith } from '../../class-page/plan';
import { nameOf } from '../../library/activity';
import type { ViewProps } from '../../view';
import { Button } from '../controls';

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
