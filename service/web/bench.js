// The chosen frame, large, with a cap to drag or to nudge by the arrows. A line along its rim moves
// at once, and the picture follows when the service has dressed it.
import { correctionOf, nudge } from './corrections.js';
import { find, onClick } from './dom.js';
import { chosenFrame, onChoice } from './frame-list.js';
import { drawFrame } from './frames.js';
import { outfit } from './outfit.js';
import { onRoom } from './room-state.js';

/** @import { Frame, Rect, Seat } from './frames.js' */

/** Of a large frame it shows only so many widths of the cap. */
const CAPS_IN_VIEW = 3.2;
/** @type {Record<string, [number, number] | undefined>} */
const ARROWS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };

const bench = find('#bench', HTMLElement);
const canvas = find('#bench canvas', HTMLCanvasElement);
const rim = find('#rim', HTMLElement);

/** CSS pixels to one of the art's. */
let step = 1;

/** @type {(frame: Frame, seat: Seat) => Rect} */
function partInView({ trim, doubt }, seat) {
  const side = Math.round(seat.width * CAPS_IN_VIEW / seat.pixel) * seat.pixel;
  // A head that was doubted may be anywhere.
  const isWhole = doubt || correctionOf(chosenFrame).doubt === false;
  const [w, h] = isWhole ? [trim.w, trim.h] : [Math.min(side, trim.w), Math.min(side, trim.h)];
  return { x: Math.min(Math.max(seat.x - (w >> 1), 0), trim.w - w), y: Math.min(Math.max(seat.y - Math.round(h / 3), 0), trim.h - h), w, h };
}

function paint() {
  const seat = chosenFrame?.seat;
  if (!outfit || !chosenFrame || !seat) return;
  const part = partInView(chosenFrame, seat);
  const most = Math.min(bench.clientWidth / part.w, bench.clientHeight / part.h) * seat.pixel;
  step = most < 1 ? most : Math.floor(most);
  const zoom = step / seat.pixel;
  const { dx = 0, dy = 0 } = correctionOf(chosenFrame);
  drawFrame(canvas, outfit.picture, chosenFrame, part);
  canvas.style.width = `${part.w * zoom}px`;
  bench.classList.toggle('doubted', Boolean(chosenFrame.doubt));
  Object.assign(rim.style, {
    left: `${(seat.x - part.x) * zoom + dx * step}px`,
    top: `${(seat.y - part.y) * zoom + dy * step}px`,
    width: `${seat.width * zoom}px`,
    rotate: `${seat.turn}deg`,
  });
}

/** @param {PointerEvent} start */
function drag(start) {
  if (start.button !== 0) return;
  if (chosenFrame?.doubt) {
    // It has no cap to take hold of, so one is put where the pointer is.
    const { left, top, width, height } = rim.getBoundingClientRect();
    nudge(Math.round((start.clientX - left - width / 2) / step), Math.round((start.clientY - top - height / 2) / step), start);
  }
  const { dx: startX = 0, dy: startY = 0 } = correctionOf(chosenFrame);
  const released = new AbortController();
  bench.setPointerCapture(start.pointerId);
  bench.addEventListener('pointermove', ({ clientX, clientY }) => {
    const { dx = 0, dy = 0 } = correctionOf(chosenFrame);
    nudge(startX + Math.round((clientX - start.clientX) / step) - dx, startY + Math.round((clientY - start.clientY) / step) - dy, start);
  }, { signal: released.signal });
  bench.addEventListener('lostpointercapture', () => released.abort(), { signal: released.signal });
}

// Only the picture is dragged, so that a finger beside it still scrolls the page.
canvas.addEventListener('pointerdown', drag);
bench.addEventListener('keydown', (event) => {
  const arrow = ARROWS[event.key];
  if (!arrow || event.altKey || event.ctrlKey || event.metaKey) return;
  event.preventDefault();
  nudge(...arrow);
});
onClick('#arrows button', (button) => nudge(...ARROWS[button.getAttribute('value') ?? ''] ?? [0, 0]));
onRoom(paint);
onChoice(paint);
new ResizeObserver(paint).observe(bench);
