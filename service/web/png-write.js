// Writing pixels as a PNG, exactly, which a canvas cannot.
import { SIGNATURE } from './png-read.js';

/** @import { Pixels } from './png-read.js' */

const CRC_TABLE = Uint32Array.from({ length: 256 }, (_, byte) => {
  let crc = byte;
  for (let bit = 0; bit < 8; bit++) crc = crc & 1 ? 0xedb88320 ^ crc >>> 1 : crc >>> 1;
  return crc;
});
const EIGHT_BIT_RGBA = [8, 6, 0, 0, 0];

/** @param {number} value */
const bigEndian = (value) => [value >>> 24, value >>> 16, value >>> 8, value];

/** @type {(name: string, content: ArrayLike<number>) => Uint8Array<ArrayBuffer>} */
function chunk(name, content) {
  const bytes = new Uint8Array(12 + content.length);
  bytes.set([...bigEndian(content.length), ...new TextEncoder().encode(name)]);
  bytes.set(content, 8);
  const crc = bytes.subarray(4, -4).reduce((sum, byte) => CRC_TABLE[(sum ^ byte) & 255] ^ sum >>> 8, ~0);
  bytes.set(bigEndian(~crc), bytes.length - 4);
  return bytes;
}

/** @param {Pixels} pixels */
export async function writePng({ width, height, data }) {
  const stride = 4 * width;
  const rows = new Uint8Array((1 + stride) * height); // each after a 0, for no filter
  for (let y = 0; y < height; y++) rows.set(data.subarray(y * stride, (y + 1) * stride), y * (1 + stride) + 1);
  const packed = await new Response(new Blob([rows]).stream().pipeThrough(new CompressionStream('deflate'))).arrayBuffer();
  return new Blob([
    new Uint8Array(SIGNATURE),
    chunk('IHDR', [...bigEndian(width), ...bigEndian(height), ...EIGHT_BIT_RGBA]),
    chunk('IDAT', new Uint8Array(packed)),
    chunk('IEND', []),
  ], { type: 'image/png' });
}
