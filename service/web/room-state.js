// What the fitting room has been given and told, with Undo. The hat is no part of it, so another hat keeps it all.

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

/** @type {Room[]} */
const past = [];
/** @type {Room[]} */
const future = [];
const events = new EventTarget();
/** @type {unknown} */
let lastGesture;

/** @param {() => void} listener runs now and after every change */
export function onRoom(listener) {
  events.addEventListener('change', listener);
  listener();
}

/**
 * @param {Partial<Room>} changes
 * @param {unknown} [gesture] makes one step of a run of changes that name it
 */
export function changeRoom(changes, gesture) {
  if (!gesture || gesture !== lastGesture) past.push(room);
  lastGesture = gesture;
  future.length = 0;
  room = { ...room, ...changes };
  events.dispatchEvent(new Event('change'));
}

/** @type {(from: Room[], to: Room[]) => void} */
function step(from, to) {
  const next = from.pop();
  if (!next) return;
  to.push(room);
  [room, lastGesture] = [next, undefined];
  events.dispatchEvent(new Event('change'));
}

export const undo = () => step(past, future);
export const redo = () => step(future, past);
export const canUndo = () => past.length > 0;
export const canRedo = () => future.length > 0;
