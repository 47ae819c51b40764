/** What a computer leaves in a folder by itself. */
const CLUTTER = /^(\.|~\$|thumbs\.db$|desktop\.ini$|__MACOSX$)/i;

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

/** The files of a drop, with those inside its folders. It must be called while the event is being handled. */
export async function droppedFiles({ items }: DataTransfer): Promise<File[]> {
  const found = Array.from(items, (item) => {
    const entry = item.webkitGetAsEntry();
    return entry?.isDirectory ? filesUnder(entry) : Promise.resolve([item.getAsFile() ?? []].flat());
  });
  return (await Promise.all(found)).flat();
}
