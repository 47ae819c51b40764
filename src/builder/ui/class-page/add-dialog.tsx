// Offers the library's other activities to the page.
import { h, type VNode } from '@stencil/core';
import { isPage, listsOn } from '../../class-page/plan';
import { liveActivities } from '../../library/activity';
import { findActivities } from '../../library/search';
import { purposeOf } from '../../output/purposes';
import { Button, TextField } from '../controls';
import { fullNameOf } from '../names';
import type { PageProps } from './props';

const MAX_OFFERED = 50;

export function AddDialog({ view, page, search }: PageProps & { search: string }): VNode {
  const { t, lang, activities, send } = view;
  const own = new Set(listsOn(page, activities));
  const others = liveActivities(activities).filter((one) => !isPage(one) && !own.has(one));
  const found = findActivities(others, search, lang).flatMap(([, members]) => members);
  const close = (): void => send({ type: 'PLAN_DIALOG' });
  return (
    <dialog key="add" class="plan-dialog" aria-labelledby="adding" onClose={close}>
      <h2 id="adding">{t('planAdd')}</h2>
      <div hidden={!others.length}>
        <TextField
          label={t('searchLibrary')}
          value={search}
          hasOwnUndo
          onInput={(text) => send({ type: 'PLAN_DIALOG', dialog: { search: text } })}
        />
      </div>
      <div>
        {found.slice(0, MAX_OFFERED).map((activity) => (
          <button
            key={activity.id}
            type="button"
            class="planned"
            onClick={() => (send({ type: 'PUT_ON_PAGE', ids: [activity.id], pageId: page.id }), close())}
          >
            <bdi>{fullNameOf(view, activity)}</bdi>
            <small>{t(purposeOf(activity).name)}</small>
          </button>
        ))}
      </div>
      <p hidden={found.length > 0}>{others.length ? t('noMatches') : t('planNothingToAdd')}</p>
      <Button
        class="link"
        label={t('cancel')}
        onPress={({ target }) => (target as Element).closest('dialog')!.close()}
      />
    </dialog>
  );
}
