import { disableTypes, imageSize, types } from 'image-size';
import { AVATAR_LIMITS } from '../../../rules/limits';
import { invalid } from './refusal';

export interface Picture {
  content: Buffer;
  contentType: string;
}

const CONTENT_TYPES: Partial<Record<string, string>> = {
  png: 'image/png',
  jpg: 'image/jpeg',
  webp: 'image/webp',
};

// Anyone can upload a file, so the library must not parse formats that the site never accepts.
disableTypes(types.filter((type) => !CONTENT_TYPES[type]));

/** Decodes an upload and refuses it unless its own bytes show a small PNG, JPEG or WebP picture. */
export function checkPicture(base64: string, field = 'image'): Picture {
  const content = Buffer.from(base64, 'base64');
  const { type = '', width, height } = readHeader(content, field);
  const contentType = CONTENT_TYPES[type];
  const longestSide = Math.max(width, height);
  if (!contentType || !longestSide) throw invalid(field, 'imageUnsupported');

  // A small file can still unpack into a picture that freezes a phone.
  if (content.length > AVATAR_LIMITS.kilobytes * 1000 || longestSide > AVATAR_LIMITS.pixels) {
    throw invalid(field, 'imageTooLarge', AVATAR_LIMITS);
  }
  return { content, contentType };
}

function readHeader(content: Buffer, field: string): ReturnType<typeof imageSize> {
  try {
    return imageSize(content);
  } catch {
    throw invalid(field, 'imageUnsupported');
  }
}
