// Every change that the teacher makes to the markbook, with the words that tell it and that name it for Undo.
import { randomSeed } from '../core/chance';
import { msg, type TeacherMessage } from '../locales/teacher';
import { tidyName } from '../scores/rows';
import {
  fieldFor,
  mapResults,
  resultsOf,
  withActivity,
  withRegister,
  type Audience,
  type Counting,
  type Markbook,
} from './book';
import { withoutPeople, withoutResults } from './people/deletion';
import { allResults, identify, type Person } from './people/identify';
import {
  enlisted,
  merged,
  newPupil,
  parted,
  split,
  withNamesakesApart,
  withPupilChange,
  withPupils,
  type PupilChange,
} from './people/merging';
import { membersOf } from './reports/table';

interface OfWord {
  activity: string;
  label: string;
  /** Other activities that play the same list, and are marked again too. */
  alike?: string[];
}

/** People are named by their ids in `identify`, and activities by theirs in the library. */
export type MarkbookEdit =
  /** With no activity, it is the whole markbook's. With no value, the activity follows the markbook. */
  | { type: 'counting'; activity?: string; value?: Counting }
  | { type: 'setFor'; activity: string; audience?: Audience }
  | { type: 'renameClass'; id: string; name: string }
  | { type: 'changePupils'; ids: string[]; change: PupilChange }
  | { type: 'merge'; pairs: [from: string, into: string][]; always?: boolean }
  /** One result goes to another pupil, or to a new one with that name. */
  | { type: 'give'; from: string; result: string; into?: string; name?: string }
  | { type: 'part'; id: string; text: string }
  /** With no `isRight`, the mark is the game's again. */
  | { type: 'overrule'; result: string; ref: string; isRight?: boolean }
  /** An empty `to` says that the new word is another word, and no correction. */
  | ({ type: 'correct'; to: string } & OfWord)
  | ({ type: 'accept'; isReversed: boolean; text: string } & OfWord)
  | { type: 'deleteResults'; activity: string; ids?: string[] }
  | { type: 'deletePupil' | 'deleteClass'; id: string };

export interface Edited {
  book: Markbook;
  /** It names no child, since the library's history may be stored. */
  label: TeacherMessage;
  /** It shows by itself, so the status line does not tell of it. */
  isQuiet?: boolean;
}

export const newId = (): string => randomSeed();

/** Those whom a deletion removes. */
export const peopleDeletedBy = (book: Markbook, { type, id }: MarkbookEdit & { id: string }): Person[] =>
  type === 'deleteClass' ? membersOf(book, id) : [identify(book).get(id) ?? []].flat();

/** Changes each of some people in turn. One who has meanwhile gone, as in another tab, is passed over. */
const eachOf = (
  book: Markbook,
  ids: string[],
  change: (book: Markbook, person: Person) => Markbook,
): Markbook =>
  ids.reduce((now, id) => (identify(now).has(id) ? change(now, identify(now).get(id)!) : now), book);

function withMerges(book: Markbook, pairs: [string, string][], always?: boolean): Markbook {
  // A stranger gets a new id with the first merge into it.
  const ids = new Map<string, string>();
  return pairs.reduce((now, [from, into]) => {
    const [source, target] = [from, into].map((id) => identify(now).get(ids.get(id) ?? id));
    if (!source || !target || source === target) return now;
    if (target.isStranger) ids.set(into, newId());
    return merged(now, source, target, ids.get(into)!, always);
  }, book);
}

function withGiven(book: Markbook, edit: MarkbookEdit & { type: 'give' }): Markbook {
  return eachOf(book, [edit.from], (_, from) => {
    const result = allResults(from).find(({ id }) => id === edit.result);
    const known = identify(book).get(edit.into!);
    if (!result || !(known || edit.name?.trim())) return book;
    const fresh = newPupil(newId(), edit.name ?? '', from.classId);
    const into = known ?? { ...fresh, candidates: [], results: new Map() };
    return split(known ? book : withPupils(book, [fresh]), result, from, into, [newId(), newId()]);
  });
}

function withAudience(book: Markbook, activity: string, audience?: Audience): Markbook {
  const person = audience && 'pupil' in audience && identify(book).get(audience.pupil);
  if (!person) return withActivity(book, activity, { audience });
  const [listed, pupil] = enlisted(book, person, newId());
  return withActivity(listed, activity, { audience: { pupil } });
}

function withCorrection(book: Markbook, activity: string, label: string, to: string): Markbook {
  const earlier = Object.entries(resultsOf(book, activity).corrections).map(
    ([field, target]) => [field, to && target === label ? to : target] as const,
  );
  return withActivity(book, activity, {
    corrections: { ...Object.fromEntries(earlier), [fieldFor(label)]: to },
  });
}

function withAcceptedClue(book: Markbook, activity: string, label: string, text: string): Markbook {
  const [{ acceptedClues: old }, field] = [resultsOf(book, activity), fieldFor(label)];
  return withActivity(book, activity, { acceptedClues: { ...old, [field]: [...(old[field] ?? []), text] } });
}

const withList = (
  book: Markbook,
  { activity, alike = [] }: OfWord,
  change: (book: Markbook, id: string) => Markbook,
): Markbook => [activity, ...alike].reduce(change, book);

export function applyEdit(book: Markbook, edit: MarkbookEdit): Edited {
  switch (edit.type) {
    case 'counting': {
      const { activity, value: counting } = edit;
      const next = activity
        ? withActivity(book, activity, { counting })
        : withRegister(book, { counting: counting ?? 'first' });
      return { book: next, label: msg('optionsChanged'), isQuiet: true };
    }
    case 'setFor':
      return {
        book: withAudience(book, edit.activity, edit.audience),
        label: msg('optionsChanged'),
        isQuiet: true,
      };
    case 'renameClass': {
      const name = tidyName(edit.name);
      const classes = book.register.classes.map((one) => (one.id === edit.id ? { ...one, name } : one));
      return { book: withRegister(book, { classes }), label: msg('classListChanged'), isQuiet: true };
    }
    case 'changePupils': {
      const { ids, change } = edit;
      const next = eachOf(book, ids, (now, person) => withPupilChange(now, person, change, newId()));
      const isQuiet = !('classId' in change || 'isLeftOut' in change);
      return { book: withNamesakesApart(book, next), label: msg('classListChanged'), isQuiet };
    }
    case 'merge':
      return { book: withMerges(book, edit.pairs, edit.always), label: msg('namesMerged') };
    case 'give':
      return { book: withGiven(book, edit), label: msg('resultMoved') };
    case 'part':
      return { book: parted(book, edit.id, edit.text), label: msg('namesParted') };
    case 'overrule': {
      const next = mapResults(book, (result) => {
        if (result.id !== edit.result) return result;
        const { [fieldFor(edit.ref)]: old, ...others } = result.overruled ?? {};
        const overruled =
          edit.isRight === undefined ? others : { ...others, [fieldFor(edit.ref)]: edit.isRight };
        return { ...result, overruled };
      });
      return { book: next, label: msg('markChanged') };
    }
    case 'correct': {
      const next = withList(book, edit, (now, id) => withCorrection(now, id, edit.label, edit.to));
      return { book: next, label: msg('markedAgain') };
    }
    case 'accept': {
      const next = edit.isReversed
        ? withList(book, edit, (now, id) => withAcceptedClue(now, id, edit.label, edit.text))
        : book;
      return { book: next, label: msg('markedAgain') };
    }
    case 'deleteResults': {
      const ids = edit.ids && new Set(edit.ids);
      const gone = new Set(resultsOf(book, edit.activity).results.filter(({ id }) => ids?.has(id) ?? true));
      return {
        book: withoutResults(book, gone, 'result'),
        label: msg('resultsDeleted', { count: gone.size }),
      };
    }
    case 'deletePupil':
    case 'deleteClass': {
      const people = peopleDeletedBy(book, edit);
      const next = withoutPeople(book, people, edit.type === 'deleteClass' ? edit.id : '');
      return { book: next, label: msg('pupilsDeleted', { count: people.length }) };
    }
  }
}
