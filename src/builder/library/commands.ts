// The changes to the library that make, remove or bring back whole activities.
import { msg, type TeacherMessage } from '../../locales/teacher';
import { rowsOfCategory } from '../words/read-source';
import { reviewRows } from '../words/review';
import { byId, copyOf, MEDIA, type Activity } from './activity';
import { joinTitles } from './titles';

export type Command = 'duplicate' | 'split' | 'delete' | 'restore' | 'erase';

export interface Organised {
  /** By id. Undefined erases that activity. */
  changes: Record<string, Activity | undefined>;
  label: TeacherMessage;
  /** The activities that it made. */
  made?: Activity[];
}

/** One activity for each category. They share a group, so that they stay together. */
export function partsOf(activity: Activity): Activity[] {
  const names = reviewRows(activity.rows).categories.map(({ name }) => name);
  if (names.length < 2) return [activity];
  const { category, ...options } = activity.options;
  return names.map((name) => {
    const rows = rowsOfCategory(activity.rows, name);
    const refs = new Set(rows.flatMap((row) => MEDIA.map((medium) => row[medium])));
    // A source whose categories were changed by hand would not give these rows again.
    const sources = activity.sources.filter(
      ({ id }) =>
        rows.some(({ source }) => source === id) &&
        !activity.rows.some(({ source, read }) => source === id && read?.category !== undefined),
    );
    return {
      ...copyOf(activity),
      title: joinTitles(activity.title, name),
      group: activity.group || activity.title,
      rows,
      sources: sources.map(({ setAside, ...source }) => ({ ...source, only: name })),
      files: activity.files.filter(({ ref }) => refs.has(ref)),
      options,
    };
  });
}

/** `markCopy` gives a copy its title. */
export function applyCommand(
  command: Command,
  activities: Activity[],
  markCopy: (title: string) => string,
): Organised {
  const count = activities.length;
  const marked = (isDeleted: boolean, some = activities): Organised['changes'] =>
    byId(some.map((activity) => ({ ...activity, isDeleted })));
  switch (command) {
    case 'duplicate': {
      const made = activities.map((activity) => ({ ...copyOf(activity), title: markCopy(activity.title) }));
      const label = msg('copiesMade', { count });
      return { changes: byId(made), made, label };
    }
    case 'split': {
      const whole = activities.filter(({ rows }) => reviewRows(rows).categories.length > 1);
      const made = whole.flatMap(partsOf);
      // One that pupils have stays, for its results.
      const spent = marked(
        true,
        whole.filter(({ handouts }) => !handouts.length),
      );
      const label = Object.keys(spent).length
        ? msg('wholeListInBin', { text: madeMessage(made.length) })
        : madeMessage(made.length);
      return { changes: { ...spent, ...byId(made) }, made, label };
    }
    case 'delete':
      return {
        changes: marked(true),
        label: msg('activitiesBinned', {
          count,
        }),
      };
    case 'restore':
      return { changes: marked(false), label: restoredMessage(count) };
    case 'erase':
      return {
        changes: Object.fromEntries(activities.map(({ id }) => [id, undefined])),
        label: msg('activitiesErased', {
          count,
        }),
      };
  }
}

export const madeMessage = (count: number): TeacherMessage =>
  msg('activitiesAdded', {
    count,
  });

export const restoredMessage = (count: number): TeacherMessage => msg('activitiesRestored', { count });
