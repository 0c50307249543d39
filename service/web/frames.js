// The frames of a dressed sheet, and drawing them.
import { contextOf, element } from './dom.js';

/** @typedef {{x: number, y: number, w: number, h: number}} Rect */
/**
 * @typedef {object} Frame measured in the dressed sheet's pixels
 * @property {number} index in the rig
 * @property {string} [name]
 * @property {Rect} rect as if upright
 * @property {boolean} [rotated] a quarter turn clockwise
 * @property {Rect} trim where `rect` starts in the whole frame, and that frame's size
 * @property {string} view
 * @property {string} [head] the name of the one that it shares
 * @property {boolean} [doubt]
 * @property {Seat} [seat] if it can be corrected
 */
/**
 * @typedef {object} Seat where a frame's cap is before any correction
 * @property {string} place the key of its correction
 * @property {number} x in the whole frame
 * @property {number} y
 * @property {number} width
 * @property {number} turn in degrees
 * @property {number} pixel the side of one of the art's, by which it is moved
 */

/** @type {(canvas: HTMLCanvasElement, sheet: ImageBitmap, frame: Frame, part?: Rect) => void} */
export function drawFrame(canvas, sheet, { rect, rotated, trim }, part = { ...trim, x: 0, y: 0 }) {
  Object.assign(canvas, { width: part.w, height: part.h });
  const context = contextOf(canvas);
  context.translate(trim.x - part.x, trim.y - part.y);
  if (rotated) context.transform(0, -1, 1, 0, 0, rect.h);
  const [w, h] = rotated ? [rect.h, rect.w] : [rect.w, rect.h];
  if (w && h) context.drawImage(sheet, rect.x, rect.y, w, h, 0, 0, w, h);
}

/** @type {(frame: Frame, part: Rect) => Rect} a part that is measured from the middle of the frame's foot, from its corner */
export const fromFoot = ({ trim }, part) => ({ ...part, x: part.x + (trim.w >> 1), y: part.y + trim.h });

/** @type {(sheet: ImageBitmap, frames: Frame[]) => Rect} all that shows in any of them, from the middle of the foot */
export function drawnPart(sheet, frames) {
  const [w, h] = [Math.max(...frames.map(({ trim }) => trim.w)), Math.max(...frames.map(({ trim }) => trim.h))];
  const whole = { x: -(w >> 1), y: -h, w, h };
  const [one, heap] = [element('canvas'), contextOf(element('canvas', { width: w, height: h }))];
  for (const frame of frames) {
    drawFrame(one, sheet, frame, fromFoot(frame, whole));
    heap.drawImage(one, 0, 0);
  }
  const { data } = heap.getImageData(0, 0, w, h);
  let [left, top, right, bottom] = [w, h, 0, 0];
  for (let y = 0; y < h; y++) {
    for (let x = 0; x < w; x++) {
      if (data[4 * (y * w + x) + 3]) [left, top, right, bottom] = [Math.min(left, x), Math.min(top, y), Math.max(right, x + 1), y + 1];
    }
  }
  return right ? { x: whole.x + left, y: whole.y + top, w: right - left, h: bottom - top } : whole;
}
