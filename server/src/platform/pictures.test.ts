import { checkPicture } from './pictures';

/** Builds the start of a square JPEG file: its JFIF header, and a frame header with the size. */
function jpegOf(side: number) {
  const size = side.toString(16).padStart(4, '0');
  const hex = `ffd8ffe000104a46494600010100000100010000ffc0000b08${size}${size}01011100`;
  return Buffer.from(hex, 'hex').toString('base64');
}

test('a JPEG is recognized by its bytes', () => {
  expect(checkPicture(jpegOf(2048)).contentType).toBe('image/jpeg');
});

test.each([
  [2049, 'imageTooLarge'],
  [0, 'imageUnsupported'],
])('a JPEG that is %i pixels wide is refused', (side, messageKey) => {
  expect(() => checkPicture(jpegOf(side))).toThrow(
    expect.objectContaining({ problems: [expect.objectContaining({ messageKey })] }),
  );
});
