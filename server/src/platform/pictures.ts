import { imageSize } from 'image-size';
import { AVATAR_LIMITS } from '../../../rules/limits';
import { invalid } from './refusal';

export interface Picture {
  content: Buffer;
  contentType: string;
}

/** How each kind of file begins, in hexadecimal. */
const SIGNATURES = {
  'image/png': /^89504e470d0a1a0a/,
  'image/jpeg': /^ffd8ff/,
  'image/webp': /^52494646.{8}57454250/,
};

/** Goes by what the bytes are, never by what anyone calls them. */
export function checkPicture(base64: string, field = 'image'): Picture {
  const content = Buffer.from(base64, 'base64');
  const beginning = content.toString('hex', 0, 12);
  const [contentType] =
    Object.entries(SIGNATURES).find(([, signature]) => signature.test(beginning)) ?? [];
  const longestSide = contentType ? longestSideOf(content) : 0;
  if (!contentType || !longestSide) throw invalid(field, 'imageUnsupported');

  // A small file can still unpack into a picture that freezes a phone.
  if (content.length > AVATAR_LIMITS.kilobytes * 1000 || longestSide > AVATAR_LIMITS.pixels) {
    throw invalid(field, 'imageTooLarge', AVATAR_LIMITS);
  }
  return { content, contentType };
}

function longestSideOf(content: Buffer): number {
  try {
    const { width, height } = imageSize(content);
    return Math.max(width, height);
  } catch {
    return 0;
  }
}
