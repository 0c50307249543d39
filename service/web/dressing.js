// What the two ways of dressing a sheet have in common: what they are given, and what they give.
import { askJson } from './service.js';

/** @import { Values } from './address.js' */
/** @import { Frame, Rect } from './frames.js' */
/** @import { Rig } from './rigs.js' */
/** @import { Room, Sheet } from './room-state.js' */

/** @typedef {Room & {sheet: Sheet, named?: Rig, number: number, look: Values}} Order what is to be dressed, and in which hat */
/**
 * @typedef {object} Outfit
 * @property {Order} order
 * @property {ImageBitmap} picture to show, and never to save
 * @property {Frame[]} frames
 * @property {number} columns of the grid, or 0
 * @property {number} pixel the side of one of the art's
 * @property {string} [backdrop] the sheet's flat background
 * @property {Values} usual what the rig has for some of the options
 * @property {string} found what the finder said
 * @property {string} report what dressing said
 * @property {Record<string, (() => Promise<Blob>) | undefined>} files
 */

/**
 * @param {string} url of a named rig's sheet, as JSON
 * @param {AbortSignal} signal
 * @returns {Promise<Pick<Outfit, 'frames' | 'usual'>>}
 */
export async function askLayout(url, signal) {
  /** @type {{image: string, frames: (Rect & Pick<Frame, 'index' | 'view' | 'rotated'> & {trim?: Rect})[]}} */
  const { image, frames } = await askJson(url, signal);
  return {
    frames: frames.map(({ index, view, rotated, x, y, w, h, trim = { x: 0, y: 0, w, h } }) => ({ index, view, rotated, rect: { x, y, w, h }, trim })),
    usual: Object.fromEntries(new URL(image, location.href).searchParams), // that link spells out the rig's defaults
  };
}
