import { h, type VNode } from '@stencil/core';
import { MAX_TITLE_LENGTH } from '../../publish/activity';
import { hasList } from '../output/activity';
import type { ViewProps } from '../view';
import { Step, TextField } from './controls';
import { DestinationStep } from './destination-step';
import { OptionsStep } from './options-step';
import { WordsStep } from './words-step';

export function Editor({ view }: ViewProps): VNode {
  const { t, draft, review, edit } = view;
  const isSample = hasList(draft) && !review.entries.length;
  return (
    <div key="editor" class="editor">
      <div class="steps">
        <Step title={t('Add your words')}>
          <TextField
            id="title"
            label={t('Title')}
            value={draft.title}
            placeholder={t('Rivers, week 3')}
            maxLength={MAX_TITLE_LENGTH}
            onInput={(value) => edit({ type: 'field', name: 'title', value })}
          />
          {hasList(draft) ? (
            <WordsStep view={view} />
          ) : (
            <p>{t('This game needs no words. Any that you added are kept.')}</p>
          )}
        </Step>
        <Step title={t('What is it for?')}>
          <OptionsStep view={view} />
        </Step>
      </div>
      <section class="preview">
        <h2>
          {t('Try it')}{' '}
          <small>{`${isSample ? t('Sample words, until you add yours.') : ''} ${t('No score is recorded.')}`}</small>
        </h2>
        <div id="preview" />
      </section>
      <div class="steps">
        <Step title={t('Where is it going?')}>
          <DestinationStep view={view} />
        </Step>
      </div>
    </div>
  );
}
