import type { Draft } from '../library/draft';
import { bytesOf, shownRefs, typeOf } from '../library/media';
import { withRefs } from '../words/placing';
import type { Reader } from '../words/read-source';
import { MAX_BYTES, sizeOf } from '../words/review';
import { PICTURE_SIZES } from './picture-sizes';

export interface Fitting {
  id: string;
  size: number;
  /** The smaller picture for each of the activity's. */
  refs: Map<string, string>;
}

/** Shrinks an activity's pictures to the largest size at which it fits, or else to the smallest. */
export async function fitPictures(draft: Draft, { media, shrink }: Reader): Promise<Fitting> {
  const pictures = [...new Set(shownRefs(draft))].filter((ref) => typeOf(ref).startsWith('image/'));
  await media.load(pictures);
  const refs = new Map<string, string>();
  let size = draft.pictureSize;
  while (size < PICTURE_SIZES.length - 1 && sizeOf(withRefs(draft, refs).rows) > MAX_BYTES) {
    size++;
    for (const ref of pictures) {
      const picture = new Blob([(media.get(ref) ?? '') as BlobPart], { type: typeOf(ref) });
      const small = await shrink(picture, size).catch(() => ref);
      if (bytesOf(small) < bytesOf(ref)) refs.set(ref, small);
    }
  }
  return { id: draft.id, size, refs };
}
