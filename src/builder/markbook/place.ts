// Where the teacher is in the markbook.
import type { Markbook } from '../../markbook/book';
import type { Assignments } from '../../markbook/marking/assignment';
import { groupsIn } from '../../markbook/people/groups';
import { identify } from '../../markbook/people/identify';
import { classIdsOf, type Scope } from '../../markbook/reports/table';

export interface Place extends Partial<Scope> {
  view: 'table' | 'activity' | 'pupil' | 'pages' | 'classes' | 'lesson';
  /** The ids of the activity and the person whose page it is. With both, a dialog has that person's attempts. */
  activity?: string;
  person?: string;
  /** The key of the word whose dialog is open. */
  word?: string;
  /** The keys of the next lesson's words, once she has changed them. */
  ticked?: string[];
  showsAll?: boolean;
  isAdding?: boolean;
}

/** A class or a group that has gone gives way to the first class. A pupil's page has that pupil's whole class. */
export function scopeOf(
  book: Markbook,
  assignments: Assignments,
  { view, person, classId, group, since }: Place,
): Scope {
  const own = (view === 'pupil' || view === 'lesson') && identify(book).get(person!);
  if (own) return { classId: own.classId, since };
  const ids = classIdsOf(book);
  const id = ids.includes(classId!) ? classId! : (ids[0] ?? '');
  const hasGroup = view !== 'classes' && !!group && groupsIn(book, assignments).inClass(id).includes(group);
  return { classId: id, group: hasGroup ? group : undefined, since };
}
