// Plays the chosen frame's animation, large, beside the same in the other directions.
import { prefersStillness } from './address.js';
import { companyOf } from './animations.js';
import { element, find } from './dom.js';
import { animations, chosenFrame, onChoice } from './frame-list.js';
import { drawFrame, drawnPart, fromFoot } from './frames.js';
import { outfit } from './outfit.js';

/** @import { Frame, Rect } from './frames.js' */

const FRAME_MS = 130;
const GAP = 8;
const MOST_ZOOM = 12;

const parade = find('#parade', HTMLElement);
const moving = find('#move', HTMLInputElement);

/** @type {{frames: Frame[], canvas: HTMLCanvasElement}[]} */
let walkers = [];
/** @type {Rect} the part of a frame in which any of them shows, from the middle of its foot */
let part = { x: 0, y: 0, w: 1, h: 1 };
let tick = 0;
let isInSight = false;

function paint() {
  if (!outfit) return;
  const zoomIn = (/** @type {number} */ rows) =>
    Math.min((parade.clientWidth / Math.ceil(walkers.length / rows) - GAP) / part.w, (parade.clientHeight / rows - GAP) / part.h);
  const rows = zoomIn(2) > zoomIn(1) ? 2 : 1;
  const perPixel = Math.min(zoomIn(rows) * outfit.pixel, MOST_ZOOM) * devicePixelRatio;
  const zoom = (perPixel < 1 ? perPixel : Math.floor(perPixel)) / outfit.pixel / devicePixelRatio;
  parade.style.gridTemplateColumns = `repeat(${Math.ceil(walkers.length / rows)}, auto)`;
  for (const { frames, canvas } of walkers) {
    const frame = moving.checked ? frames[tick % frames.length] : frames.find((other) => other === chosenFrame) ?? frames[0];
    drawFrame(canvas, outfit.picture, frame, fromFoot(frame, part));
    canvas.style.width = `${part.w * zoom}px`;
  }
}

onChoice(() => {
  walkers = companyOf(animations, chosenFrame?.index ?? -1).map((frames) => ({ frames, canvas: element('canvas') }));
  parade.replaceChildren(...walkers.map(({ canvas }) => canvas));
  if (outfit && walkers.length) part = drawnPart(outfit.picture, walkers.flatMap(({ frames }) => frames), outfit.backdrop);
  paint();
});
moving.checked = !prefersStillness;
moving.addEventListener('input', paint);
new ResizeObserver(paint).observe(parade);
new IntersectionObserver((entries) => { isInSight = Boolean(entries.at(-1)?.isIntersecting); }).observe(parade);
setInterval(() => {
  if (!moving.checked || !isInSight) return;
  tick++;
  paint();
}, FRAME_MS);
