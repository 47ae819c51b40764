import { nameOf, type Activity } from '../library/activity';
import { practiceNames } from '../results/pupil-data';
import type { View } from '../view';

/** An activity's name, and the pupil that it was made for. That is children's data, so it is not in the title. */
export function fullNameOf({ t, pupilData }: View, activity: Activity): string {
  const pupil = practiceNames(pupilData)[activity.id];
  return pupil ? t('forPupil', { title: nameOf(activity), name: pupil }) : t(nameOf(activity));
}
