// Reading a PNG's pixels as they are stored, as the service does. A canvas cannot: it rounds the
// colours of half-transparent pixels.
import { Refusal } from './service.js';

/** @typedef {{width: number, height: number, data: Uint8Array}} Pixels red, green, blue and straight alpha */

export const SIGNATURE = [137, 80, 78, 71, 13, 10, 26, 10];
const MOST_PIXELS = 8192 * 4096;
const [HAS_PALETTE, HAS_COLOR, HAS_ALPHA] = [1, 2, 4];
/** Each is the first pixel's column and row, and the steps across and down. */
const INTERLACED_PASSES = [[0, 0, 8, 8], [4, 0, 8, 8], [0, 4, 4, 8], [2, 0, 4, 4], [0, 2, 2, 4], [1, 0, 2, 2], [0, 1, 1, 2]];

/** @param {Blob} file */
export async function readHeader(file) {
  const view = new DataView(await file.slice(0, 29).arrayBuffer());
  if (view.byteLength < 29 || SIGNATURE.some((byte, at) => view.getUint8(at) !== byte)) throw new Refusal('It is not a PNG. Export it as one.');
  const [width, height] = [view.getUint32(16), view.getUint32(20)];
  if (width * height > MOST_PIXELS) throw new Refusal(`It has ${width}×${height} pixels, and the limit is as many as 8192×4096.`);
  return { width, height, depth: view.getUint8(24), type: view.getUint8(25), isInterlaced: view.getUint8(28) > 0 };
}

/** @param {ArrayBuffer} bytes */
function chunksOf(bytes) {
  const view = new DataView(bytes);
  /** @type {Record<string, Uint8Array<ArrayBuffer>[] | undefined>} */
  const chunks = {};
  for (let at = SIGNATURE.length; !chunks.IEND; at += 12 + view.getUint32(at)) {
    const name = String.fromCharCode(...new Uint8Array(bytes, at + 4, 4));
    (chunks[name] ??= []).push(new Uint8Array(bytes, at + 8, view.getUint32(at)));
  }
  return chunks;
}

/** @type {(left: number, above: number, corner: number) => number} */
function paeth(left, above, corner) {
  const [fromLeft, fromAbove, fromCorner] = [Math.abs(above - corner), Math.abs(left - corner), Math.abs(left + above - 2 * corner)];
  return fromLeft <= fromAbove && fromLeft <= fromCorner ? left : fromAbove <= fromCorner ? above : corner;
}

/** @type {(filter: number, row: Uint8Array, before: Uint8Array, step: number) => void} */
function unfilter(filter, row, before, step) {
  for (let at = 0; filter > 0 && at < row.length; at++) {
    const left = at < step ? 0 : row[at - step];
    if (filter === 1) row[at] += left;
    else if (filter === 2) row[at] += before[at];
    else if (filter === 3) row[at] += (left + before[at]) >> 1;
    else row[at] += paeth(left, before[at], at < step ? 0 : before[at - step]);
  }
}

/**
 * @param {{depth: number, type: number}} header
 * @param {ReturnType<typeof chunksOf>} chunks
 * @returns {{bits: number, copy: (row: Uint8Array, column: number, data: Uint8Array, to: number) => void}} of one pixel
 */
function pixelFormat({ depth, type }, chunks) {
  const [palette = new Uint8Array(), clear] = [chunks.PLTE?.[0], chunks.tRNS?.[0]];
  const colors = type & HAS_PALETTE || !(type & HAS_COLOR) ? 1 : 3;
  const channels = colors + (type & HAS_ALPHA ? 1 : 0);
  const most = 2 ** depth - 1;
  /** @type {(row: Uint8Array, index: number, bits?: number) => number} */
  const sample = (row, index, bits = depth) =>
    (bits === 16 ? row[2 * index] << 8 | row[2 * index + 1] : row[index * bits >> 3] >> (8 - bits - index * bits % 8) & most);
  return {
    bits: channels * depth,
    copy(row, column, data, to) {
      const first = column * channels;
      if (type & HAS_PALETTE) {
        const index = sample(row, first);
        for (let channel = 0; channel < 3; channel++) data[to + channel] = palette[3 * index + channel];
        data[to + 3] = clear?.[index] ?? 255;
        return;
      }
      let isClear = true;
      for (let channel = 0; channel < 3; channel++) {
        const value = sample(row, first + channel % colors);
        data[to + channel] = Math.round(value * 255 / most);
        isClear &&= value === (clear && sample(clear, channel % colors, 16));
      }
      data[to + 3] = type & HAS_ALPHA ? Math.round(sample(row, first + colors) * 255 / most) : isClear ? 0 : 255;
    },
  };
}

/** @type {(file: Blob, header: Awaited<ReturnType<typeof readHeader>>) => Promise<Pixels>} */
async function decode(file, header) {
  const { width, height, isInterlaced } = header;
  const chunks = chunksOf(await file.arrayBuffer());
  const { bits, copy } = pixelFormat(header, chunks);
  const rows = await new Response(new Blob(chunks.IDAT).stream().pipeThrough(new DecompressionStream('deflate'))).arrayBuffer();
  const data = new Uint8Array(4 * width * height);
  let at = 0;
  for (const [left, top, across, down] of isInterlaced ? INTERLACED_PASSES : [[0, 0, 1, 1]]) {
    const columns = Math.ceil((width - left) / across);
    let before = new Uint8Array(Math.ceil(columns * bits / 8));
    for (let y = top; columns > 0 && y < height; y += down) {
      const line = new Uint8Array(rows, at, 1 + before.length);
      const row = line.subarray(1);
      unfilter(line[0], row, before, Math.ceil(bits / 8));
      for (let column = 0; column < columns; column++) copy(row, column, data, 4 * (y * width + left + column * across));
      at += line.length;
      before = row;
    }
  }
  return { width, height, data };
}

/** @param {Blob} file */
export async function readPng(file) {
  const header = await readHeader(file);
  return decode(file, header).catch(() => {
    throw new Refusal('The PNG is damaged. Export it again.');
  });
}
