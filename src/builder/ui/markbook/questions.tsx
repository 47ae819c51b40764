// The names that the teacher has to place: those that fit one pupil, several, or none.
import { h, type VNode } from '@stencil/core';
import { resultsOf } from '../../../markbook/book';
import { markerFor } from '../../../markbook/marking/attempts';
import { allResults, questionsIn, type Person } from '../../../markbook/people/identify';
import { nameOf } from '../../library/activity';
import { assignmentOf } from '../../markbook/assignments';
import type { MarkbookProps } from '../../markbook/view';
import { scoreText } from '../../markbook/wording';
import { Button } from '../controls';
import { factsIn } from './parts';

const MAX_LIKELY = 40;
const MAX_OPEN = 6;
const MAX_CANDIDATES = 4;

type PersonProps = MarkbookProps & { person: Person };

const Other = ({ view: { t, go, nameOf: named }, person }: PersonProps): VNode => (
  <Button
    class="link"
    label={t('someoneElseButton')}
    name={t('aboutFile', { name: named(person), text: t('someoneElseButton') })}
    onPress={() => go({ view: 'pupil', person: person.id })}
  />
);

function Open({ view, person }: PersonProps): VNode {
  const { t, activities, book, scope, editBook } = view;
  const { id, candidates, addresses, results, isOneResult } = person;
  const [[activity, [result]]] = results;
  const facts = isOneResult
    ? [
        activities[activity] && t(nameOf(activities[activity])),
        activities[activity] &&
          scoreText(
            view,
            markerFor(assignmentOf(activities[activity]), resultsOf(book, activity)).attemptOf(result),
          ),
        view.moment({ result }),
      ]
    : [t('resultCount', { count: allResults(person).length })];
  const classIds = scope.classId ? [scope.classId] : book.register.classes.map((one) => one.id);
  const labelOf = (one: Person): string => {
    const isTwice = candidates.some((other) => other !== one && other.name === one.name);
    const detail =
      one.addresses[0] ?? (book.register.classes.length > 1 ? view.classNameOf(one.classId) : one.group);
    return isTwice && detail ? `${one.name} · ${detail}` : one.name;
  };
  return (
    <li key={id} class="row">
      <span>
        <b>
          <bdi>{view.nameOf(person)}</bdi>
        </b>{' '}
        <small>{factsIn([addresses[0] ?? result.address, ...facts])}</small>
      </span>
      {candidates.slice(0, MAX_CANDIDATES).map((one) => (
        <Button label={labelOf(one)} onPress={() => editBook({ type: 'merge', pairs: [[id, one.id]] })} />
      ))}
      {!isOneResult &&
        classIds
          .slice(0, MAX_CANDIDATES)
          .map((classId) => (
            <Button
              label={t('addToClass', { name: view.classNameOf(classId) })}
              onPress={() => editBook({ type: 'changePupils', ids: [id], change: { classId } })}
            />
          ))}
      <Other view={view} person={person} />
    </li>
  );
}

export function Questions({ view }: MarkbookProps): VNode {
  const { t, book, editBook } = view;
  const all = questionsIn(book);
  // Two addresses that claim one pupil may be two children, so those are not merged in bulk.
  const isLikely = ({ candidates, isOneResult, addresses }: Person): boolean =>
    candidates.length === 1 &&
    !isOneResult &&
    !(
      addresses.length &&
      all.some(
        (one) => one.addresses[0] && one.addresses !== addresses && one.candidates[0] === candidates[0],
      )
    );
  const [likely, open] = [all.filter(isLikely).slice(0, MAX_LIKELY), all.filter((one) => !isLikely(one))];
  const merge = (some: Person[]): void =>
    editBook({ type: 'merge', pairs: some.map(({ id, candidates }) => [id, candidates[0].id]) });
  return (
    <section class="panel questions" hidden={!all.length}>
      <h3>{t('whoIsThis')}</h3>
      <ul class="likely">
        {likely.map((person) => (
          <li key={person.id} class="row">
            <span>{t('askSamePupil', { name: person.name, other: person.candidates[0].name })}</span>
            <Button label={t('merge')} onPress={() => merge([person])} />
            <Other view={view} person={person} />
          </li>
        ))}
      </ul>
      <p hidden={likely.length < 2}>
        <Button class="primary" label={t('mergeAll')} onPress={() => merge(likely)} />
      </p>
      <ul>
        {open.slice(0, MAX_OPEN).map((person) => (
          <Open view={view} person={person} />
        ))}
      </ul>
      <small
        hidden={open.length <= MAX_OPEN}
      >{`${t('andOthers', { number: open.length - MAX_OPEN })} `}</small>
      <small hidden={!open.some(({ isOneResult }) => isOneResult)}>{t('namesakesHelp')}</small>
    </section>
  );
}
