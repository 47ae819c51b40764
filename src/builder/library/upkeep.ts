// The changes that follow from the teacher's own: a source is read again, or pictures are shrunk.
import { msg } from '../../locales/teacher';
import { messageOfError } from '../failures';
import type { Fitting } from '../pictures/fitting';
import { PICTURE_SIZES } from '../pictures/sizes';
import { isEqual } from '../../merge';
import { needsFitting, withoutOverflow, withRefs } from '../words/placing';
import { readSource, type Reader, type ReadSource } from '../words/read-source';
import { withReading } from '../words/readings';
import type { Activities, Activity, Source } from './activity';
import type { Change } from './commit';

export function staleSource(activities: Activities): { activity: Activity; source: Source } | undefined {
  for (const activity of Object.values(activities)) {
    const source = activity.sources.find(({ isStale }) => isStale);
    if (source) return { activity, source };
  }
  return undefined;
}

/** With no rows, the source could not be read, and its earlier rows stay. */
export interface Reread extends Partial<ReadSource> {
  source: Source;
  /** The activity's id, and its source as it was when the reading began. */
  id: string;
  asked: Source;
  lang?: string;
}

export async function reread(activities: Activities, reader: Reader): Promise<Reread> {
  const { activity, source } = staleSource(activities)!;
  const { id, options, pictureSize } = activity;
  const reading = await readSource(source, { lang: options.lang, pictureSize }, reader).catch(
    (error: unknown) => {
      const refusal = messageOfError(error);
      const notes = { assumed: { columns: [] }, offers: [], ...source.notes, problems: [], refusal };
      return { source: { ...source, notes, isStale: undefined } };
    },
  );
  return { id, asked: source, lang: options.lang, ...reading };
}

export function afterReread(
  activities: Activities,
  { id, asked, lang, source, rows, leftOut }: Reread,
): Change {
  const isAsked = (some: Activities): boolean => some[id]?.sources.some((one) => isEqual(one, asked));
  const activity = activities[id];
  // Changed since, it is still stale, and is read again.
  if (!isAsked(activities) || activity.options.lang !== lang) return { changes: {} };
  const next = rows
    ? withReading(activity, { source, rows, leftOut })
    : { ...activity, sources: activity.sources.map((one) => (one.id === source.id ? source : one)) };
  return { changes: { [id]: next }, isCause: ({ before, after }) => isAsked(after) && !isAsked(before) };
}

export function afterFitting(activities: Activities, { id, size, refs }: Fitting): Change {
  if (!activities[id]) return { changes: {} };
  const shrunk = { ...withRefs(activities[id], refs), pictureSize: size };
  const { activity, overflow } =
    size === PICTURE_SIZES.length - 1 ? withoutOverflow(shrunk) : { activity: shrunk, overflow: [] };
  const isTooLarge = (some: Activities): boolean => id in some && needsFitting(some[id]);
  return {
    changes: { [id]: activity },
    messages: refs.size ? [msg('picturesShrunk')] : [],
    failures: overflow.slice(0, 1).map(({ name }) => msg('fileTooLarge', { name })),
    isCause: ({ before, after }) => isTooLarge(after) && !isTooLarge(before),
  };
}
