// The one place where a zip is opened. zip.js reads its directory, and checks each file's size and checksum.
import {
  ERR_EOCDR_NOT_FOUND,
  WARNING_MISMATCHED_LOCAL_FILE_HEADER_FILENAME,
  WARNING_PREPENDED_DATA,
  WARNING_TRAILING_CENTRAL_DIRECTORY_DATA,
  ZipReader,
  type FileEntry,
} from '@zip.js/zip.js/lib/zip-core-reader.js';
import { tooBig } from '../../lists/clean';
import { ImportError } from '../refusal';

const MAX_FILES = 5000;
const EMPTY_ZIP_BYTES = 22;

export interface ZipFile {
  /** With `/` between folders, where some Windows programs write `\`. */
  name: string;
  /** The most that it can unpack to. A file that passes the size it claims is refused as damaged. */
  size: number;
  entry: FileEntry;
}

async function checked<Result>(work: () => Promise<Result>): Promise<Result> {
  try {
    return await work();
  } catch (error) {
    if (error instanceof ImportError) throw error;
    throw new ImportError((error as Error).message === ERR_EOCDR_NOT_FOUND ? 'zip-cut-short' : 'zip-damaged');
  }
}

const warns = ({ warnings = [] }: { warnings?: { reason: string }[] }, about: string): boolean =>
  warnings.some(({ reason }) => reason === about);

/** Lists a zip's files, and unpacks none. */
export const zipFiles = (zip: Uint8Array): Promise<ZipFile[]> =>
  checked(async () => {
    if (zip.length < EMPTY_ZIP_BYTES) throw new ImportError('zip-cut-short');
    // Writers differ in harmless ways, so only the warnings that mean a lost file are heeded.
    const reader = new ZipReader(new Blob([zip as BlobPart]).stream(), {
      strictness: 'tolerant',
      checkCrc32: true,
      checkLocalFilename: true,
      useWebWorkers: false,
    });
    const entries = [];
    for await (const entry of reader.getEntriesGenerator())
      if (entries.push(entry) > MAX_FILES) throw new ImportError('zip-too-many');
    // A cut zip may end with the directory of a workbook inside it.
    if (warns(reader, WARNING_PREPENDED_DATA)) throw new ImportError('zip-cut-short');
    if (warns(reader, WARNING_TRAILING_CENTRAL_DIRECTORY_DATA)) throw new ImportError('zip-damaged');
    const files: ZipFile[] = [];
    for (const entry of entries as FileEntry[]) {
      // No checksum covers a name, but a zip has each twice. This reads only the file's header.
      await entry.getData(new WritableStream(), { checkOverlappingEntryOnly: true });
      if (warns(entry, WARNING_MISMATCHED_LOCAL_FILE_HEADER_FILENAME)) throw new ImportError('zip-damaged');
      const name = entry.filename.replaceAll('\\', '/');
      const size = Math.max(entry.uncompressedSize, entry.compressedSize);
      if (size || !name.endsWith('/')) files.push({ name, size, entry });
    }
    return files;
  });

export const sizeOf = (files: ZipFile[]): number => files.reduce((sum, { size }) => sum + size, 0);

/** The files' bytes by name. Refuses them, before any is unpacked, where they pass `limit` together. */
export async function unzipWithin(files: ZipFile[], limit: number): Promise<Map<string, Uint8Array>> {
  if (sizeOf(files) > limit) throw tooBig(limit);
  const unpacked = new Map<string, Uint8Array>();
  for (const { name, entry } of files)
    unpacked.set(name, new Uint8Array(await checked(() => entry.arrayBuffer())));
  return unpacked;
}
