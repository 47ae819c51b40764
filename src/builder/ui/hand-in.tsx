import { h, type VNode } from '@stencil/core';
import { activityId, listId } from '../../results/format';
import { handInLink } from '../../results/hand-in';
import { writeCode } from '../../results/write';
import type { Draft } from '../library/draft';
import { answersOf } from '../library/handouts';
import { addressFrom } from '../results/form-link';
import type { ViewProps } from '../view';
import { TextField } from './controls';

const SAMPLE_WORDS = 20;

/** A true code of this activity, so that the teacher can try the whole way back to Results. */
function sampleCode(draft: Draft, player: string): string {
  const answers = answersOf(draft);
  return writeCode({
    activity: activityId(draft.storageKey, draft.game),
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

export function HandIn({ view: { t, draft, edit } }: ViewProps): VNode {
  const { address, error } = addressFrom(draft.form);
  const player = t('Test pupil');
  return (
    <details class="hand-in">
      <summary class="link">
        {address
          ? t('Pupils hand in at {name}', { name: new URL(address).host })
          : t('Collect the results with a form')}
      </summary>
      <ol>
        <li>
          {t(
            'In Google Forms or Microsoft Forms, make a form with one question for a short text, such as “Result code”. One form serves all your games.',
          )}
        </li>
        <li>
          {t(
            'In the form’s ⋮ or … menu, choose “Pre-fill form” or “Get pre-filled URL”. Type the word “code” as the answer, and copy the link.',
          )}
        </li>
        <li>
          {t(
            'If you like, add questions for the name and the score, and answer them with “name” and “percent”.',
          )}
        </li>
        <li>
          {t(
            'Paste the link here, before you hand the game out. Later, download the form’s responses, and drop them on this page.',
          )}
        </li>
      </ol>
      <TextField
        label={t('The form’s pre-filled link')}
        value={draft.form}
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
            href={handInLink(address, { code: sampleCode(draft, player), player, percent: 100 })}
          >
            {t('Try the form')}
          </a>
          <small>
            {t(
              'It should open with a code filled in. Pupils get the same from “Hand in”, and then submit the form.',
            )}
          </small>
        </p>
      )}
    </details>
  );
}
