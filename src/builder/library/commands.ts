// The changes to the library that make, remove or bring back whole activities.
import { msg, type TeacherMessage } from '../../locales/teacher';
import { rowsOfCategory } from '../words/read-source';
import { reviewRows } from '../words/review';
import { byId, copyOf, MEDIA, type Draft } from './draft';

export type Command = 'duplicate' | 'split' | 'delete' | 'restore' | 'erase';

export interface Outcome {
  /** By id. Undefined erases that activity. */
  changes: Record<string, Draft | undefined>;
  label: TeacherMessage;
  /** The activities that it made. */
  made?: Draft[];
}

export const joinTitles = (...titles: string[]): string => titles.filter((title) => title.trim()).join(' – ');

/** One activity for each category. They share a group, so that they stay together. */
export function partsOf(draft: Draft): Draft[] {
  const names = reviewRows(draft.rows).categories.map(({ name }) => name);
  if (names.length < 2) return [draft];
  const { category, ...options } = draft.options;
  return names.map((name) => {
    const rows = rowsOfCategory(draft.rows, name);
    const refs = new Set(rows.flatMap((row) => MEDIA.map((medium) => row[medium])));
    // A source whose categories were changed by hand would not give these rows again.
    const sources = draft.sources.filter(
      ({ id }) =>
        rows.some(({ source }) => source === id) &&
        !draft.rows.some(({ source, read }) => source === id && read?.category !== undefined),
    );
    return {
      ...copyOf(draft),
      title: joinTitles(draft.title, name),
      group: draft.group || draft.title,
      rows,
      sources: sources.map((source) => ({ ...source, only: name })),
      files: draft.files.filter(({ ref }) => refs.has(ref)),
      options,
    };
  });
}

/** `markCopy` gives a copy its title. */
export function applyCommand(
  command: Command,
  drafts: Draft[],
  markCopy: (title: string) => string,
): Outcome {
  const count = drafts.length;
  const marked = (isDeleted: boolean, some = drafts): Outcome['changes'] =>
    byId(some.map((draft) => ({ ...draft, isDeleted })));
  switch (command) {
    case 'duplicate': {
      const made = drafts.map((draft) => ({ ...copyOf(draft), title: markCopy(draft.title) }));
      const label = msg('copiesMade', { count });
      return { changes: byId(made), made, label };
    }
    case 'split': {
      const whole = drafts.filter(({ rows }) => reviewRows(rows).categories.length > 1);
      const made = whole.flatMap(partsOf);
      // One that pupils have stays, for its results.
      const spent = marked(
        true,
        whole.filter(({ handouts, results }) => !handouts.length && !results.length),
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
        changes: Object.fromEntries(drafts.map(({ id }) => [id, undefined])),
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
