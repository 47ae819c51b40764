import type { Activity } from '../library/activity';
import { bytesOf, shownRefs, typeOf } from '../storage/media';
import { withRefs } from '../words/placing';
import type { Reader } from '../words/read-source';
import { MAX_BYTES, sizeOf } from '../words/review';
import { PICTURE_SIZES } from './sizes';

export interface Fitting {
  id: string;
  size: number;
  /** The smaller picture for each of the activity's. */
  refs: Map<string, string>;
}

/** Shrinks an activity's pictures to the largest size at which it fits, or else to the smallest. */
export async function fitPictures(activity: Activity, { media, shrink }: Reader): Promise<Fitting> {
  const pictures = [...new Set(shownRefs(activity))].filter((ref) => typeOf(ref).startsWith('image/'));
  await media.load(pictures);
  const refs = new Map<string, string>();
  let size = activity.pictureSize;
  while (size < PICTURE_SIZES.length - 1 && sizeOf(withRefs(activity, refs).rows) > MAX_BYTES) {
    size++;
    for (const ref of pictures) {
      const picture = new Blob([(media.get(ref) ?? '') as BlobPart], { type: typeOf(ref) });
      const small = await shrink(picture, size).catch(() => ref);
      if (bytesOf(small) < bytesOf(ref)) refs.set(ref, small);
    }
  }
  return { id: activity.id, size, refs };
}
