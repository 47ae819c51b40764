// A child's group: as the class list says, and as her results on a class page show.
import { foldName } from '../../scores/rows';
import type { Markbook, Pupil } from '../book';
import { cached, indexBy, memoized, unique } from '../../core/collections';
import type { Assignments } from '../marking/assignment';
import { identify, type Person } from './identify';

const wordsIn = (group: string): string[] => foldName(group).match(/[\p{L}\p{N}]+/gu) ?? [group];

/** The one of a page's groups that a class list means, as “red” means “Red group”. */
function meantBy(listed: string, groups: string[]): string | undefined {
  const has = (text: string, other: string): boolean =>
    wordsIn(other).every((word) => wordsIn(text).includes(word));
  const alike = groups.filter((group) => has(group, listed) || has(listed, group));
  return alike.length > 1 ? alike.find((group) => foldName(group) === foldName(listed)) : alike[0];
}

interface Played {
  page: string;
  group: string;
  time: number;
}

export class Groups {
  /** By the page's id. */
  private readonly onPages: Map<string, string[]>;
  private readonly meant = new Map<string, string>();
  private readonly names = new Map<string, string>();
  private readonly played = new Map<Person, Played[]>();

  constructor(
    private readonly book: Markbook,
    private readonly assignments: Assignments,
  ) {
    const placements = [...assignments.values()].flatMap(({ placement }) =>
      placement?.group && !placement.isWithdrawn ? placement : [],
    );
    const byPage = [...indexBy(placements, ({ page }) => [page])];
    this.onPages = new Map(byPage.map(([page, own]) => [page, unique(own.map(({ group }) => group))]));
  }

  onPage(page: string): string[] {
    return this.onPages.get(page) ?? [];
  }

  /** Her group on a page. Where the class list does not tell, it is the one in which she had last played by then. */
  at(person: Person, page: string, time = Infinity): string | undefined {
    const own = this.playedBy(person).filter((one) => one.page === page);
    return this.listedOn(person, page) || (own.findLast((one) => one.time <= time) ?? own[0])?.group;
  }

  /** Her group in the class list and, where that is none of her page's, the group of her latest work. */
  of(person: Person): string[] {
    const last = this.playedBy(person).at(-1);
    const own = last && !this.listedOn(person, last.page) ? this.nameIn(person.classId, last) : '';
    return unique([person.group, own]).filter(Boolean);
  }

  inClass(classId: string): string[] {
    const members = [...identify(this.book).values()].filter(
      (one) => one.classId === classId && !one.isLeftOut,
    );
    return unique(members.flatMap((one) => this.of(one))).sort();
  }

  /** A page's group goes by the name that the class list gives it for other children. */
  private nameIn(classId: string, { page, group }: Played): string {
    const isIn = (one: Pupil): boolean => one.classId === classId && this.listedOn(one, page) === group;
    return cached(
      this.names,
      `${classId} ${page} ${group}`,
      () => this.book.register.pupils.find(isIn)?.group ?? group,
    );
  }

  private listedOn({ group }: Pupil, page: string): string {
    return group && cached(this.meant, `${page} ${group}`, () => meantBy(group, this.onPage(page)) ?? '');
  }

  /** Oldest first. A lesson's stars may rise weeks later, so a dated activity counts from its own day. */
  private playedBy(person: Person): Played[] {
    return cached(this.played, person, () =>
      [...person.results]
        .flatMap(([id, results]) => {
          const { page = '', group, opens } = this.assignments.get(id)?.placement ?? {};
          const sent = results[0].time ?? 0;
          return group ? { page, group, time: opens ?? sent, sent } : [];
        })
        .sort((a, b) => a.time - b.time || a.sent - b.sent),
    );
  }
}

export const groupsIn = memoized((book: Markbook, assignments: Assignments) => new Groups(book, assignments));
