// Dressing a sheet in the browser, with a named rig's layer and mask. The pixels are those of
// `tubeteika dress`, so none passes through a canvas on its way to a file.
import { askLayout } from './dressing.js';
import { readPng } from './png-read.js';
import { writePng } from './png-write.js';
import { scaleOf } from './rigs.js';
import { Refusal, askFile, decodeImage, urlOf } from './service.js';

/** @import { Values } from './address.js' */
/** @import { Frame } from './frames.js' */
/** @import { Order, Outfit } from './dressing.js' */
/** @import { Pixels } from './png-read.js' */
/** @import { Rig } from './rigs.js' */
/** @import { Sheet } from './room-state.js' */

/** @type {(size: {width: number, height: number}) => Pixels} */
const blank = ({ width, height }) => ({ width, height, data: new Uint8Array(4 * width * height) });

/** @type {(hex: string) => number[]} */
const opaque = (hex) => [0, 2, 4].map((at) => parseInt(hex.replace('#', '').slice(at, at + 2), 16)).concat(255);

/** @type {(like: Pixels, background?: string) => Pixels} as the command draws one: clear white, unless the rig has a background */
function emptyMask({ width, height, data }, background = '') {
  const color = /^[\da-f]{6}$/.test(background) ? opaque(background) : [255, 255, 255, 0];
  return { width, height, data: data.map((_, at) => color[at % 4]) };
}

/** @type {(pixels: Pixels, scale: number) => Pixels} a copy */
function enlarged({ width, height, data }, scale) {
  const large = blank({ width: width * scale, height: height * scale });
  const [from, to] = [new Uint32Array(data.buffer), new Uint32Array(large.data.buffer)];
  for (let y = 0, at = 0; y < large.height; y++) {
    for (let x = 0; x < large.width; x++) to[at++] = from[Math.floor(y / scale) * width + Math.floor(x / scale)];
  }
  return large;
}

/**
 * Erases what the mask covers, and lays the hat over the rest in straight alpha.
 * @param {Uint8Array} body
 * @param {Uint8Array} hat
 * @param {Uint8Array | undefined} mask
 * @param {string} [backdrop] what shows where hair was
 */
function putOn(body, hat, mask, backdrop) {
  const erased = backdrop ? opaque(backdrop) : [0, 0, 0, 0];
  for (let at = 0; at < body.length; at += 4) {
    if (mask?.[at + 3] && body[at + 3]) body.set(erased, at);
    if (!hat[at + 3]) continue;
    const [over, under] = [hat[at + 3] * 255, body[at + 3] * (255 - hat[at + 3])];
    for (let channel = at; channel < at + 3; channel++) body[channel] = Math.round((hat[channel] * over + body[channel] * under) / (over + under));
    body[at + 3] = Math.round((over + under) / 255);
  }
}

/** @type {(pixels: Pixels, frame: Frame) => boolean} */
function isDrawn({ width, data }, { rect }) {
  for (let y = rect.y; y < rect.y + rect.h; y++) {
    for (let x = rect.x; x < rect.x + rect.w; x++) if (data[4 * (y * width + x) + 3]) return true;
  }
  return false;
}

/** @type {WeakMap<Sheet, Promise<Pixels>>} */
const bodies = new WeakMap();

/** @param {Sheet} sheet */
function pixelsOf(sheet) {
  const pixels = bodies.get(sheet) ?? readPng(sheet.bytes);
  bodies.set(sheet, pixels);
  return pixels;
}

/** @type {(order: Order, rig: Rig, signal: AbortSignal) => Promise<Outfit>} with no body, if the sheet is not the rig's */
export async function dressLocally(order, rig, signal) {
  const { sheet, number, look, options } = order;
  const scale = scaleOf(sheet, rig);
  // The mask of format 1 is all that lies above the rim, a raised sword too.
  const knowsHair = Boolean(rig.format);
  const values = { rig: rig.name, ...look, width: options.width, hair: knowsHair ? options.hair : '', scale: scale > 1 ? scale : '' };
  /** @type {(type: string, more?: Values) => string} */
  const url = (type, more) => urlOf(`sheet/${number}.${type}`, { ...values, ...more });
  /** @type {(more?: Values) => Promise<Pixels>} */
  const askPixels = async (more) => readPng(await askFile(url('png', { background: 'transparent', ...more }), signal));

  const [{ frames, usual }, hat, mask, bare] = await Promise.all([
    askLayout(url('json'), signal), askPixels(), knowsHair ? askPixels({ map: 'mask' }) : undefined, scale ? pixelsOf(sheet) : undefined,
  ]);
  const body = bare ? enlarged(bare, Math.max(Math.floor(hat.width / bare.width), 1)) : blank(hat);
  if (bare && (body.width !== hat.width || body.height !== hat.height || frames.some(({ rect, trim }) => rect.w * rect.h < trim.w * trim.h))) {
    throw new Refusal(`${rig.title} moves frames to make room for the caps. That needs “tubeteika dress”, or a server with --uploads.`);
  }
  const drawn = frames.filter((frame) => isDrawn(body, frame));
  putOn(body.data, hat.data, mask?.data, rig.backdrop);
  const file = await writePng(body);
  const picture = await decodeImage(file);
  signal.throwIfAborted();
  return {
    order,
    picture,
    frames: drawn.length ? drawn : frames,
    columns: rig.columns,
    pixel: scale || 1,
    backdrop: rig.backdrop,
    usual,
    found: '',
    report: '',
    files: {
      dressed: bare && (async () => file),
      layer: () => askFile(url('png')),
      mask: () => (knowsHair ? askFile(url('png', { map: 'mask' })) : writePng(emptyMask(hat, usual.background))),
    },
  };
}
