// Finds out what each dropped file is, and reads it. Nothing in the library changes yet.
import { decodeList } from '../../list-readers/decode';
import { filesNamedIn } from '../../list-readers/read';
import { maxBytes, tooBig } from '../../lists/clean';
import { isMaster } from '../../lists/master';
import { ListError } from '../../lists/refusal';
import { MessageError, msg, type TeacherMessage } from '../../locales/teacher';
import { ATTRIBUTES } from '../../publish/attributes';
import { unpackLink } from '../../publish/link-packing';
import { MAX_FILE_BYTES, readActivity, reopened } from '../../publish/reopen';
import { fromClassPage, type Reopened } from '../class-page/reopening';
import { aboutFile, messageOfError } from '../failures';
import { isBackup, readBackup, type Backup } from '../storage/backup';
import {
  newId,
  type Activity,
  type MediaFile,
  type Medium,
  type Row,
  type Source,
} from '../library/activity';
import { fromPublished } from '../output/published';
import {
  checkResultsSize,
  resultsAmongLists,
  resultsIn,
  startsWithResults,
  throwAboutResults,
  type FileResults,
} from '../markbook/read-results';
import { hasHiddenParts, readSource, type Reader, type ReadSource } from '../words/read-source';
import { isClutter, unzipped } from './folders';
import { linkIn } from './links';
import type { Answer, Question } from './question';
import { modelFor } from '../words/showing';

export interface Drop {
  files: File[] | Promise<File[]>;
  names: string[];
  /** The activity that was open. It gives new activities their options. */
  activity: Activity;
  /** The library's sources. */
  known: Source[];
  /** That activity was not in the library yet. */
  isOnBlank: boolean;
  /** They were dropped on the library, and not on that activity. */
  isOnLibrary: boolean;
  /** The class page that they were dropped on. */
  pageId?: string;
  /** The row that they were dropped on, as it was then. */
  row?: Row;
  /** What a recording was made for. */
  medium?: Medium;
  /** They were brought in as results, so none of them is taken for a word list or a picture. */
  isResults?: boolean;
  /** One with no results in it is a class list, whatever it looks like. */
  isClassList?: boolean;
}

export interface Dropped extends Omit<Drop, 'files'> {
  lists: ReadSource[];
  files: MediaFile[];
  /** Games that the builder made. */
  games: Activity[];
  pages: Reopened[];
  backup?: Backup;
  results: FileResults[];
  failures: TeacherMessage[];
  answers: Partial<Record<Question['about'], Answer>>;
}

/** The file that is being read, and its place among them. */
export type Progress = { name: string; number: number; total: number };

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

const bytesIn = async (file: Blob): Promise<Uint8Array> => new Uint8Array(await file.arrayBuffer());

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

async function readList(
  file: File,
  named: File[],
  { activity, known }: Omit<Drop, 'files'>,
  reader: Reader,
): Promise<ReadSource> {
  const keep = async (one: File): Promise<string> => reader.media.add(await bytesIn(one), one.type);
  const beside = await Promise.all(named.map(async (one) => [one.name, await keep(one)] as const));
  const read = (source: Source): Promise<ReadSource> =>
    readSource(source, { lang: activity.options.lang, pictureSize: activity.pictureSize }, reader);
  const fresh = {
    id: newId(),
    name: file.name,
    file: await keep(file),
    beside: Object.fromEntries(beside),
    choices: {},
    removed: [],
  };
  const guessed = await read(fresh);
  const model = modelFor(guessed.source, known);
  // Hidden parts are never read unasked.
  const taught =
    model &&
    (await read({
      ...guessed.source,
      choices: { ...model.choices, hidden: undefined, showsAllRows: undefined },
      isTaught: true,
    }));
  const list = taught?.rows.length ? taught : guessed;
  // A file with nothing to play, and nothing to ask about, is refused.
  if (!list.rows.length && !list.source.notes!.offers.length && !hasHiddenParts(list.source))
    throw new ListError('list-empty');
  return list;
}

/** It never rejects: what cannot be read is among the `failures`. */
export async function readDrop(
  { files: given, ...drop }: Drop,
  reader: DropReader,
  onProgress: (progress: Progress) => void,
): Promise<Dropped> {
  const dropped: Dropped = {
    ...drop,
    lists: [],
    files: [],
    games: [],
    pages: [],
    results: [],
    failures: [],
    answers: {},
  };
  const fail =
    (name: string) =>
    (error: unknown): [] => (dropped.failures.push(aboutFile(name, messageOfError(error))), []);
  const outer = await Promise.resolve(given).catch(fail(''));
  const open = (file: File): Promise<File[]> =>
    drop.isResults ? unzipped(file).catch(throwAboutResults) : unzipped(file);
  const files = (await Promise.all(outer.map((file) => open(file).catch(fail(file.name)))))
    .flat()
    .filter((file) => !isClutter(file))
    .sort((a, b) => a.name.localeCompare(b.name, undefined, { numeric: true }));
  const { index, named = [] } =
    (await indexAmong(files.filter((file) => !drop.isResults && !mediumOf(file))).catch(() => undefined)) ??
    {};

  async function take(file: File): Promise<unknown> {
    const medium = !drop.isResults && mediumOf(file);
    if (medium) {
      const ref = await (medium === 'image'
        ? reader.shrink(file, drop.activity.pictureSize)
        : reader.packSound(file));
      return dropped.files.push({ id: newId(), name: file.name, medium: drop.medium ?? medium, ref });
    }
    if (await isBackup(file)) {
      const { records, settings, unreadable } = await readBackup(file, reader.media);
      if (unreadable.length)
        dropped.failures.push(
          aboutFile(file.name, msg('unreadableActivities', { count: unreadable.length })),
        );
      // Two backups may have two versions of one activity, and each needs its own questions.
      if (dropped.backup) throw new MessageError(msg('oneBackupAtOnce'));
      return (dropped.backup = { records, settings });
    }
    // Results may be much larger than any list, wherever they are dropped.
    const isLarge = file.size > MAX_FILE_BYTES;
    const isResults = drop.isResults || (isLarge && (await startsWithResults(file)));
    if (isResults) checkResultsSize(file);
    else if (isLarge) throw tooBig(maxBytes(await bytesIn(file.slice(0, 4))));
    const bytes = await bytesIn(file);
    const link = !isResults && linkIn(new TextDecoder().decode(bytes));
    const published = link ? reopened(await unpackLink(link, ATTRIBUTES)) : await readActivity(bytes);
    if (published && 'activities' in published)
      return dropped.pages.push(
        await fromClassPage(link ? { ...published, destination: 'link' } : published, reader.media),
      );
    if (published) return dropped.games.push(await fromPublished(published, reader.media));
    const found = isResults
      ? await resultsIn(file.name, bytes, drop.isClassList ? 'classList' : 'results')
      : await resultsAmongLists(file.name, bytes);
    if (found) return dropped.results.push(found);
    return dropped.lists.push(await readList(file, file === index ? named : [], drop, reader));
  }

  const wanted = files.filter((one) => !named.includes(one));
  for (const [at, file] of wanted.entries()) {
    onProgress({ name: file.name, number: at + 1, total: wanted.length });
    await take(file).catch(fail(file.name));
  }
  if (!files.length && !dropped.failures.length) dropped.failures.push(msg('emptyDrop'));
  return dropped;
}
