import { h, type VNode } from '@stencil/core';
import { newId } from '../library/draft';
import type { View, ViewProps } from '../view';
import { MAX_BYTES, sizeOf } from '../words/review';
import { Button, valueOf } from './controls';
import { WordRow } from './word-row';

/** Only one page is drawn, which is what keeps a list of thousands quick. */
const PAGE = 20;
/** Below this, the size is of no interest. */
const NOTABLE_BYTES = 20_000;

function Size({ view: { t, draft, lang } }: ViewProps): VNode | null {
  const size = sizeOf(draft.rows);
  if (size < NOTABLE_BYTES) return null;
  const megabytes = (size / 1e6).toLocaleString(lang, { maximumFractionDigits: size < 1e5 ? 2 : 1 });
  return (
    <label class="size">
      <meter max={MAX_BYTES} high={MAX_BYTES * 0.9} value={size} />{' '}
      <small>{t('{megabytes} of 5 MB', { megabytes })}</small>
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
      <Button label={t('Previous')} isOff={!page} repeats onPress={() => turnTo(page - 1)} />
      <label>
        {`${t('Page')} `}
        <input
          type="number"
          min={1}
          max={pages}
          value={page + 1}
          onChange={(event) => turnTo(Math.floor(+valueOf(event)) - 1)}
        />
        {` / ${pages}`}
      </label>
      <Button label={t('Next')} isOff={page === pages - 1} repeats onPress={() => turnTo(page + 1)} />
    </p>
  );
}

/** Moves the focus to a cell, adding a row where it is past the last. */
function goToRow({ draft, edit, show }: View, index: number, cell: string): void {
  const isNew = index === draft.rows.length;
  if (isNew) edit({ type: 'addRow', row: newId() });
  show({
    onlyRows: undefined,
    page: Math.floor(index / PAGE),
    focus: { selector: `#${isNew ? 'answer' : cell}-${index}` },
  });
}

function Actions({ view }: ViewProps): VNode {
  const { t, draft, display, edit, show } = view;
  const { rows } = draft;
  const link = (key: string, label: string, onPress: () => void): VNode => (
    <Button key={key} class="link" label={label} onPress={onPress} />
  );
  return (
    <p class="row">
      <Button id="add-row" label={t('Add a word')} onPress={() => goToRow(view, rows.length, 'answer')} />
      {rows.length > 0 && (
        <Button
          key="more"
          class="link"
          label={t('Categories, other answers and notes')}
          isExpanded={display.showsMore}
          onPress={() => show({ showsMore: !display.showsMore })}
        />
      )}
      {rows.some(({ clue }) => clue) && link('swap', t('Swap words and clues'), () => edit({ type: 'swap' }))}
      {rows.length > 0 && link('clear', t('Clear the list'), () => edit({ type: 'clear' }))}
    </p>
  );
}

export function WordTable({ view }: ViewProps): VNode {
  const { t, draft, review, display, show, send } = view;
  const { rows } = draft;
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
        <b>{t('{count} word ready to play|{count} words ready to play', { count: review.entries.length })}</b>
        {(count > 0 || only) && (
          <Button
            class="link error"
            label={
              only
                ? t('Show all rows')
                : t('Show the {count} row that needs a look|Show the {count} rows that need a look', {
                    count,
                  })
            }
            onPress={toggleNotes}
          />
        )}
        {review.categories.length > 1 && (
          <Button
            key="split"
            label={t('Make an activity of each category')}
            onPress={() => send({ type: 'ORGANISE', command: 'split', ids: [draft.id] })}
          />
        )}
        <Size view={view} />
      </p>
      <table class="words" hidden={!rows.length} aria-label={t('Your words')}>
        <thead>
          <tr>
            <td />
            <th scope="col">{t('Word')}</th>
            <th scope="col">{t('Clue')}</th>
            <th scope="col" hidden={!hasCategories}>
              {t('Category')}
            </th>
            <th scope="col">{t('Picture, voice')}</th>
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
