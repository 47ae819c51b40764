export function download(name: string, content: string | Uint8Array, type: string): void {
  const href = URL.createObjectURL(new Blob([content as BlobPart], { type }));
  Object.assign(document.createElement('a'), { href, download: name }).click();
  // Safari reads the address a moment after the click.
  setTimeout(() => URL.revokeObjectURL(href), 1000);
}
