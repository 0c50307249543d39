// What the fitting room has been given and told, with Undo. The hat is no part of it, so another hat keeps it all.
import { state, update } from './state.js';

/** @import { Values } from './address.js' */

/** @typedef {{id: number, name: string, bytes: Blob}} Given a user's file */
/** @typedef {Given & {width: number, height: number}} Sheet */
/** @typedef {{dx?: number, dy?: number, view?: string, doubt?: boolean}} Correction in the terms of a rig's frame */
/**
 * @typedef {object} Room
 * @property {Sheet} [sheet] without which the page's own figure stands in
 * @property {Given} [descriptor]
 * @property {Given} [rigFile]
 * @property {Values} options parameters of `dress`
 * @property {Record<string, Correction>} corrections by a frame's place, so that another grid drops them
 */

/** @type {Readonly<Room>} */
export let room = { options: {}, corrections: {} };

/** @typedef {{room: Room, rig: string}} Moment with the name of the chosen rig, which the page's address holds */

/** @type {Moment[]} */
const past = [];
/** @type {Moment[]} */
const future = [];
const events = new EventTarget();
/** @type {unknown} */
let lastGesture;

/** @param {() => void} listener runs now and after every change */
export function onRoom(listener) {
  events.addEventListener('change', listener);
  listener();
}

/** @param {Moment} moment */
function enter(moment) {
  ({ room } = moment);
  if (moment.rig !== state.rig) update({ rig: moment.rig });
  events.dispatchEvent(new Event('change'));
}

/**
 * @param {Partial<Room> & {rig?: string}} changes
 * @param {unknown} [gesture] makes one step of a run of changes that name it
 */
export function changeRoom({ rig = state.rig, ...changes }, gesture) {
  if (!gesture || gesture !== lastGesture) past.push({ room, rig: state.rig });
  lastGesture = gesture;
  future.length = 0;
  enter({ room: { ...room, ...changes }, rig });
}

/** @type {(from: Moment[], to: Moment[]) => void} */
function step(from, to) {
  const next = from.pop();
  if (!next) return;
  to.push({ room, rig: state.rig });
  lastGesture = undefined;
  enter(next);
}

export const undo = () => step(past, future);
export const redo = () => step(future, past);
export const canUndo = () => past.length > 0;
export const canRedo = () => future.length > 0;
