import { h, type VNode } from '@stencil/core';
import { groupChoices } from '../../../class-page/page';
import { MAX_TITLE_LENGTH } from '../../../publish/activity';
import { plannedParts } from '../../class-page/parts';
import { listsOn } from '../../class-page/plan';
import { pageVersion } from '../../class-page/published';
import { DayField, Select, Step, TextField } from '../controls';
import { DestinationStep } from '../destination-step';
import { Languages } from '../selection';
import { AddDialog } from './add-dialog';
import { Dates } from './dates';
import { ItemDialog } from './item-dialog';
import type { PageProps } from './props';
import { ReadingNotes } from './notes';
import { Timetable } from './timetable';

function Preview({ view, page }: PageProps): VNode {
  const { t, send, activities, pagePreview: { html, error } = {} } = view;
  const { group, today } = view.viewpointOf(page);
  const groups = groupChoices(plannedParts(page, activities).map(({ onPage }) => onPage));
  return (
    <section class="preview">
      <h2>
        {t('tryIt')} <small>{t('noScoreRecorded')}</small>
      </h2>
      <div class="fields">
        {groups.some(Boolean) && (
          <Select
            label={t('planPreviewGroup')}
            value={group}
            choices={groups.map((name) => [name, name || t('noGroup' as never)])}
            onChange={(chosen) => send({ type: 'PREVIEW_AS', viewpoint: { group: chosen } })}
          />
        )}
        <DayField
          label={t('planPreviewDay')}
          value={today}
          onChange={(day) => send({ type: 'PREVIEW_AS', viewpoint: { today: day || undefined } })}
        />
      </div>
      {/* A frame that is given a new page would add a step to the browser's Back. */}
      <div>{html && <iframe key={html} id="page-preview" title={t('preview')} srcdoc={html} />}</div>
      <p class="note" hidden={!error}>
        {error && t(error)}
      </p>
    </section>
  );
}

export function PageEditor({ view, page }: PageProps): VNode {
  const { t, activities, planDialog, edit } = view;
  const { givenVersion } = page.plan;
  const lists = listsOn(page, activities);
  return (
    <div key="planner" class="editor planner">
      <div class="steps">
        <Step title={t('planDatesStep')}>
          <TextField
            id="title"
            label={t('title')}
            value={page.title}
            maxLength={MAX_TITLE_LENGTH}
            onInput={(value) => edit({ type: 'field', name: 'title', value })}
          />
          <Dates view={view} page={page} />
          <div class="fields">{lists.length > 0 && <Languages view={view} activities={lists} />}</div>
        </Step>
        <Step title={t('planWeeksStep')}>
          <div key="reading">
            <ReadingNotes view={view} page={page} />
          </div>
          <Timetable view={view} page={page} />
        </Step>
      </div>
      <Preview view={view} page={page} />
      <div class="steps">
        <Step title={t('destinationStep')}>
          <p class="note changed" hidden={!givenVersion || givenVersion === pageVersion(page, activities)}>
            {t('planChangedSince')}
          </p>
          <DestinationStep view={view} />
        </Step>
      </div>
      {planDialog &&
        ('item' in planDialog ? (
          <ItemDialog view={view} page={page} id={planDialog.item} />
        ) : (
          <AddDialog view={view} page={page} search={planDialog.search} />
        ))}
    </div>
  );
}
