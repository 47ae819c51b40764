// What the reader said of the files that some lists came from. A file that was split into many lists is reported once.
import { indexBy } from '../../core/collections';
import { isWarning } from '../../list-readers/refusal';
import type { Problem } from '../../lists/entry';
import type { TeacherMessage } from '../../locales/teacher';
import type { Activity } from '../library/activity';
import { openOffers } from './read-source';

export interface FileReport {
  /** The first list that came from it. */
  listId: string;
  name?: string;
  /** The readings that were taken, where another is as likely. */
  doubts: TeacherMessage[];
  /** These say that the words may be the wrong ones, and the `others` mostly that a line was left out. */
  warnings: Problem[];
  others: Problem[];
}

export function fileReports(lists: Activity[]): FileReport[] {
  const sources = lists.flatMap(({ id, sources: own }) => own.map((source) => ({ listId: id, source })));
  return [...indexBy(sources, ({ source }) => [source.name || source.id]).values()].flatMap((some) => {
    // The last list has the newest version of a file that has grown.
    const { name, notes } = some.at(-1)!.source;
    const problems = notes?.problems ?? [];
    const doubts = some
      .flatMap(({ source }) => openOffers(source))
      .flatMap(({ isDoubt, taken }) => (isDoubt ? taken : []))
      .filter(({ key }, at, all) => all.findIndex((other) => other.key === key) === at);
    if (!doubts.length && !problems.length) return [];
    const [warnings, others] = [true, false].map((wanted) =>
      problems.filter((one) => isWarning(one) === wanted),
    );
    return { listId: some[0].listId, name: name || undefined, doubts, warnings, others };
  });
}
