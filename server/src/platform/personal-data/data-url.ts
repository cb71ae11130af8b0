import type { Picture } from '../pictures';

export function dataUrlOf(picture: Picture | null): string | null {
  return picture && `data:${picture.contentType};base64,${picture.content.toString('base64')}`;
}
