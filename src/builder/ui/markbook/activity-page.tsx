// One activity: its hardest words, and a table of pupils by words.
import { h, type VNode } from '@stencil/core';
import { pupilIn, type Counting } from '../../../markbook/book';
import type { Work } from '../../../markbook/marking/counting';
import type { Person } from '../../../markbook/people/identify';
import type { Column } from '../../../markbook/reports/table';
import { hardest, wordsIn, type WordFacts } from '../../../markbook/reports/words';
import { listIdOf } from '../../markbook/lists';
import type { MarkbookProps } from '../../markbook/view';
import { scoreText, signOf } from '../../markbook/wording';
import { Button, Select, type Choice } from '../controls';
import { Grid } from './grid';
import { HardWords } from './hard-words';
import { factsIn, countingChoices, Heading, MARK_NAMES, markText, Names, Sign, WordText } from './parts';

const FEW = 6;
const MANY = 200;
const MAX_CORRECTIONS = 10;

type ColumnProps = MarkbookProps & { column: Column };

function Notes({ view: { t, editBook }, column: { work, marker, assignment } }: ColumnProps): VNode {
  const attempts = [...work.values()].flatMap((one) => one.attempts);
  const unresolved = attempts.filter(({ words }) => !words).length;
  return (
    <div>
      {[...marker.corrections].slice(0, MAX_CORRECTIONS).map(([label, { from, to }]) => (
        <p key={label} class="note correction">
          {`${t('wordCorrected', { from, to })} `}
          <Button
            class="link"
            label={t('notACorrection')}
            onPress={() => editBook({ type: 'correct', activity: assignment.id, label, to: '' })}
          />
        </p>
      ))}
      <p class="note" hidden={!attempts.some(({ kind }) => kind === 'oneGame')}>
        {t('oneGameHelp')}
      </p>
      <p class="note" hidden={!unresolved}>
        {t('resultsOfUnknownVersion', { count: unresolved })}
      </p>
    </div>
  );
}

function Summary({ view, column }: ColumnProps): VNode {
  const { t, book, scope, editBook } = view;
  const { assignment, work, missing, average, audience, kind } = column;
  const groups = view.table.groups.map((group): Choice => [group, group]);
  const count = [...work.values()].reduce((sum, { attempts }) => sum + attempts.length, 0);
  return (
    <section class="panel summary">
      <p class="totals">
        <b>{t('pupilCount', { count: work.size })}</b>
        {average !== undefined && (
          <b>{t(kind === 'lesson' ? 'averageLearned' : 'average', { percent: view.percent(average) })}</b>
        )}
        <b>{t('resultCount', { count })}</b>
      </p>
      <div class="missing" hidden={!missing.size}>
        <b>{t('noResultYet', { number: missing.size })}</b> <Names view={view} people={[...missing]} />
      </div>
      <Notes view={view} column={column} />
      <div class="row settings">
        {kind === 'scored' && (
          <Select
            label={t('countedAttempt')}
            value={column.counting}
            choices={countingChoices(view)}
            onChange={(value) =>
              editBook({
                type: 'counting',
                activity: assignment.id,
                value: value === book.register.counting ? undefined : (value as Counting),
              })
            }
          />
        )}
        {groups.length > 0 && !pupilIn(audience) && !assignment.placement?.group && (
          <Select
            label={t('setFor')}
            value={
              audience && 'group' in audience && audience.classId === scope.classId ? audience.group : ''
            }
            choices={[['', t('wholeClass')], ...groups]}
            onChange={(group) =>
              editBook({
                type: 'setFor',
                activity: assignment.id,
                audience: group ? { classId: scope.classId, group } : undefined,
              })
            }
          />
        )}
      </div>
    </section>
  );
}

function WordTable({ view, column }: ColumnProps): VNode {
  const { t, stay, editBook } = view;
  const { assignment, work, kind } = column;
  const head = (words: WordFacts[]): VNode[] => [
    <th scope="col">{t('name')}</th>,
    <th scope="col">{t('score')}</th>,
    ...words.map(({ word }) => (
      <th scope="col" class="word" lang={word.isReversed ? undefined : assignment.lang} title={word.text}>
        <button type="button" class="link" onClick={() => stay({ word: word.key })}>
          <WordText word={word} />
        </button>
      </th>
    )),
  ];
  function row([person, { counted, attempts }]: [Person, Work], words: WordFacts[]): VNode {
    const open = (): void => stay({ person: person.id });
    const { restarts, number, percent } = counted.result;
    return (
      <tr key={person.id}>
        <th scope="row">
          <Button class="link" label={view.nameOf(person)} onPress={open} />
          {attempts.length > 1 && <small title={t('attempts')}>{` ×${attempts.length}`}</small>}
          {!!restarts && <small class="restarts">{t('begunAgain', { count: restarts })}</small>}
          {counted.kind === 'lesson' && !!number && (
            <small class="stars">{t('shareOfStars', { percent: view.percent(percent / 100) })}</small>
          )}
        </th>
        <td class="score">{scoreText(view, counted)}</td>
        {words.map(({ word }) => {
          const outcome = counted.words?.get(word);
          if (!outcome) return <td />;
          const label = [markText(view, outcome), ...outcome.tries].join(', ');
          return (
            <td
              class={`opens ${outcome.mark} ${outcome.changedBy ? 'changed' : ''}`}
              title={label}
              aria-label={label}
              onClick={open}
            >
              {signOf(outcome)}
            </td>
          );
        })}
      </tr>
    );
  }
  const ids = [...work.values()].flatMap(({ attempts }) => attempts.map(({ result }) => result.id));
  return (
    <section class="panel pupils">
      <p class="row legend">
        {kind === 'lesson' ? (
          <span>{`★★★ ${t('threeStarsHelp')}`}</span>
        ) : (
          (['right', 'helped', 'missed'] as const).map((mark) => (
            <span>
              <Sign view={view} mark={mark} /> {t(MARK_NAMES[mark])}
            </span>
          ))
        )}
        {/* In a platform's report of a lesson, a word that is on its way is empty too. */}
        <span hidden={kind === 'lesson' && [...work.values()].some(({ counted }) => counted.result.number)}>
          {t('notPlayed')}
        </span>
      </p>
      <Grid
        view={view}
        rows={[...work]}
        columns={wordsIn(column)}
        across={kind === 'lesson' ? 10 : 20}
        head={head}
        row={row}
      />
      <p class="row">
        <small>{t('markAgainHelp')}</small>
        <Button
          class="danger"
          label={t('deleteTheseResults')}
          onPress={() => editBook({ type: 'deleteResults', activity: assignment.id, ids })}
        />
      </p>
    </section>
  );
}

export function ActivityPage({ view, column }: ColumnProps): VNode {
  const { t, place, scope, go, stay, send } = view;
  const words = hardest(wordsIn(column));
  const ticked = words.filter(({ missed }) => missed).map(({ word }) => word.key);
  const person = pupilIn(column.audience);
  return (
    <div key="activity">
      <Heading view={view} title={view.titleOf(column)}>
        <small>
          {factsIn([
            view.classNameOf(scope.classId),
            scope.group ?? column.assignment.placement?.group,
            view.date(column.time),
          ])}
        </small>
        <div class="row buttons">
          <Button
            label={t('editWords')}
            onPress={() => send({ type: 'OPEN', id: listIdOf(column.assignment.id, view.activities) })}
          />
          <Button label={t('print')} onPress={view.print} />
          <Button label={t('exportSpreadsheet')} onPress={() => send({ type: 'EXPORT_RESULTS' })} />
        </div>
      </Heading>
      <div class="with-side">
        <div class="panels">
          <Summary view={view} column={column} />
          <HardWords view={view} words={words.slice(0, place.showsAll ? MANY : FEW)}>
            <Button label={t('planLesson')} onPress={() => go({ view: 'lesson', ticked, person })} />
            {words.length > FEW && (
              <Button
                class="link"
                label={t(place.showsAll ? 'showFewer' : 'showAll')}
                onPress={() => stay({ showsAll: !place.showsAll })}
              />
            )}
          </HardWords>
        </div>
        <WordTable view={view} column={column} />
      </div>
    </div>
  );
}
