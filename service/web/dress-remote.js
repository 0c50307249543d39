// Dressing a sheet as `tubeteika dress` does, by sending it to the service. Its files are saved as they come.
import { pick } from './address.js';
import { askLayout } from './dressing.js';
import { defaultOf, parametersOf } from './parameters.js';
import { correctedRig, placeOf, rigText, settingsOf } from './rig-file.js';
import { decodeImage, upload, urlOf } from './service.js';

/** @import { Values } from './address.js' */
/** @import { Frame, Rect } from './frames.js' */
/** @import { Order, Outfit } from './dressing.js' */
/** @import { RigFile } from './rig-file.js' */
/** @typedef {{frame: Rect, rotated: boolean, spriteSourceSize: Rect, sourceSize: {w: number, h: number}}} Packed */
/** @typedef {{name: string, from: number, to: number}} Tag */

const OF_A_SHEET = parametersOf('/sheet/{seed}.png').map(({ name }) => name);
/** These help to find the heads, and so are of no use with a rig. */
export const GUIDES = parametersOf('/fit.json').map(({ name }) => name).filter((name) => !OF_A_SHEET.includes(name));
/** Those that a descriptor settles. */
export const OF_A_GRID = ['frame', 'margin', 'spacing'];

/** @type {{key: string, rig: RigFile, report: string} | undefined} */
let lastFit;

/** @type {(order: Order, signal: AbortSignal) => Promise<{rig: RigFile, report: string}>} */
async function fit({ sheet, descriptor, options }, signal) {
  const url = urlOf('fit.json', { ...pick(options, [...GUIDES, 'headroom']), ...(descriptor && pick({}, OF_A_GRID)) });
  const key = [url, sheet.id, descriptor?.id].join();
  if (lastFit?.key !== key) {
    const { file, report } = await upload(url, { sheet: sheet.bytes, descriptor: descriptor?.bytes }, signal);
    lastFit = { key, rig: JSON.parse(await file.text()), report };
  }
  return lastFit;
}

/** @type {WeakMap<Blob, RigFile>} */
const soundRigs = new WeakMap();

/** @type {(order: Order, file: Blob, signal: AbortSignal) => Promise<{rig: RigFile, report: string}>} once the service has checked it */
async function readRig({ sheet }, file, signal) {
  if (!soundRigs.has(file)) await upload(urlOf('dress/0.json'), { sheet: sheet.bytes, rig: file }, signal);
  const rig = soundRigs.get(file) ?? JSON.parse(await file.text());
  soundRigs.set(file, rig);
  return { rig, report: '' };
}

/** @type {(descriptor?: Blob) => Promise<Tag[]>} the shortest first, for one may span several animations */
async function tagsIn(descriptor) {
  /** @type {Tag[] | undefined} */
  const tags = await descriptor?.text().then((text) => JSON.parse(text)?.meta?.frameTags);
  return Array.isArray(tags) ? tags.filter((tag) => typeof tag?.name === 'string').sort((a, b) => a.to - a.from - (b.to - b.from)) : [];
}

/** @type {(base: RigFile, rig: RigFile, packed: Packed[], tags: Tag[]) => Frame[]} */
function framesOf(base, rig, packed, tags) {
  const [scale, headroom, width] = ['scale', 'headroom', 'width'].map((name) => Number(rig.defaults?.[name] ?? defaultOf(name)));
  const side = Number(rig.enlargement ?? 1);
  return rig.frames.flatMap((frame, index) => {
    const before = base.frames[index];
    if (frame?.x === undefined || !before) return [];
    const named = rig.heads?.[frame.head ?? ''];
    const head = { ...named, ...frame };
    const { frame: rect, rotated, spriteSourceSize: { x, y }, sourceSize } = packed[index];
    const seat = {
      place: placeOf(base, index),
      x: (Number(frame.x) + (Number(named?.dx ?? 0) + Number(before.dx ?? 0)) * side) * scale,
      y: (Number(frame.y) + (Number(named?.dy ?? 0) + Number(before.dy ?? 0)) * side + headroom) * scale,
      width: ((head.width ?? width) + 2) * (head.scale ?? 1) * side * scale,
      turn: head.turn ?? 0,
      pixel: side * scale,
    };
    const view = head.view ?? (head.yaw ? `yaw ${head.yaw}` : 'front');
    const tag = tags.find(({ from, to }) => from <= index && index <= to)?.name;
    return { index, name: frame.name, tag, rect, rotated, trim: { x, y, ...sourceSize }, view, head: frame.head, doubt: frame.doubt, seat };
  });
}

/** @type {(order: Order, signal: AbortSignal) => Promise<Outfit>} */
export async function dressRemotely(order, signal) {
  const { sheet, descriptor, rigFile, named, number, look, options, corrections } = order;
  const found = named ? undefined : await (rigFile ? readRig(order, rigFile.bytes, signal) : fit(order, signal));
  /** @type {Values} */
  const values = { ...look, ...pick(options, OF_A_SHEET.filter((name) => options[name])) };
  const rig = found && correctedRig(found.rig, corrections, values);
  const parts = { sheet: sheet.bytes, rig: rig && new Blob([rigText(rig)], { type: 'application/json' }) };
  // The rig has the values too, but the service names a bad one more plainly from the query.
  /** @type {(type: string, more?: Values) => string} */
  const url = (type, more) => urlOf(`dress/${number}.${type}`, { ...values, rig: named?.name, ...more });

  const { file, report } = await upload(url('png'), parts, signal);
  const askPacked = async () => JSON.parse(await (await upload(url('json'), parts, signal)).file.text()).frames;
  const { frames, usual } = found && rig
    ? { frames: framesOf(found.rig, rig, await askPacked(), await tagsIn(descriptor?.bytes)), usual: settingsOf(found.rig) }
    : await askLayout(urlOf(`sheet/${number}.json`, { ...values, rig: named?.name }), signal);
  const isPacked = descriptor || frames.some(({ rect, trim }) => rect.w !== trim.w || rect.h !== trim.h);
  const { rig: rigBytes } = parts;
  return {
    order,
    picture: await decodeImage(file),
    frames,
    columns: named?.columns ?? rig?.columns ?? 0,
    pixel: Number(rig?.enlargement ?? 1),
    backdrop: (named ?? rig)?.backdrop,
    usual,
    found: found?.report ?? '',
    report,
    files: {
      dressed: async () => file,
      layer: async () => (await upload(url('png', { layer: 'true' }), parts)).file,
      mask: async () => (await upload(url('png', { map: 'mask' }), parts)).file,
      rig: rigBytes && (async () => rigBytes),
      descriptor: isPacked ? async () => (await upload(url('json'), { ...parts, descriptor: descriptor?.bytes })).file : undefined,
    },
  };
}
