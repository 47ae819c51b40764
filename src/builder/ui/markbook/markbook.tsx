import { h, type VNode } from '@stencil/core';
import { connectMarkbook, type MarkbookProps } from '../../markbook/view';
import type { ViewProps } from '../../view';
import { ActivityPage } from './activity-page';
import { AttemptsDialog } from './attempts-dialog';
import { ClassListReview } from './class-list';
import { ClassesPage } from './classes-page';
import { guardDoublePress } from './double-press';
import { LessonPage } from './lesson-page';
import { Overview } from './overview';
import { AllPages, PupilPage } from './pupil-page';
import { WordDialog } from './word-dialog';

/** A page whose pupil or activity has gone, as after Undo, gives way to the table. */
function Screen({ view }: MarkbookProps): VNode {
  const { place, people, column, classLists } = view;
  const person = people.get(place.person!);
  if (classLists.length) return <ClassListReview view={view} list={classLists[0]} />;
  if (place.view === 'activity' && column) return <ActivityPage view={view} column={column} />;
  if (place.view === 'pupil' && person) return <PupilPage view={view} person={person} />;
  if (place.view === 'lesson') return <LessonPage view={view} person={person} />;
  if (place.view === 'pages') return <AllPages view={view} />;
  return place.view === 'classes' ? <ClassesPage view={view} /> : <Overview view={view} />;
}

export function Markbook(props: ViewProps): VNode {
  const view = connectMarkbook(props.view);
  const { column, people, place } = view;
  const person = people.get(place.person!);
  return (
    <div key="markbook" class="markbook" onClick={guardDoublePress}>
      <Screen view={view} />
      <div key="dialogs">
        {column && person && column.work.has(person) && (
          <AttemptsDialog view={view} column={column} person={person} />
        )}
        {column && place.word && <WordDialog view={view} column={column} />}
      </div>
    </div>
  );
}
