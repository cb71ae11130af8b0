import { AVATAR_LIMITS } from '../../../../rules/limits';

const CROPPED_SIDE = 384;
/** A photo is shrunk to this before cropping, which a cheap phone can still move smoothly. */
const MAX_SIDE = 1536;
const SAMPLE_SIDE = 32;
const JPEG_QUALITY = 0.85;
const SHARED_QUALITY = 0.7;

const BACKDROPS = { light: '#FFFDF7', dark: '#15231F' };

export interface Area {
  x: number;
  y: number;
  width: number;
  height: number;
}

function newCanvas(width: number, height: number): CanvasRenderingContext2D {
  const context = Object.assign(document.createElement('canvas'), { width, height }).getContext(
    '2d',
  );
  if (!context) throw new Error('This browser cannot draw pictures.');
  context.imageSmoothingQuality = 'high';
  return context;
}

/** Chooses a colour for the transparent parts, on which the rest stays visible. */
function backdropFor(picture: ImageBitmap): string {
  const sample = newCanvas(SAMPLE_SIDE, SAMPLE_SIDE);
  sample.drawImage(picture, 0, 0, SAMPLE_SIDE, SAMPLE_SIDE);
  const { data } = sample.getImageData(0, 0, SAMPLE_SIDE, SAMPLE_SIDE);
  let lightness = 0;
  for (let index = 0; index < data.length; index += 4) {
    const [red = 0, green = 0, blue = 0, alpha = 0] = data.subarray(index, index + 4);
    lightness += alpha * ((red + green + blue) / 3 - 170);
  }
  return lightness > 0 ? BACKDROPS.dark : BACKDROPS.light;
}

/** Redraws a picture, which also removes a photo's location. Rejects if the file is not a picture. */
export async function readPicture(file: Blob): Promise<HTMLCanvasElement> {
  const picture = await createImageBitmap(file);
  const scale = Math.min(1, MAX_SIDE / Math.max(picture.width, picture.height));
  const [width, height] = [Math.ceil(picture.width * scale), Math.ceil(picture.height * scale)];
  const context = newCanvas(width, height);
  context.fillStyle = backdropFor(picture);
  context.fillRect(0, 0, width, height);
  context.drawImage(picture, 0, 0, width, height);
  picture.close();
  return context.canvas;
}

/** Returns the largest square at the top of a picture, where a drawing has its face. */
export function topSquareOf({ width, height }: HTMLCanvasElement): Area {
  const side = Math.min(width, height);
  return { x: (width - side) / 2, y: 0, width: side, height: side };
}

/** Returns a square of a picture as a small JPEG, in base64. */
export function cropPicture(picture: HTMLCanvasElement, { x, y, width, height }: Area): string {
  const context = newCanvas(CROPPED_SIDE, CROPPED_SIDE);
  context.drawImage(picture, x, y, width, height, 0, 0, CROPPED_SIDE, CROPPED_SIDE);
  return toBase64(context.canvas, JPEG_QUALITY);
}

function toBase64(canvas: HTMLCanvasElement, quality: number): string {
  return canvas.toDataURL('image/jpeg', quality).replace(/^.*?,/, '');
}

/** Returns a whole picture as a JPEG in base64, made smaller until the server will take it. */
export async function shrinkPicture(file: Blob): Promise<string> {
  const picture = await readPicture(file);
  const maxLength = (AVATAR_LIMITS.kilobytes * 1000 * 4) / 3;
  for (let scale = 1; ; scale *= 0.8) {
    const [width, height] = [Math.ceil(picture.width * scale), Math.ceil(picture.height * scale)];
    const context = newCanvas(width, height);
    context.drawImage(picture, 0, 0, width, height);
    const base64 = toBase64(context.canvas, SHARED_QUALITY);
    if (base64.length <= maxLength) return base64;
  }
}
