import { entryOf, tidy } from '../../lists/check';
import type { Draft as ReadRow } from '../../lists/entry';
import { gridsOf, leftOutTexts } from '../../list-readers/grid';
import { offersOf } from '../../list-readers/offers';
import { readAnyList } from '../../list-readers/read';
import { isWarning } from '../../list-readers/refusal';
import { Judge } from '../../list-readers/judge';
import { msg, MessageError, type TeacherMessage } from '../../locales/teacher';
import { foldName } from '../../scores/rows';
import { messageOfReading } from '../failures';
import { MEDIA, type Offer, type Row, type Source } from '../library/activity';
import type { MediaCache } from '../storage/media';
import { mainGrid } from './showing';

/** A source, and the rows that it gives. */
export interface ReadSource {
  source: Source;
  rows: Row[];
  /** What the teacher has left out: the rows of whole parts, and the texts of single rows. */
  leftOut?: { rows: Row[]; texts: string[] };
}

/** Returns the reference of a small copy of a picture. Rejects where it is not one. */
export type Shrink = (picture: Blob, size: number) => Promise<string>;

export interface Reader {
  media: MediaCache;
  shrink: Shrink;
}

const MAX_PROBLEMS = 200;

export const hasHiddenParts = ({ choices, notes }: Source): boolean =>
  !!choices.hidden || !!notes?.problems.some(({ code }) => code === 'hidden');

const GIVE_CATEGORIES: TeacherMessage['key'][] = ['readingGroups', 'readingListsInCells', 'readingCategory'];

/** An activity that is one category of its source is offered no reading that would take the categories away. */
export const openOffers = ({ notes, only }: Source): Offer[] =>
  notes?.offers.filter(({ taken }) => only === undefined || !GIVE_CATEGORIES.includes(taken.key)) ?? [];

/** A row's id comes from its place in the source, so that it is the same row in every reading and every tab. */
function rowsOf(found: ReadRow[], source: Source): Row[] {
  const counts = new Map<string, number>();
  return found.map((draft) => {
    const place = `${source.id}:${draft.file ?? ''}:${draft.line}`;
    counts.set(place, (counts.get(place) ?? 0) + 1);
    return {
      id: `${place}:${counts.get(place)}`,
      source: source.id,
      ...entryOf({ ...draft, category: tidy(draft.category) || source.category }),
    };
  });
}

/** Moves the pictures and recordings that came inside a document into the library. */
async function keepMedia(rows: Row[], { media, shrink }: Reader, size: number): Promise<void> {
  const small = new Map<string, string>();
  for (const row of rows) {
    for (const medium of MEDIA) if (medium !== 'image' && row[medium]) row[medium] = media.adopt(row[medium]);
    if (!row.image?.startsWith('data:')) continue;
    if (!small.has(row.image)) {
      const ref = media.adopt(row.image);
      const picture = new Blob([(media.get(ref) ?? '') as BlobPart], {
        type: /^data:([^;,]*)/.exec(row.image)![1],
      });
      // One that cannot be read stays as it is.
      small.set(row.image, await shrink(picture, size).catch(() => ref));
    }
    row.image = small.get(row.image);
  }
}

/** The rows of one category, which then need no category. */
export const rowsOfCategory = (rows: Row[], name: string): Row[] =>
  rows.flatMap(({ category = '', ...row }) => (foldName(category) === foldName(name) ? row : []));

export async function readSource(
  source: Source,
  { lang, pictureSize }: { lang?: string; pictureSize: number },
  reader: Reader,
): Promise<ReadSource> {
  const { text, name, file, beside = {}, choices, only } = source;
  const { media } = reader;
  if (file && (await media.load([file, ...Object.values(beside)])).length)
    throw new MessageError(msg('sourceFileGone'));
  const files = new Map(Object.entries(beside).map(([other, ref]) => [other, media.get(ref)!]));
  const judge = new Judge({ ...choices, isBuilder: true });
  const options = { ...choices, name, files, lang };
  const { drafts, problems, assumed } = await readAnyList(text ?? media.get(file!)!, options, judge);
  const found = rowsOf(drafts, source);
  const unwanted = new Set(found.flatMap(({ id }, at) => (drafts[at].isLeftOut ? id : [])));
  const own = only === undefined ? found : rowsOfCategory(found, only);
  if (only !== undefined && !own.length) throw new MessageError(msg('categoryGone', { name: only }));
  await keepMedia(own, reader, pictureSize);
  const rows = own.filter(({ id }) => !unwanted.has(id));
  const leftOut = { rows: own.filter(({ id }) => unwanted.has(id)), texts: leftOutTexts(judge) };
  const notes = {
    grids: gridsOf(judge),
    assumed,
    // A warning must not be lost behind the lines that were left out.
    problems: problems
      .filter(({ code }) => code !== 'ambiguous')
      .sort((a, b) => Number(isWarning(b)) - Number(isWarning(a)))
      .slice(0, MAX_PROBLEMS),
    offers: offersOf(judge).map((offer) => ({
      ...offer,
      other: messageOfReading(offer.other),
      taken: messageOfReading(offer.taken),
    })),
  };
  const shape = source.shape ?? mainGrid({ notes })?.shape;
  return { source: { ...source, notes, shape, isStale: undefined }, rows, leftOut };
}
