import { h, type VNode } from '@stencil/core';
import { listId } from '../../core/hash';
import { activityId } from '../../results/format';
import { handInLink } from '../../results/hand-in';
import { writeCode } from '../../results/write';
import { plannedParts } from '../class-page/parts';
import { isPage } from '../class-page/plan';
import type { Activity } from '../library/activity';
import { answersOf } from '../library/handouts';
import { addressFrom } from '../markbook/form-link';
import type { ViewProps } from '../view';
import { TextField } from './controls';

const SAMPLE_WORDS = 20;

/** A true code of this activity, so that the teacher can try the whole way back to Results. */
function sampleCode(activity: Activity, player: string): string {
  const answers = answersOf(activity);
  return writeCode({
    activity: activityId(activity.storageKey, activity.game),
    list: listId(answers),
    seconds: Math.floor(Date.now() / 60_000) * 60,
    percent: 100,
    salt: 0,
    player,
    items: answers
      .slice(0, SAMPLE_WORDS)
      .map((_, index) => ({ index, solved: true, hinted: false, misses: 0, tries: [] })),
  });
}

export function HandIn({ view: { t, activity, activities, edit } }: ViewProps): VNode {
  const sample = (isPage(activity) && plannedParts(activity, activities)[0]) || activity;
  const { address, error } = addressFrom(activity.form);
  const player = t('testPupil');
  return (
    <details class="hand-in">
      <summary class="link">
        {address ? t('handsInAt', { name: new URL(address).host }) : t('formHeading')}
      </summary>
      <ol>
        <li>{t('formStepMake')}</li>
        <li>{t('formStepPrefill')}</li>
        <li>{t('formStepExtras')}</li>
        <li>{t('formStepPaste')}</li>
      </ol>
      <TextField
        label={t('formLink')}
        value={activity.form}
        placeholder="https://…"
        error={error && t(error)}
        onInput={(link) => edit({ type: 'form', link })}
      />
      {address && (
        <p class="row">
          <a
            class="button"
            target="_blank"
            rel="noreferrer"
            href={handInLink(address, { code: sampleCode(sample, player), player, percent: 100 })}
          >
            {t('tryForm')}
          </a>
          <small>{t('tryFormHelp')}</small>
        </p>
      )}
    </details>
  );
}
