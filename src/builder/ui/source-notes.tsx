// How a source was read, and the ways to correct that.
import { h, type VNode } from '@stencil/core';
import { isWarning } from '../../list-readers/refusal';
import type { Choices, Source } from '../library/activity';
import type { Translate } from '../translate';
import type { ViewProps } from '../view';
import { hasHiddenParts, openOffers } from '../words/read-source';
import { hasShown, NOTHING_SHOWN } from '../words/showing';
import { Button } from './controls';
import { ROLES, SourceGrids } from './source-grid';
import { ProblemList } from './problem-list';

export interface NotesProps {
  t: Translate;
  source: Source;
  notes: NonNullable<Source['notes']>;
  reread: (choices: Choices) => void;
}

/** The other likely readings, each one press away. */
function Offers({ t, source, reread, areDoubts }: NotesProps & { areDoubts: boolean }): VNode[] {
  const offers = openOffers(source).filter(({ isDoubt = true }) => isDoubt === areDoubts);
  return [...new Set(offers.map(({ taken }) => t(taken)))].map((taken) => (
    <p class={areDoubts ? 'note' : 'assumed'}>
      {`${t(areDoubts ? 'readAs' : 'assumed', { taken })} `}
      {offers
        .filter((offer) => t(offer.taken) === taken)
        .map(({ other, prefer }) => (
          <Button
            class={areDoubts ? '' : 'link'}
            label={t(other).replace(/^./, (first) => first.toUpperCase())}
            onPress={() => reread({ prefer, columns: undefined, shown: undefined })}
          />
        ))}
    </p>
  ));
}

const HiddenParts = ({ t, source: { choices }, reread }: NotesProps): VNode => (
  <p class="note">
    {choices.hidden ? t('hiddenPartsRead') : t('hiddenPartsSkipped')}{' '}
    <Button
      label={choices.hidden ? t('skipHiddenParts') : t('readHiddenParts')}
      onPress={() => reread({ hidden: !choices.hidden })}
    />
  </p>
);

const opened = new WeakSet<HTMLElement>();

/** It stays as the teacher then leaves it. */
function openOnce(details: HTMLElement): void {
  if (!opened.has(details)) details.setAttribute('open', '');
  opened.add(details);
}

/** Doubts and assumptions are always in sight. The grid is folded away, unless the reader is unsure of a file. */
export function SourceNotes({ view: { t, edit }, source }: ViewProps & { source: Source }): VNode | null {
  const { notes, id, name } = source;
  if (!notes) return null;
  const props = {
    t,
    source,
    notes,
    reread: (choices: Choices) => edit({ type: 'reread', source: id, choices }),
  };
  const { columns, encoding } = notes.assumed;
  const roles = columns.flatMap((column) => (column === '-' ? [] : t(ROLES[column] ?? column)));
  const isAll = !!source.choices.showsAllRows;
  const isUnsure = openOffers(source).some(({ isDoubt }) => isDoubt) || notes.problems.some(isWarning);
  return (
    <div key={id} class="reading">
      <ProblemList t={t} problems={notes.problems.filter(isWarning)} isNote />
      <details ref={(details) => details && isUnsure && name && openOnce(details)}>
        <summary>
          <b dir="auto">{name ?? t('pastedWords')}</b> <small>{`${roles.join(' · ')} `}</small>
          <span class="link">{t('change')}</span>
        </summary>
        {notes.grids && <SourceGrids {...props} grids={notes.grids} />}
        <p class="row">
          {!notes.grids && (
            <Button key="rows" class="link" label={t('showSourceRows')} onPress={() => props.reread({})} />
          )}
          {(isAll || notes.grids?.some(({ rows }) => rows.some(({ at }, place) => at > place))) && (
            <Button
              key="all"
              class="link"
              label={t(isAll ? 'showFewerRows' : 'showMoreRows')}
              onPress={() => props.reread({ showsAllRows: !isAll })}
            />
          )}
          {hasShown(source.choices) && (
            <Button
              key="again"
              class="link"
              label={t('guessAgain')}
              onPress={() => props.reread(NOTHING_SHOWN)}
            />
          )}
          <Button
            key="remove"
            class="link"
            label={t('removeWords')}
            onPress={() => edit({ type: 'removeSource', source: id })}
          />
        </p>
      </details>
      <div>
        {notes.refusal && <p class="note warning">{t(notes.refusal)}</p>}
        {source.isTaught && <p class="assumed">{t('readAsShown')}</p>}
        <Offers {...props} areDoubts />
        <Offers {...props} areDoubts={false} />
        {hasHiddenParts(source) && <HiddenParts {...props} />}
        {encoding && !encoding.startsWith('utf') && <p class="note">{t('readAsEncoding', { encoding })}</p>}
      </div>
      <ProblemList t={t} problems={notes.problems.filter((one) => !isWarning(one))} isNote />
    </div>
  );
}
