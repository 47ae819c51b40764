// Opens the folders and the zips of a drop.
import { unzipWithin, zipFiles } from '../../list-readers/formats/unzip';
import { isZip, tooBig } from '../../lists/clean';
import { msg, MessageError } from '../../locales/teacher';

/** What a computer leaves in a folder by itself. */
const CLUTTER = /^(\.|~\$|thumbs\.db$|desktop\.ini$|__MACOSX$)/i;
/** A zip with one of these is a document or a package, and not a folder. */
const PACKAGE_FILES = ['imsmanifest.xml', '[Content_Types].xml', 'mimetype', 'h5p.json'];
const MAX_ZIP_BYTES = 100 * 2 ** 20;

export const isClutter = ({ name }: { name: string }): boolean => CLUTTER.test(name);

async function filesUnder(entry: FileSystemEntry): Promise<File[]> {
  if (isClutter(entry)) return [];
  if (entry.isFile)
    return [await new Promise<File>((done, fail) => (entry as FileSystemFileEntry).file(done, fail))];
  const reader = (entry as FileSystemDirectoryEntry).createReader();
  const files: File[] = [];
  // A folder is listed in batches, until an empty one.
  for (;;) {
    const batch = await new Promise<FileSystemEntry[]>((done, fail) => reader.readEntries(done, fail));
    if (!batch.length) return files;
    for (const inner of batch) files.push(...(await filesUnder(inner)));
  }
}

type Handle = FileSystemFileHandle | (FileSystemDirectoryHandle & { values(): AsyncIterable<Handle> });

async function filesOfHandle(handle: Handle): Promise<File[]> {
  if (isClutter(handle)) return [];
  if (handle.kind === 'file') return [await handle.getFile()];
  const files: File[] = [];
  for await (const inner of handle.values()) files.push(...(await filesOfHandle(inner)));
  return files;
}

async function filesOfItem(
  item: DataTransferItem & { getAsFileSystemHandle?(): Promise<Handle> },
): Promise<File[]> {
  const entry = item.webkitGetAsEntry();
  if (!entry?.isDirectory) return [item.getAsFile() ?? []].flat();
  // On a page from a disk, Chromium refuses a folder's entry, and gives its handle.
  // eslint-disable-next-line compat/apis -- It is called only where it exists.
  const handle = location.protocol === 'file:' ? item.getAsFileSystemHandle?.() : undefined;
  return (handle?.then(filesOfHandle) ?? filesUnder(entry)).catch(() => {
    throw new MessageError(msg('folderNotOpened'));
  });
}

/** The files of a drop, with those inside its folders. It must be called while the event is being handled. */
export const droppedFiles = async ({ items }: DataTransfer): Promise<File[]> =>
  (await Promise.all(Array.from(items, filesOfItem))).flat();

/** The files of a zipped folder. Rejects where it is cut short, damaged or too large. Any other file is given back as it is. */
export async function unzipped(file: File): Promise<File[]> {
  if (!/\.zip$/i.test(file.name)) return [file];
  if (file.size > MAX_ZIP_BYTES) throw tooBig(MAX_ZIP_BYTES);
  const zip = new Uint8Array(await file.arrayBuffer());
  if (!isZip(zip)) return [file];
  const inside = await unzipWithin(await zipFiles(zip), MAX_ZIP_BYTES);
  const files = [...inside].flatMap(([path, bytes]) => {
    const names = path.split('/');
    const isWanted = names.at(-1) && !names.some((name) => name !== '.' && isClutter({ name }));
    return isWanted ? new File([bytes as BlobPart], names.at(-1)!) : [];
  });
  return files.length && !PACKAGE_FILES.some((name) => inside.has(name)) ? files : [file];
}
