// What phaser.js and pixi.js share: asking the generator or a server for hats.
/** @import { Seed, Tubeteika } from './tubeteika.js' */
/** @import { HatSource, Player } from './engines.js' */
import { COLOR_PARAMETERS } from './parameters.js';

/** @typedef {CanvasImageSource & { width: number, height: number }} Layer */

const WORN = { generator: 3 };

/** @type {(name: string, value: unknown) => string} */
function spell(name, value) {
  if (Array.isArray(value)) return value.map((item) => spell(name, item)).join();
  if (value === undefined || value === null || Number.isNaN(value)) throw new TypeError(`tubeteika: ${name} cannot be ${value}`);
  if (typeof value !== 'number') return String(value);
  if (COLOR_PARAMETERS.includes(name)) return value.toString(16).padStart(6, '0');
  // In exponent form, an id that has lost digits is refused and not given a wrong hat.
  return Math.abs(value) > Number.MAX_SAFE_INTEGER ? value.toExponential() : String(value);
}

const encodeSeed = (/** @type {Seed} */ seed) => encodeURIComponent(spell('seed', seed));

/**
 * Each value as text. What is undefined or null is left out.
 * @param {object} parameters
 */
function spellAll(parameters) {
  const given = Object.entries(parameters).filter(([, value]) => value !== undefined && value !== null);
  return Object.fromEntries(given.map(([name, value]) => [name, spell(name, value)]));
}

/** @param {object} parameters */
const toQuery = (parameters) => Object.entries(spellAll(parameters)).map(([name, text]) => `${name}=${encodeURIComponent(text)}`).join('&');

/** @type {(seed: Seed, parameters: object) => string} */
export const stripQuery = (seed, parameters) => `seed=${encodeSeed(seed)}&${toQuery({ ...WORN, ...parameters, views: 8 })}`;

/**
 * Frames are named by each player's place, so that two players may share a seed.
 * @param {readonly Player[]} players
 * @param {{ style?: unknown }} parameters
 */
export function lobbyQuery(players, parameters) {
  return toQuery({
    ...WORN,
    ...parameters,
    views: 8,
    seeds: players.map(({ seed }) => seed),
    names: players.map((_, place) => place),
    styles: players.map(({ style }) => style || 'none'),
    teams: players.map(({ team }) => team ?? 'none'),
  });
}

/**
 * Which of a strip's eight views faces a direction on the screen (y down).
 * @type {(dx: number, dy: number) => number}
 */
export const viewToward = (dx, dy) => Math.round(Math.atan2(dx, dy) / (Math.PI / 4)) & 7;

/**
 * Resolves to `sheet` in its hat, with the descriptor that it then has if it had one.
 * @type {(source: HatSource, seed: Seed, parameters: object, sheet: Layer, descriptor?: any) =>
 *   Promise<{ canvas: HTMLCanvasElement, descriptor: any, report: string }>}
 */
export async function dress(source, seed, parameters, sheet, descriptor) {
  if (!isGenerator(source)) return { canvas: await layFittedHat(source, seed, parameters, sheet, descriptor), descriptor, report: '' };
  const pixels = toContext(sheet).getImageData(0, 0, sheet.width, sheet.height);
  const dressed = source.dress(seed, pixels, { ...spellAll(parameters), descriptor });
  return { canvas: toContext(dressed).canvas, descriptor: JSON.parse(dressed.descriptor ?? 'null'), report: dressed.report };
}

/**
 * A rig of format 1 refuses `hair`, so its mask, which would cut a whole character, never comes.
 * @type {(server: HatSource, seed: Seed, parameters: { rig?: unknown }, sheet: Layer, descriptor?: any) => Promise<HTMLCanvasElement>}
 */
async function layFittedHat(server, seed, parameters, sheet, descriptor) {
  if (!parameters.rig) throw new Error('tubeteika: a server needs a rig, which `tubeteika fit` makes');
  if (Object.values(descriptor?.frames ?? {}).some(({ trimmed }) => trimmed)) {
    throw new Error('tubeteika: trimmed frames must grow, which a server cannot do for them; use the library');
  }
  const target = `/sheet/${encodeSeed(seed)}.png?${toQuery({ hair: 'tuck', ...spellAll(parameters) })}`;
  const [hat, mask] = await Promise.all([getImage(server, target), getImage(server, `${target}&map=mask`)]);
  if (sheet.width !== hat.width || sheet.height !== hat.height) {
    throw new Error(`tubeteika: the sheet is ${sheet.width}x${sheet.height}, and the hat's layer is ${hat.width}x${hat.height}`);
  }
  const context = toContext(sheet);
  context.globalCompositeOperation = 'destination-out';
  context.drawImage(mask, 0, 0);
  context.globalCompositeOperation = 'source-over';
  context.drawImage(hat, 0, 0);
  return context.canvas;
}

/** @param {{ width: number, height: number }} size */
function newContext({ width, height }) {
  return /** @type {CanvasRenderingContext2D} */ (Object.assign(document.createElement('canvas'), { width, height }).getContext('2d'));
}

/** @param {Layer | import('./tubeteika.js').Pixels} picture */
function toContext(picture) {
  const context = newContext(picture);
  if ('data' in picture) context.putImageData(new ImageData(picture.data, picture.width), 0, 0);
  else context.drawImage(picture, 0, 0);
  return context;
}

/** @type {(source: HatSource) => source is Tubeteika} */
const isGenerator = (source) => typeof source === 'object' && 'image' in source;

export const nameOf = (/** @type {HatSource} */ source) => (isGenerator(source) ? 'tubeteika:' : source);

/** @type {(source: HatSource, target: string) => Promise<HTMLCanvasElement>} */
export async function getImage(source, target) {
  return toContext(isGenerator(source) ? source.image(target) : await createImageBitmap(await get(source, target, 'image/png'))).canvas;
}

/** @type {(source: HatSource, target: string) => Promise<any>} */
export async function getJson(source, target) {
  return JSON.parse(isGenerator(source) ? source.text(target) : await (await get(source, target, 'application/json')).text());
}

/**
 * A proxy, or a hotel's network, may answer with a page of its own under any status.
 * @type {(server: string | URL, target: string, type: string) => Promise<Blob>}
 */
async function get(server, target, type) {
  const response = await fetch(`${server}`.replace(/\/$/, '') + target);
  if (response.ok && response.headers.get('Content-Type')?.startsWith(type)) return response.blob();
  const problem = await response.json().catch(() => null);
  throw new Error(`tubeteika: ${problem?.detail ?? `HTTP ${response.status}, and not the service's answer`}`);
}
