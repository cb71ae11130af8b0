const SIDE = 384;
const JPEG_QUALITY = 0.85;
/** This colour fills the transparent parts of a picture. */
const BACKDROP = '#15231F';

/**
 * Crops a picture to its middle square, and returns it as a small JPEG in base64. Redrawing also
 * removes a photo's location and date. Rejects if the file is not a picture.
 */
export async function shrinkPicture(file: Blob): Promise<string> {
  const picture = await createImageBitmap(file);
  const canvas = Object.assign(document.createElement('canvas'), { width: SIDE, height: SIDE });
  const context = canvas.getContext('2d');
  if (!context) throw new Error('This browser cannot draw pictures.');

  const crop = Math.min(picture.width, picture.height);
  const [left, top] = [(picture.width - crop) / 2, (picture.height - crop) / 2];
  context.fillStyle = BACKDROP;
  context.fillRect(0, 0, SIDE, SIDE);
  context.imageSmoothingQuality = 'high';
  context.drawImage(picture, left, top, crop, crop, 0, 0, SIDE, SIDE);
  picture.close();
  return canvas.toDataURL('image/jpeg', JPEG_QUALITY).replace(/^.*?,/, '');
}
