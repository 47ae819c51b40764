import { h, type VNode } from '@stencil/core';
import { MAX_TITLE_LENGTH } from '../../publish/activity';
import { hasList } from '../output/published';
import type { ViewProps } from '../view';
import { OnPages, ToPages } from './class-page/on-pages';
import { Step, TextField } from './controls';
import { DestinationStep } from './destination-step';
import { OptionsStep } from './options-step';
import { WordsStep } from './words-step';

export function Editor({ view }: ViewProps): VNode {
  const { t, activity, review, edit } = view;
  const isSample = hasList(activity) && !review.entries.length;
  return (
    <div key="editor" class="editor">
      <div class="steps">
        <OnPages view={view} />
        <Step title={t('wordsStep')}>
          <TextField
            id="title"
            label={t('title')}
            value={activity.title}
            placeholder={t('titleExample')}
            maxLength={MAX_TITLE_LENGTH}
            onInput={(value) => edit({ type: 'field', name: 'title', value })}
          />
          {hasList(activity) ? <WordsStep view={view} /> : <p>{t('needsNoWords')}</p>}
        </Step>
        <Step title={t('purposeStep')}>
          <OptionsStep view={view} />
        </Step>
      </div>
      <section class="preview">
        <h2>
          {t('tryIt')} <small>{`${isSample ? t('sampleWords') : ''} ${t('noScoreRecorded')}`}</small>
        </h2>
        <div id="preview" />
      </section>
      <div class="steps">
        <Step title={t('destinationStep')}>
          <ToPages view={view} />
          <DestinationStep view={view} />
        </Step>
      </div>
    </div>
  );
}
