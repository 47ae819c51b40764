import { msg, MessageError } from '../../locales/teacher';
import { PICTURE_SIZES } from './sizes';

async function decoded(file: Blob): Promise<HTMLImageElement> {
  const picture = Object.assign(new Image(), { src: URL.createObjectURL(file) });
  try {
    await picture.decode();
    return picture;
  } catch {
    throw new MessageError(msg('notAPicture'));
  } finally {
    URL.revokeObjectURL(picture.src);
  }
}

/** A small copy of a picture as a data address. Drawing it anew also drops its name and any place it was taken. */
export async function shrinkPicture(file: Blob, size: number): Promise<string> {
  const { side, quality } = PICTURE_SIZES[size];
  const picture = await decoded(file);
  const scale = Math.min(1, side / Math.max(picture.width, picture.height));
  const [width, height] = [picture.width, picture.height].map((length) =>
    Math.max(1, Math.round(length * scale)),
  );
  const canvas = Object.assign(document.createElement('canvas'), { width, height });
  const context = Object.assign(canvas.getContext('2d')!, {
    fillStyle: '#fff',
    // eslint-disable-next-line compat/apis -- Without it, a picture is only scaled less smoothly.
    imageSmoothingQuality: 'high',
  });
  context.fillRect(0, 0, width, height);
  context.drawImage(picture, 0, 0, width, height);
  // A browser that cannot write WebP gives a large PNG in its place.
  const webp = canvas.toDataURL('image/webp', quality);
  return webp.startsWith('data:image/webp') ? webp : canvas.toDataURL('image/jpeg', quality);
}
