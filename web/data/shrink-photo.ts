/** An A4 page at about 200 dots an inch, which keeps small print legible. */
const LONGEST_SIDE = 2400;
const QUALITY = 0.8;
const SMALL_ENOUGH_BYTES = 500 * 1024;

async function redraw(photo: File): Promise<Blob | null> {
  const bitmap = await createImageBitmap(photo);
  const scale = Math.min(1, LONGEST_SIDE / Math.max(bitmap.width, bitmap.height));
  const canvas = document.createElement('canvas');
  canvas.width = Math.round(bitmap.width * scale);
  canvas.height = Math.round(bitmap.height * scale);
  const pen = canvas.getContext('2d');
  if (!pen) return null;
  // JPEG has no transparency, and would turn it black.
  pen.fillStyle = 'white';
  pen.fillRect(0, 0, canvas.width, canvas.height);
  pen.imageSmoothingQuality = 'high';
  pen.drawImage(bitmap, 0, 0, canvas.width, canvas.height);
  bitmap.close();
  return new Promise((resolve) => canvas.toBlob(resolve, 'image/jpeg', QUALITY));
}

/** A large photo as a smaller JPEG. Anything else, or a photo that this browser can't read, stays as it is. */
export async function shrinkPhoto(file: File): Promise<File> {
  if (!file.type.startsWith('image/') || file.size <= SMALL_ENOUGH_BYTES) return file;
  const smaller = await redraw(file).catch(() => null);
  if (!smaller || smaller.size >= file.size) return file;
  return new File([smaller], `${file.name.replace(/\.(jpe?g|jfif|png|webp|hei[cf])$/i, '')}.jpg`, {
    type: smaller.type,
  });
}
