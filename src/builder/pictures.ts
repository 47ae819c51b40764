/** Sharp on a projector, and small enough that a hundred fit in a list. */
const MAX_SIDE_LENGTH = 480;

export const isPicture = (file: File): boolean => file.type.startsWith('image/');

/** A small copy of a picture as a data address. Drawing it anew also drops its name and any place it was taken. */
export async function shrink(file: File): Promise<string> {
  const picture = new Image();
  picture.src = URL.createObjectURL(file);
  try {
    await picture.decode();
  } catch {
    throw new Error(`${file.name} cannot be read as a picture. Save it as PNG or JPEG.`);
  } finally {
    URL.revokeObjectURL(picture.src);
  }
  const scale = Math.min(1, MAX_SIDE_LENGTH / Math.max(picture.width, picture.height));
  const [width, height] = [picture.width, picture.height].map((side) =>
    Math.max(1, Math.round(side * scale)),
  );
  const canvas = Object.assign(document.createElement('canvas'), { width, height });
  const context = Object.assign(canvas.getContext('2d')!, {
    fillStyle: '#fff',
    imageSmoothingQuality: 'high',
  });
  context.fillRect(0, 0, width, height);
  context.drawImage(picture, 0, 0, width, height);
  // A browser that cannot write WebP gives a large PNG in its place.
  const webp = canvas.toDataURL('image/webp', 0.75);
  return webp.startsWith('data:image/webp') ? webp : canvas.toDataURL('image/jpeg', 0.75);
}
