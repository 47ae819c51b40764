import { h, type VNode } from '@stencil/core';
import { newId } from '../library/activity';
import { holdsSeveral } from '../class-page/placing';
import { pagesWith } from '../class-page/plan';
import type { View, ViewProps } from '../view';
import { MAX_BYTES, sizeOf } from '../words/review';
import { Button, valueOf } from './controls';
import { WordRow } from './word-row';

/** Only one page is drawn, which is what keeps a list of thousands quick. */
const PAGE = 20;
/** Below this, the size is of no interest. */
const NOTABLE_BYTES = 20_000;

function Size({ view: { t, activity, lang } }: ViewProps): VNode | null {
  const size = sizeOf(activity.rows);
  if (size < NOTABLE_BYTES) return null;
  const megabytes = (size / 1e6).toLocaleString(lang, { maximumFractionDigits: size < 1e5 ? 2 : 1 });
  return (
    <label class="size">
      <meter max={MAX_BYTES} high={MAX_BYTES * 0.9} value={size} />{' '}
      <small>{t('sizeUsed', { megabytes })}</small>
    </label>
  );
}

export function Pager({
  view: { t, show },
  page,
  pages,
}: ViewProps & { page: number; pages: number }): VNode {
  const turnTo = (wanted: number): void => show({ page: Math.max(0, Math.min(wanted || 0, pages - 1)) });
  return (
    <p class="row" hidden={pages < 2}>
      <Button label={t('previous')} isOff={!page} repeats onPress={() => turnTo(page - 1)} />
      <label>
        {`${t('page')} `}
        <input
          type="number"
          min={1}
          max={pages}
          value={page + 1}
          onChange={(event) => turnTo(Math.floor(+valueOf(event)) - 1)}
        />
        {` / ${pages}`}
      </label>
      <Button label={t('next')} isOff={page === pages - 1} repeats onPress={() => turnTo(page + 1)} />
    </p>
  );
}

/** Moves the focus to a cell, adding a row where it is past the last. */
function goToRow({ activity, edit, show }: View, index: number, cell: string): void {
  const isNew = index === activity.rows.length;
  if (isNew) edit({ type: 'addRow', row: newId() });
  show({
    onlyRows: undefined,
    page: Math.floor(index / PAGE),
    focus: { selector: `#${isNew ? 'answer' : cell}-${index}` },
  });
}

function Actions({ view }: ViewProps): VNode {
  const { t, activity, display, edit, show } = view;
  const { rows } = activity;
  const link = (key: string, label: string, onPress: () => void): VNode => (
    <Button key={key} class="link" label={label} onPress={onPress} />
  );
  return (
    <p class="row">
      <Button id="add-row" label={t('addWord')} onPress={() => goToRow(view, rows.length, 'answer')} />
      {rows.length > 0 && (
        <Button
          key="more"
          class="link"
          label={t('moreColumns')}
          isExpanded={display.showsMore}
          onPress={() => show({ showsMore: !display.showsMore })}
        />
      )}
      {rows.some(({ clue }) => clue) && link('swap', t('swapColumns'), () => edit({ type: 'swap' }))}
      {rows.length > 0 && link('clear', t('clearList'), () => edit({ type: 'clear' }))}
    </p>
  );
}

export function WordTable({ view }: ViewProps): VNode {
  const { t, activity, review, display, show, send } = view;
  const { rows } = activity;
  const only = display.onlyRows && new Set(display.onlyRows);
  const shown = [...rows.keys()].filter((index) => !only || only.has(rows[index].id));
  const pages = Math.max(1, Math.ceil(shown.length / PAGE));
  const page = Math.min(display.page, pages - 1);
  const hasCategories = display.showsMore || rows.some(({ category }) => category !== undefined);
  const count = review.notes.size;
  const toggleNotes = (): void =>
    show({ page: 0, onlyRows: only ? undefined : [...review.notes.keys()].map((index) => rows[index].id) });
  return (
    <div>
      <p class="row">
        <b>{t('wordsReady', { count: review.entries.length })}</b>
        {(count > 0 || only) && (
          <Button
            class="link error"
            label={
              only
                ? t('showAllRows')
                : t('showProblemRows', {
                    count,
                  })
            }
            onPress={toggleNotes}
          />
        )}
        {review.categories.length > 1 && !pagesWith(activity, view.activities).length && (
          <Button
            key="page"
            class={holdsSeveral(activity, []) ? 'primary' : undefined}
            label={t('planMake')}
            hint={t('planMakeHelp')}
            onPress={() => send({ type: 'PUT_ON_PAGE', ids: [activity.id] })}
          />
        )}
        {review.categories.length > 1 && (
          <Button
            key="split"
            label={t('splitByCategory')}
            onPress={() => send({ type: 'ORGANISE', command: 'split', ids: [activity.id] })}
          />
        )}
        <Size view={view} />
      </p>
      <table class="words" hidden={!rows.length} aria-label={t('yourWords')}>
        <thead>
          <tr>
            <td />
            <th scope="col">{t('word')}</th>
            <th scope="col">{t('clue')}</th>
            <th scope="col" hidden={!hasCategories}>
              {t('category')}
            </th>
            <th scope="col">{t('mediaColumn')}</th>
          </tr>
        </thead>
        <tbody>
          {shown.slice(page * PAGE, (page + 1) * PAGE).map((index) => (
            <WordRow
              view={view}
              row={rows[index]}
              index={index}
              hasCategories={hasCategories}
              onEnter={(cell) => goToRow(view, index + 1, cell)}
            />
          ))}
        </tbody>
      </table>
      <Pager view={view} page={page} pages={pages} />
      <Actions view={view} />
    </div>
  );
}
