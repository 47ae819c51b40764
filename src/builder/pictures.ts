/** Sharp on a projector, and small enough that a hundred fit in a list. */
const MAX_SIDE_LENGTH = 480;

export const isPicture = (file: File): boolean => file.type.startsWith('image/');

/** A small copy of a picture as a data address. Drawing it anew also drops its name and any place it was taken. */
async function shrinkAt(address: string): Promise<string> {
  const picture = Object.assign(new Image(), { src: address });
  await picture.decode();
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

export async function shrink(file: File): Promise<string> {
  const address = URL.createObjectURL(file);
  try {
    return await shrinkAt(address);
  } catch {
    throw new Error(`${file.name} cannot be read as a picture. Save it as PNG or JPEG.`);
  } finally {
    URL.revokeObjectURL(address);
  }
}

/** Shrinks the pictures that came out of a document. One that cannot be read stays as it is. */
export async function shrinkPacked(rows: { image?: string }[]): Promise<void> {
  const small = new Map<string, string>();
  for (const row of rows) {
    if (!row.image?.startsWith('data:')) continue;
    if (!small.has(row.image)) small.set(row.image, await shrinkAt(row.image).catch(() => row.image!));
    row.image = small.get(row.image);
  }
}
