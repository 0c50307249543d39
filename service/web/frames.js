// The frames of a dressed sheet, and drawing them.
import { contextOf, element } from './dom.js';

/** @typedef {{x: number, y: number, w: number, h: number}} Rect */
/**
 * @typedef {object} Frame measured in the dressed sheet's pixels
 * @property {number} index in the rig
 * @property {string} [name]
 * @property {string} [tag] its animation, as Aseprite's descriptor has it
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

/** @type {(sheet: ImageBitmap, frames: Frame[], backdrop?: string) => Rect} all that shows in any of them, from the middle of the foot */
export function drawnPart(sheet, frames, backdrop) {
  const [w, h] = [Math.max(...frames.map(({ trim }) => trim.w)), Math.max(...frames.map(({ trim }) => trim.h))];
  const whole = { x: -(w >> 1), y: -h, w, h };
  const canvas = element('canvas');
  const flat = parseInt(backdrop?.slice(1, 7) ?? '', 16);
  let [left, top, right, bottom] = [w, h, 0, 0];
  for (const frame of frames) {
    drawFrame(canvas, sheet, frame, fromFoot(frame, whole));
    const pixels = new DataView(contextOf(canvas).getImageData(0, 0, w, h).data.buffer);
    for (let at = 0; at < w * h; at++) {
      if (!pixels.getUint8(4 * at + 3) || pixels.getUint32(4 * at) >>> 8 === flat) continue;
      const [x, y] = [at % w, Math.floor(at / w)];
      [left, top, right, bottom] = [Math.min(left, x), Math.min(top, y), Math.max(right, x + 1), Math.max(bottom, y + 1)];
    }
  }
  return right ? { x: whole.x + left, y: whole.y + top, w: right - left, h: bottom - top } : whole;
}
