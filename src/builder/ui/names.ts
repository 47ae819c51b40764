import { pupilIn, resultsOf } from '../../markbook/book';
import { nameOf, type Activity } from '../library/activity';
import type { View } from '../view';

/** An activity's name, and the pupil that it was made for. That is children's data, so it is not in the title. */
export function fullNameOf({ t, book }: View, activity: Activity): string {
  const id = pupilIn(resultsOf(book, activity.id).audience);
  const pupil = id && book.register.pupils.find((one) => one.id === id)?.name;
  return pupil ? t('forPupil', { title: nameOf(activity), name: pupil }) : t(nameOf(activity));
}
