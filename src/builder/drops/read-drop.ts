// Finds out what each dropped file is, and reads it. Nothing in the library changes yet.
import { decodeList } from '../../list-readers/decode';
import { filesNamedIn } from '../../list-readers/read';
import { isMaster } from '../../lists/master';
import { ListError } from '../../lists/refusal';
import { msg, type TeacherMessage } from '../../locales/teacher';
import { MAX_FILE_BYTES, readActivity } from '../../publish/reopen';
import { aboutFile, messageOfError } from '../failures';
import { isBackup, readBackup } from '../library/backup';
import { newId, type Draft, type MediaFile, type Medium } from '../library/draft';
import { draftOf } from '../output/activity';
import { MAX_RESULTS_BYTES, resultsAmongLists, resultsIn, type FileResults } from '../results/read-results';
import { hasHiddenParts, readSource, type Reader, type ReadSource } from '../words/read-source';
import { isClutter, unzipped } from './folders';

export interface Drop {
  files: File[] | Promise<File[]>;
  /** The activity that was open. It gives new activities their options. */
  draft: Draft;
  /** They were dropped on the library, and not on that activity. */
  isOnLibrary: boolean;
  row?: string;
  /** They were brought in as results, so none of them is taken for a word list or a picture. */
  isResults?: boolean;
}

export interface Dropped extends Omit<Drop, 'files'> {
  lists: ReadSource[];
  files: MediaFile[];
  /** Games that the builder made. */
  games: Draft[];
  backup?: Draft[];
  results: FileResults[];
  failures: TeacherMessage[];
}

export interface DropReader extends Reader {
  /** Returns the reference of a sound, in a form that every browser plays. */
  packSound: (sound: Blob) => Promise<string>;
}

const MAX_INDEX_BYTES = 20_000;

function mediumOf({ type, name }: File): Medium | undefined {
  if (type.startsWith('image/') || /\.(png|jpe?g|gif|hei[cf]|avif|webp)$/i.test(name)) return 'image';
  // A browser's own recorder calls its sound a video.
  return type.startsWith('audio/') || /\.(mp3|wav|webm|ogg|opus|m4a)$/i.test(name) ? 'audio' : undefined;
}

const bytesIn = async (file: File): Promise<Uint8Array> => new Uint8Array(await file.arrayBuffer());

/** The file whose lines name others of the files, with those others. */
async function indexAmong(files: File[]): Promise<{ index: File; named: File[] } | undefined> {
  for (const index of files.filter(({ size }) => size < MAX_INDEX_BYTES)) {
    const others = files.filter((file) => file !== index);
    const text = await bytesIn(index)
      .then((bytes) => decodeList(bytes).text)
      .catch(() => '');
    const names = filesNamedIn(
      text,
      others.map(({ name }) => name),
    );
    if (names.length) return { index, named: others.filter(({ name }) => names.includes(name)) };
    if (isMaster(index)) return { index, named: others };
  }
  return undefined;
}

async function readList(file: File, named: File[], draft: Draft, reader: Reader): Promise<ReadSource> {
  const keep = async (one: File): Promise<string> => reader.media.add(await bytesIn(one), one.type);
  const beside = await Promise.all(named.map(async (one) => [one.name, await keep(one)] as const));
  const list = await readSource(
    {
      id: newId(),
      name: file.name,
      file: await keep(file),
      beside: Object.fromEntries(beside),
      choices: {},
      removed: [],
    },
    { lang: draft.options.lang, pictureSize: draft.pictureSize },
    reader,
  );
  // A file with nothing to play, and nothing to ask about, is refused.
  if (!list.rows.length && !list.source.notes!.offers.length && !hasHiddenParts(list.source))
    throw new ListError('list-empty');
  return list;
}

export async function readDrop({ files: given, ...drop }: Drop, reader: DropReader): Promise<Dropped> {
  const files = (await Promise.all((await given).map(unzipped)))
    .flat()
    .filter((file) => !isClutter(file))
    .sort((a, b) => a.name.localeCompare(b.name, undefined, { numeric: true }));
  const dropped: Dropped = { ...drop, lists: [], files: [], games: [], results: [], failures: [] };
  const { index, named = [] } =
    (await indexAmong(files.filter((file) => !drop.isResults && !mediumOf(file)))) ?? {};

  async function take(file: File): Promise<unknown> {
    const medium = !drop.isResults && mediumOf(file);
    if (medium) {
      const ref = await (medium === 'image'
        ? reader.shrink(file, drop.draft.pictureSize)
        : reader.packSound(file));
      return dropped.files.push({ id: newId(), name: file.name, medium, ref });
    }
    if (await isBackup(file)) {
      const { drafts, unreadable } = await readBackup(file, reader.media);
      if (unreadable) dropped.failures.push(aboutFile(file.name, unreadableMessage(unreadable)));
      return (dropped.backup = [...(dropped.backup ?? []), ...drafts]);
    }
    if (file.size > (drop.isResults ? MAX_RESULTS_BYTES : MAX_FILE_BYTES))
      throw new ListError('list-too-big');
    const bytes = await bytesIn(file);
    const activity = await readActivity(bytes);
    if (activity) return dropped.games.push(await draftOf(activity, reader.media));
    const found = drop.isResults ? resultsIn(file.name, bytes) : resultsAmongLists(file.name, bytes);
    if (found) return dropped.results.push(found);
    return dropped.lists.push(await readList(file, file === index ? named : [], drop.draft, reader));
  }

  for (const file of files.filter((one) => !named.includes(one)))
    await take(file).catch((error: unknown) =>
      dropped.failures.push(aboutFile(file.name, messageOfError(error))),
    );
  if (!files.length) dropped.failures.push(msg('emptyDrop'));
  return dropped;
}

export const unreadableMessage = (count: number): TeacherMessage => msg('unreadableActivities', { count });
