export function download(name: string, content: string | Uint8Array | Blob, type: string): void {
  const href = URL.createObjectURL(new Blob([content as BlobPart], { type }));
  Object.assign(document.createElement('a'), { href, download: name }).click();
  // Safari reads the address a moment after the click.
  setTimeout(() => URL.revokeObjectURL(href), 1000);
}

/** Replaces the text of a file that the user chose. */
export type FileWriter = (text: string) => Promise<void>;

type Picker = (options: { suggestedName: string }) => Promise<FileSystemFileHandle>;

/** Saves a text file. Where the browser lets the user choose one, returns a way to write it again. */
export async function saveTextFile(name: string, text: string): Promise<FileWriter | undefined> {
  let file: FileSystemFileHandle;
  try {
    // eslint-disable-next-line compat/apis -- Where it is missing, the catch downloads the file.
    file = await (window as unknown as { showSaveFilePicker: Picker }).showSaveFilePicker({
      suggestedName: name,
    });
  } catch (error) {
    if ((error as Error).name !== 'AbortError') download(name, text, 'text/plain');
    return undefined;
  }
  const write: FileWriter = async (content) => {
    /* eslint-disable compat/apis -- A browser with the picker has these. */
    const stream = await file.createWritable();
    await stream.write(content);
    await stream.close();
    /* eslint-enable compat/apis */
  };
  await write(text);
  return write;
}
