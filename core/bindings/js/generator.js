// The generator in WebAssembly. tubeteika.d.ts describes it, and each entry finds the module its own way.
/** @import { JsonFile, Pixels, SheetPixels, Source, Tubeteika } from './tubeteika.js' */
import { COLOR_PARAMETERS } from './parameters.js';

/** @typedef {Record<string, (...values: number[]) => number> & { memory: WebAssembly.Memory }} Exports */

// The C runtime refers to a clock and to files, which the generator does not need.
const unsupported = () => 52; // WASI's ENOSYS
const IMPORTS = {
  wasi_snapshot_preview1: { clock_time_get: unsupported, fd_close: unsupported, fd_seek: unsupported, fd_write: unsupported },
};

export class TubeteikaError extends Error {
  name = 'TubeteikaError';
}

/**
 * @param {Source} source
 * @returns {Promise<Tubeteika>}
 */
export async function loadFrom(source) {
  const instance = await WebAssembly.instantiate(await compile(source), IMPORTS);
  const { image, text, fit, dress, add, version } = bind(/** @type {Exports} */ (instance.exports));
  const json = (/** @type {string} */ target) => JSON.parse(text(target));
  return {
    drawHat: (seed, options) => image(`/hat/${encodeSeed(seed)}.png?${query(options)}`),
    drawSvg: (seed, options) => text(`/hat/${encodeSeed(seed)}.svg?${query(options)}`),
    drawAtlas: (seeds, options) => image(`/atlas.png?${crowdQuery(seeds, options)}`),
    drawSheet: (seed, options) => image(`/sheet/${encodeSeed(seed)}.png?${query(options)}`),
    drawAvatar: (seed, options) => image(`/avatar/${encodeSeed(seed)}.png?${query(options)}`),
    drawAvatarSvg: (seed, options) => text(`/avatar/${encodeSeed(seed)}.svg?${query(options)}`),
    dress: (seed, sheet, options) => dress(`/dress/${encodeSeed(seed)}.png?${sheetQuery(options)}`, sheet, options?.descriptor),
    fit: (sheet, options) => fit(`/fit.json?${sheetQuery(options)}`, sheet, options?.descriptor),
    describeHat: (seed, options) => json(`/hat/${encodeSeed(seed)}.json?${query(options)}`),
    describeHats: (seeds, options) => json(`/hats.json?${crowdQuery(seeds, options)}`).hats,
    describeAtlas: (seeds, options) => json(`/atlas.json?${crowdQuery(seeds, options)}`),
    describeSheet: (seed, options) => json(`/sheet/${encodeSeed(seed)}.json?${query(options)}`),
    styles: () => json('/styles.json').styles,
    rigs: () => json('/rigs.json').rigs,
    traits: (options) => json(`/traits.json?${query(options)}`).traits,
    search: (options) => json(`/search.json?${query(options)}`),
    addStyle: (name, file) => add('tubeteika_add_style', name, file),
    addRig: (name, file) => add('tubeteika_add_rig', name, file),
    image,
    text,
    version,
  };
}

/** @type {(source: Source) => source is string | URL} */
export const isAddress = (source) => typeof source === 'string' || 'href' in source;

/** @param {Source} source */
async function compile(source) {
  if (source instanceof WebAssembly.Module) return source;
  if (!isAddress(source)) return WebAssembly.compile(/** @type {BufferSource} */ (source));
  // compileStreaming would insist on a Content-Type that many hosts of games do not send.
  const response = await fetch(source);
  if (!response.ok || response.headers.get('Content-Type')?.startsWith('text/html')) {
    throw new Error(`${source} is not there (HTTP ${response.status}). Pass the URL of tubeteika.wasm to load().`);
  }
  return WebAssembly.compile(await response.arrayBuffer());
}

// Options to a query.

/**
 * @param {string} name
 * @param {unknown} value
 */
function encode(name, value) {
  if (typeof value === 'number' && Number.isFinite(value)) {
    // 0x0f0f0f would be written 986895, which is another colour.
    if (value > 1 && COLOR_PARAMETERS.includes(name)) {
      throw new TypeError(`${name} takes a colour as text, such as "#a8232f", not the number ${value}.`);
    }
    // Marked as floating-point, an id that has lost digits is refused and not given a wrong hat.
    return encodeURIComponent(Math.abs(value) > Number.MAX_SAFE_INTEGER ? value.toExponential() : value);
  }
  // Half of a surrogate pair becomes U+FFFD, as it does in a URL.
  if (typeof value === 'string') return encodeURIComponent(value.replace(/\p{Surrogate}/gu, '\ufffd'));
  if (typeof value === 'bigint' || (typeof value === 'boolean' && !name.startsWith('seed'))) return String(value);
  throw new TypeError(`${name} cannot be ${value instanceof Object ? `of type ${value.constructor.name}` : value}.`);
}

const encodeSeed = (/** @type {unknown} */ seed) => encode('seed', seed);

/**
 * @param {string} name
 * @param {unknown[]} items
 */
function encodeList(name, items) {
  return Array.from(items, (item) => {
    if (typeof item === 'string' && item.includes(',') && !COLOR_PARAMETERS.includes(name)) {
      throw new TypeError(`An item of ${name} cannot hold a comma, as "${item}" does.`);
    }
    return encode(name, item);
  }).join();
}

/** @param {object | null} [options] */
function query(options) {
  const pairs = [];
  for (const [name, value] of Object.entries(options ?? {})) {
    if (value === undefined || value === null) continue;
    pairs.push(`${encodeURIComponent(name)}=${Array.isArray(value) ? encodeList(name, value) : encode(name, value)}`);
  }
  return pairs.join('&');
}

const sheetQuery = (/** @type {object | undefined} */ options) => query({ ...options, descriptor: null });

const NUMBER_OR_RANGE = /^\s*-?\d+\s*(\.\.\s*-?\d+\s*)?$/;

/**
 * A text of numbers and ranges is a list. Any other is one seed, since a player's name may have a comma.
 * @param {unknown} seeds
 */
function encodeSeeds(seeds) {
  if (Array.isArray(seeds)) return `seeds=${encodeList('seeds', seeds)}`;
  const isList = typeof seeds === 'string' && seeds.split(',').every((item) => NUMBER_OR_RANGE.test(item));
  return isList ? `seeds=${encode('seeds', seeds)}` : `seed=${encodeSeed(seeds)}`;
}

/**
 * @param {unknown} seeds
 * @param {object | null} [options]
 */
const crowdQuery = (seeds, options) => `${encodeSeeds(seeds)}&${query(options)}`;

// The C functions, with one context that lives as long as their memory.

const encoder = new TextEncoder();
const decoder = new TextDecoder();

/** @param {Exports} c */
function bind(c) {
  c._initialize();
  const context = allocated(c.tubeteika_new());
  let scratch = 0;
  let scratchSize = 0;

  // Any call may grow the memory, which leaves earlier views of it empty.
  const heap = (/** @type {number} */ at) => new Uint8Array(c.memory.buffer, at);

  /** @param {number} at */
  function readString(at) {
    const bytes = heap(at);
    return decoder.decode(bytes.subarray(0, bytes.indexOf(0)));
  }

  /**
   * Writes `string`, a NUL and `after` to `scratch`, and returns the address of `after`.
   * @param {string} string
   * @param {Uint8Array} [after]
   */
  function write(string, after) {
    const unbroken = string.replaceAll('\0', '%00'); // C would take what comes before it for the whole
    const size = 3 * unbroken.length + 1 + (after?.length ?? 0);
    if (size > scratchSize) {
      scratch = allocated(c.realloc(scratch, size));
      scratchSize = size;
    }
    const bytes = heap(scratch);
    const { written } = encoder.encodeInto(unbroken, bytes);
    bytes[written] = 0;
    if (after) bytes.set(after, written + 1);
    return scratch + written + 1;
  }

  const failure = () => new TubeteikaError(readString(c.tubeteika_error(context)));

  /**
   * @param {string} ask
   * @param {string} target
   * @param {number[]} rest
   */
  function answer(ask, target, ...rest) {
    write(target);
    const result = c[ask](context, scratch, ...rest);
    if (!result) throw failure();
    return result;
  }

  /** @type {(image: number) => Pixels} */
  function readImage(image) {
    const { buffer } = c.memory;
    const [width, height, rgba] = new Int32Array(buffer, image, 3);
    return { width, height, data: new Uint8ClampedArray(new Uint8ClampedArray(buffer, rgba, 4 * width * height)) }; // slice() is slower
  }

  /**
   * One block holds a TubeteikaImage, its pixels, and the descriptor.
   * @type {(ask: string, target: string, sheet: SheetPixels, descriptor?: JsonFile | null) => number}
   */
  function answerForSheet(ask, target, { width, height, data }, descriptor) {
    const IMAGE_SIZE = 12;
    if (!Number.isInteger(width) || !Number.isInteger(height) || data?.byteLength !== 4 * width * height) {
      throw new TypeError('A sheet is { width, height, data }, with four bytes of data to a pixel, as ImageData is.');
    }
    const json = descriptor ? bytesOf(descriptor) : new Uint8Array();
    const jsonPlace = IMAGE_SIZE + data.length;
    const block = allocated(c.realloc(0, jsonPlace + json.length + 1));
    try {
      new Int32Array(c.memory.buffer, block).set([width, height, block + IMAGE_SIZE]);
      const bytes = heap(block);
      bytes.set(data, IMAGE_SIZE);
      bytes.set(json, jsonPlace);
      bytes[jsonPlace + json.length] = 0;
      return answer(ask, target, block, descriptor ? block + jsonPlace : 0);
    } finally {
      c.free(block);
    }
  }

  const report = () => readString(c.tubeteika_report(context));

  return {
    version: readString(c.tubeteika_version()),

    text: (/** @type {string} */ target) => readString(answer('tubeteika_text', target)),

    image: (/** @type {string} */ target) => readImage(answer('tubeteika_image', target)),

    /** @type {(target: string, sheet: SheetPixels, descriptor?: JsonFile | null) => ReturnType<Tubeteika['fit']>} */
    fit: (...given) => ({ rig: readString(answerForSheet('tubeteika_fit', ...given)), report: report() }),

    /** @type {(target: string, sheet: SheetPixels, descriptor?: JsonFile | null) => ReturnType<Tubeteika['dress']>} */
    dress(...given) {
      const pixels = readImage(answerForSheet('tubeteika_dress', ...given));
      const descriptor = c.tubeteika_descriptor(context);
      return { ...pixels, report: report(), descriptor: descriptor ? readString(descriptor) : null };
    },

    /**
     * @param {string} add
     * @param {string} name
     * @param {string | object} file
     */
    add(add, name, file) {
      const bytes = bytesOf(file);
      const json = write(name, bytes);
      if (c[add](context, scratch, json, bytes.length) !== 0) throw failure();
    },
  };
}

/** @param {number} pointer */
function allocated(pointer) {
  if (!pointer) throw new TubeteikaError('Out of memory.');
  return pointer;
}

/**
 * instanceof would not know the bytes of another realm, as under Jest.
 * @param {string | object} file
 */
function bytesOf(file) {
  if (ArrayBuffer.isView(file)) return new Uint8Array(file.buffer, file.byteOffset, file.byteLength);
  if (Object.prototype.toString.call(file) === '[object ArrayBuffer]') return new Uint8Array(/** @type {ArrayBuffer} */ (file));
  return encoder.encode(typeof file === 'string' ? file : JSON.stringify(file));
}
