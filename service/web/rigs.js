// The service's rigs, and what of a hat goes onto one.
import { pick } from './address.js';
import { find } from './dom.js';
import { loader } from './loader.js';
import { defaultOf, namesWhere } from './parameters.js';
import { askJson, urlOf } from './service.js';
import { onSettle } from './state.js';

/** @import { Values } from './address.js' */
/** @typedef {{w: number, h: number}} Size */
/**
 * @typedef {object} Rig as /rigs.json lists it
 * @property {string} name
 * @property {string} title
 * @property {Size} frame
 * @property {number} columns
 * @property {number} rows
 * @property {number} [format] from 2
 * @property {Size} [size]
 * @property {string} [backdrop]
 */

/** A rig has its own, which suit its heads. */
const SET_BY_RIG = ['width', 'depth', 'height', 'tilt'];
const WORN = [...namesWhere(({ name, group }) => !['view', 'file'].includes(group) && !SET_BY_RIG.includes(name)), 'shadow'];

const load = loader(find('#rig', HTMLElement));
const events = new EventTarget();

/** @type {Rig[]} */
export let rigs = [];

/** @param {() => void} listener runs when the list has come */
export const onRigs = (listener) => events.addEventListener('rigs', listener);

/** @param {Rig} rig */
export const sheetSizeOf = ({ size, frame, columns, rows }) => size ?? { w: frame.w * columns, h: frame.h * rows };

/** @type {(sheet: {width: number, height: number}, rig: Rig) => number} how many times it is enlarged, or 0 if it is not the rig's */
export function scaleOf({ width, height }, rig) {
  const { w, h } = sheetSizeOf(rig);
  return width % w === 0 && height === h * (width / w) ? width / w : 0;
}

/**
 * @param {Values} values
 * @returns {Values} a hat's parameters on a rig, whose defaults must not swap it for another
 */
export const wornValues = (values) => ({
  ...pick(values, WORN),
  style: values.style || defaultOf('style'),
  generator: values.generator || defaultOf('generator'),
});

onSettle(() => {
  const url = urlOf('rigs.json');
  load(url, async (signal) => {
    ({ rigs } = await askJson(url, signal));
    events.dispatchEvent(new Event('rigs'));
  });
});
