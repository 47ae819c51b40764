// The markbook's first page: what needs the teacher's eye, and then the whole table.
import { h, type VNode } from '@stencil/core';
import { playedIn } from '../../../markbook/reports/slots';
import { classIdsOf } from '../../../markbook/reports/table';
import { hardestOf } from '../../../markbook/reports/words';
import type { MarkbookProps } from '../../markbook/view';
import { Button } from '../controls';
import { ClassListBox } from './class-list';
import { ClassTable } from './class-table';
import { HardWords } from './hard-words';
import { Outcome, ResultsBox } from './intake';
import { Names, PupilLink, ScopeChoice } from './parts';
import { Questions } from './questions';

const FEW_WORDS = 5;
/** How many activities before the latest are looked at for missing work. */
const RECENT = 2;
const MAX_SLIPPING = 12;

function Missing({ view }: MarkbookProps): VNode {
  const { t, table, scope, book } = view;
  const [latest, ...earlier] = table.slots;
  if (!scope.classId)
    return (
      <section class="panel unlisted">
        <h3>{t('whoIsMissing')}</h3>
        <small>{t(book.register.classes.length ? 'inNoClassHelp' : 'noClassYet')}</small>
        <ClassListBox view={view} />
      </section>
    );
  return (
    <section class="panel missing">
      <h3>{t('whoIsMissing')}</h3>
      <small>
        <bdi>{latest.title || t('untitled')}</bdi>
      </small>
      <Names view={view} people={[...latest.missing]} />
      <p hidden={latest.missing.size > 0}>
        {t(
          table.rows.some(({ person }) => latest.unsure.has(person) && !playedIn(latest, person).length)
            ? 'placeNamesFirst'
            : 'nobodyMissing',
        )}
      </p>
      {earlier
        .slice(0, RECENT)
        .filter(({ missing }) => missing.size)
        .map(({ id, title, missing }) => (
          <div key={id}>
            <small>
              <bdi>{title || t('untitled')}</bdi>
            </small>
            <Names view={view} people={[...missing]} />
          </div>
        ))}
    </section>
  );
}

function Slipping({ view }: MarkbookProps): VNode {
  const { t, table, percent } = view;
  const slipping = table.rows
    .flatMap(({ person, slip }) => (slip ? { person, before: slip[0], now: slip[1] } : []))
    .sort((a, b) => b.before - b.now - (a.before - a.now));
  const canTell = table.slots.filter(({ kind }) => kind === 'scored').length > 3;
  return (
    <section class="panel slipping">
      <h3>{t('whoIsSlipping')}</h3>
      <small>{t('slippingHelp')}</small>
      <ul>
        {slipping.slice(0, MAX_SLIPPING).map(({ person, before, now }) => (
          <li>
            <PupilLink view={view} person={person} />{' '}
            <span>{t('fromTo', { before: percent(before), now: percent(now) })}</span>
          </li>
        ))}
      </ul>
      <p hidden={slipping.length > 0}>{t(canTell ? 'nobodySlipping' : 'tooEarlyToTell')}</p>
    </section>
  );
}

function Beginning({ view }: MarkbookProps): VNode[] {
  const { t, table, book } = view;
  return [
    <section class="panel">
      <h3>{t('noResults')}</h3>
      <p>{t('noResultsHelp')}</p>
      <p>{t('sharedComputerHelp')}</p>
      <Names view={view} people={table.rows.map(({ person }) => person)} />
    </section>,
    <section class="panel" hidden={book.register.classes.length > 0}>
      <h3>{t('myClass')}</h3>
      <ClassListBox view={view} />
    </section>,
  ];
}

export function Overview({ view }: MarkbookProps): VNode {
  const { t, table, scope, place, book, people, go, stay } = view;
  const hasResults = table.columns.length > 0;
  const isEmpty = !hasResults && !scope.since;
  function printPages(): void {
    go({ view: 'pages' });
    // A page would lack the results that are not placed yet, which she is told first.
    if (!table.hasUnplaced) view.print();
  }
  return (
    <div key="overview" class="overview">
      <header class="row titlebar">
        <h2 tabindex="-1">
          <bdi>
            {classIdsOf(book).length === 1 && scope.classId ? view.classNameOf(scope.classId) : t('markbook')}
          </bdi>
        </h2>
        <ScopeChoice view={view} />
        <div class="row buttons">
          {(people.size > 0 || book.register.classes.length > 0) && (
            <Button key="classes" label={t('classesAndPupils')} onPress={() => go({ view: 'classes' })} />
          )}
          {!isEmpty && (
            <Button
              key="add"
              label={t('addResults')}
              isExpanded={!!place.isAdding}
              onPress={() => stay({ isAdding: !place.isAdding })}
            />
          )}
          {hasResults && <Button key="print" class="primary" label={t('printPages')} onPress={printPages} />}
        </div>
      </header>
      <Outcome view={view} />
      <Questions view={view} />
      <div class={{ panels: isEmpty }}>
        <ResultsBox view={view} isHidden={!isEmpty && !place.isAdding} />
        {isEmpty && <Beginning view={view} />}
      </div>
      <div class="with-side" hidden={isEmpty}>
        <div class="panels">
          {hasResults && [
            <Missing view={view} />,
            <Slipping view={view} />,
            <HardWords view={view} words={hardestOf(table).slice(0, FEW_WORDS)}>
              <Button label={t('planLesson')} onPress={() => go({ view: 'lesson' })} />
            </HardWords>,
          ]}
        </div>
        {!isEmpty && <ClassTable view={view} />}
      </div>
      <p class="privacy">
        <small>{t('resultsCanBeForged')}</small>
      </p>
    </div>
  );
}
