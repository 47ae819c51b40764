import { Unzip, UnzipInflate } from 'fflate';
import { ListError } from '../../lists/refusal';

/** Small, because a piece can unpack to a thousand times its size before it is counted. */
const PIECE = 4096;

/** The files of a zip, refused as soon as they pass `limit` bytes, whatever sizes the zip claims. */
export function unzipWithin(
  zip: Uint8Array,
  limit: number,
  isWanted = (name: string): boolean => !!name,
): Map<string, Uint8Array> {
  const files = new Map<string, Uint8Array[]>();
  let size = 0;
  let failure: Error | undefined;
  const stream = new Unzip((file) => {
    if (!isWanted(file.name)) return;
    if (size + (file.originalSize ?? 0) > limit) throw new ListError('list-too-big');
    const pieces: Uint8Array[] = [];
    files.set(file.name, pieces);
    file.ondata = (error, piece) => {
      if (error) failure ??= error;
      else if ((size += piece.length) > limit) failure ??= new ListError('list-too-big');
      else pieces.push(piece);
    };
    file.start();
  });
  stream.register(UnzipInflate);
  for (let at = 0; at < zip.length && !failure; at += PIECE) {
    stream.push(zip.subarray(at, at + PIECE), at + PIECE >= zip.length);
  }
  if (failure) throw failure;
  return new Map([...files].map(([name, pieces]) => [name, joinBytes(pieces)]));
}

function joinBytes(pieces: Uint8Array[]): Uint8Array {
  const whole = new Uint8Array(pieces.reduce((size, piece) => size + piece.length, 0));
  let at = 0;
  for (const piece of pieces) {
    whole.set(piece, at);
    at += piece.length;
  }
  return whole;
}
