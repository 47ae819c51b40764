// One pupil's attempts at one activity: where a mark is overruled, or an attempt is moved or deleted.
import { h, type VNode } from '@stencil/core';
import type { Attempt, Outcome, Word } from '../../../markbook/marking/attempts';
import type { Person } from '../../../markbook/people/identify';
import { keyOf } from '../../../markbook/people/names';
import type { Column } from '../../../markbook/reports/table';
import type { MarkbookProps } from '../../markbook/view';
import { scoreText } from '../../markbook/wording';
import { Button } from '../controls';
import { factsIn, Misspellings, othersThan, PersonField, Sign, submitting, WordText } from './parts';

const MAX_ATTEMPTS = 30;
const MAX_WORDS = 300;

type Props = MarkbookProps & { column: Column; person: Person };

function Answer({
  view,
  attempt,
  word,
  outcome,
}: MarkbookProps & { attempt: Attempt; word: Word; outcome: Outcome }): VNode {
  const { t, editBook } = view;
  const { mark, stars, tries, ref, changedBy } = outcome;
  const isRight = changedBy === 'teacher' ? undefined : mark === 'missed' || mark === 'learning';
  const label = t(isRight === undefined ? 'restoreMark' : isRight ? 'markRight' : 'markWrong');
  return (
    <li class="row">
      <Sign view={view} mark={mark} stars={stars} />
      <span>
        <WordText word={word} /> <Misspellings texts={tries.map((text) => [text])} />
        {changedBy && <small>{t(changedBy === 'teacher' ? 'markedByYou' : 'markedByList')}</small>}
      </span>
      {/* A lesson also lists the words of its earlier games. */}
      {attempt.words!.has(word) && (
        <Button
          class="link"
          label={label}
          name={t('aboutFile', { name: label, text: word.text })}
          onPress={() => editBook({ type: 'overrule', result: attempt.result.id, ref, isRight })}
        />
      )}
    </li>
  );
}

function OneAttempt({ view, column, person, attempt }: Props & { attempt: Attempt }): VNode {
  const { t, editBook } = view;
  const { attempts, counted } = column.work.get(person)!;
  const { id, name, restarts } = attempt.result;
  const isCounted = counted.result.id === id;
  const give = ({ person: into, name: fresh }: Record<string, string>): void => {
    if (into || fresh.trim()) editBook({ type: 'give', from: person.id, result: id, into, name: fresh });
  };
  const notes = [
    !!restarts && t('begunAgain', { count: restarts }),
    name && keyOf(name) !== keyOf(person.name) && t('typedAs', { name }),
    attempt.kind === 'oneGame' && t('oneGameHelp'),
    !attempt.words && t('resultsOfUnknownVersion', { count: 1 }),
  ];
  return (
    <details key={id} class="attempt" open={isCounted}>
      <summary>
        <b>
          <bdi>{scoreText(view, attempt)}</bdi>
        </b>
        {' · '}
        <bdi>{view.moment(attempt)}</bdi> {isCounted && attempts.length > 1 && <mark>{t('counted')}</mark>}
      </summary>
      <small>{factsIn(notes)}</small>
      <ul>
        {[...((isCounted ? counted : attempt).words ?? [])]
          .sort(([a], [b]) => a.order - b.order || 0)
          .slice(0, MAX_WORDS)
          .map(([word, outcome]) => (
            <Answer view={view} attempt={attempt} word={word} outcome={outcome} />
          ))}
      </ul>
      <details>
        <summary class="link">{t('notTheirs')}</summary>
        <form class="row settings" onSubmit={submitting(give)}>
          <PersonField label={t('giveTo')} choices={othersThan(view, person)} />
          <label class="field">
            <span>{t('orNewPupil')}</span>
            <input name="name" dir="auto" maxLength={80} autocomplete="off" />
          </label>
          <button>{t('moveResult')}</button>
        </form>
      </details>
      <Button
        class="link danger"
        label={t('deleteAttempt')}
        onPress={() => editBook({ type: 'deleteResults', activity: column.assignment.id, ids: [id] })}
      />
    </details>
  );
}

export function AttemptsDialog(props: Props): VNode {
  const { view, column, person } = props;
  const { t, place, stay } = view;
  const { attempts, counted } = column.work.get(person)!;
  const close = (): void =>
    stay(
      place.view === 'activity'
        ? { person: undefined }
        : place.view === 'pupil'
          ? { activity: undefined }
          : { activity: undefined, person: undefined },
    );
  const shown = attempts.filter(
    ({ result }, at) => at >= attempts.length - MAX_ATTEMPTS || result === counted.result,
  );
  return (
    <dialog key="attempts" class="details" aria-labelledby="details" onClose={close}>
      <header class="row">
        <h2 id="details">
          <bdi>{view.nameOf(person)}</bdi>{' '}
          <small>
            <bdi>{view.titleOf(column)}</bdi>
          </small>
        </h2>
        <Button label={t('close')} onPress={close} />
      </header>
      {shown.map((attempt) => (
        <OneAttempt {...props} attempt={attempt} />
      ))}
    </dialog>
  );
}
