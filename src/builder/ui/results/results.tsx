import { h, type VNode } from '@stencil/core';
import { nameOf } from '../../library/activity';
import { summaryOf } from '../../results/summary';
import type { ViewProps } from '../../view';
import { Button, Select } from '../controls';
import { Class } from './class';
import { Hardest } from './hardest';
import { Intake } from './intake';
import { Pupil } from './pupil';
import { percentIn, type SummaryProps } from './shared';
import { Table } from './table';
import { idsIn } from '../../storage/records';

function Overview({ view, summary }: SummaryProps): VNode {
  const { t, activity, editResults, show, send } = view;
  const { pupils, attempts, average, unresolved } = summary;
  // The page must be drawn whole before the browser's dialog stops it.
  function print(): void {
    show({ isPrinting: true });
    setTimeout(() => window.print());
  }
  return (
    <section class="panel overview">
      <h2 dir="auto">{t(nameOf(activity))}</h2>
      <p class="totals">
        <b>{t('pupilCount', { count: pupils.length })}</b>
        <b>{t('average', { percent: percentIn(view, average) })}</b>
        <b>{t('resultCount', { count: attempts })}</b>
      </p>
      <div class="row">
        <Select
          label={t('countedAttempt')}
          value={view.pupils.counting}
          choices={[
            ['first', t('firstAttempt')],
            ['best', t('bestAttempt')],
            ['latest', t('latestAttempt')],
          ]}
          onChange={(value) => editResults({ type: 'counting', value })}
        />
        <Button label={t('print')} onPress={print} />
        <Button label={t('exportSpreadsheet')} onPress={() => send({ type: 'EXPORT_RESULTS' })} />
      </div>
      <p class="note" hidden={!unresolved}>
        {t('resultsOfUnknownVersion', { count: unresolved })}
      </p>
    </section>
  );
}

export function Results({ view }: ViewProps): VNode {
  const { t, activity, lang, pupils, editResults } = view;
  const summary = summaryOf(activity, pupils, lang);
  const props = { view, summary };
  const hasAny = summary.pupils.length > 0;
  return (
    <div key="results" class="results">
      <Intake view={view} />
      {hasAny ? (
        <div class="reports">
          <Overview {...props} />
          <Hardest {...props} />
        </div>
      ) : (
        <section class="panel reports">
          <h2>{t('noResults')}</h2>
          <p>{t('noResultsHelp')}</p>
          <p>{t('sharedComputerHelp')}</p>
        </section>
      )}
      <Class {...props} />
      <div>{hasAny && <Table {...props} />}</div>
      <p class="row privacy">
        <small>{t('resultsCanBeForged')}</small>
        {(pupils.results.length > 0 ||
          pupils.classList ||
          idsIn(pupils.aliases, pupils.practice).length > 0) && (
          <Button label={t('deleteResults')} onPress={() => editResults({ type: 'removeResults' })} />
        )}
      </p>
      <div>
        <Pupil {...props} />
      </div>
    </div>
  );
}
