// A camera records where it was in a picture's metadata. This drops those parts of the file, and
// copies the rest. Decoding the picture instead would need a native library.

const PNG_SIGNATURE_BYTES = 8;
/** A chunk's length, type and checksum take four bytes each. */
const PNG_FRAME_BYTES = 12;
const PNG_METADATA = ['eXIf', 'iTXt', 'tEXt', 'zTXt'];

const JPEG_START_OF_SCAN = 0xda;
/** These segments hold Exif and XMP, IPTC, and a comment. */
const JPEG_METADATA = [0xe1, 0xed, 0xfe];

export function stripPng(file: Buffer): Buffer {
  const kept = [file.subarray(0, PNG_SIGNATURE_BYTES)];
  for (let start = PNG_SIGNATURE_BYTES; start + PNG_FRAME_BYTES <= file.length;) {
    const end = start + PNG_FRAME_BYTES + file.readUInt32BE(start);
    const type = file.toString('latin1', start + 4, start + 8);
    if (!PNG_METADATA.includes(type)) kept.push(file.subarray(start, end));
    start = end;
  }
  return Buffer.concat(kept);
}

export function stripJpeg(file: Buffer): Buffer {
  const kept = [file.subarray(0, 2)];
  let start = 2;
  while (start + 4 <= file.length && file[start + 1] !== JPEG_START_OF_SCAN) {
    const marker = file.readUInt8(start + 1);
    // A marker may be padded with extra 0xFF bytes.
    const end = marker === 0xff ? start + 1 : start + 2 + file.readUInt16BE(start + 2);
    if (!JPEG_METADATA.includes(marker)) kept.push(file.subarray(start, end));
    start = end;
  }
  return Buffer.concat([...kept, file.subarray(start)]);
}
