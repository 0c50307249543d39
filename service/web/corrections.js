// Correcting the chosen frame, alone or with others: where its cap sits, which way it faces, and whether it wears one.
import { all, choose, element, find, onClick, setAvailable } from './dom.js';
import { chosenFrame, onChoice, titleOf } from './frame-list.js';
import { outfit } from './outfit.js';
import { parameterNamed } from './parameters.js';
import { canRedo, canUndo, changeRoom, onRoom, redo, room, undo } from './room-state.js';

/** @import { Frame } from './frames.js' */
/** @import { Correction } from './room-state.js' */

const [reach, facing] = ['#reach', '#facing'].map((selector) => find(selector, HTMLSelectElement));
const wears = find('#wears', HTMLInputElement);

/** @type {(frame?: Frame) => Correction} */
export const correctionOf = (frame) => room.corrections[frame?.seat?.place ?? ''] ?? {};

/** @param {string} extent a value of the list `reach` */
const framesWithin = (extent) => (outfit?.frames ?? []).filter((frame) =>
  frame === chosenFrame || extent === 'all' || (extent === 'head' && frame.head && frame.head === chosenFrame?.head));

/**
 * @param {(old: Correction, frame: Frame) => Correction} change
 * @param {unknown} [gesture]
 */
function correct(change, gesture) {
  const corrections = { ...room.corrections };
  for (const frame of framesWithin(reach.value)) {
    if (frame.seat) corrections[frame.seat.place] = { ...correctionOf(frame), ...change(correctionOf(frame), frame) };
  }
  changeRoom({ corrections }, gesture);
}

/**
 * Moves caps by the art's pixels, as long as the chosen one stays in its frame. To move a doubted one is to be sure of it.
 * @param {number} right
 * @param {number} down
 * @param {unknown} [gesture]
 */
export function nudge(right, down, gesture) {
  if (!chosenFrame?.seat) return;
  const { seat, trim } = chosenFrame;
  const now = correctionOf(chosenFrame);
  /** @type {(step: number, moved: number | undefined, at: number, side: number) => number} */
  const within = (step, moved, at, side) =>
    Math.min(Math.max(step + (moved ?? 0), Math.ceil(-at / seat.pixel)), Math.floor((side - at) / seat.pixel)) - (moved ?? 0);
  const [x, y] = [within(right, now.dx, seat.x, trim.w), within(down, now.dy, seat.y, trim.h)];
  if (!x && !y) return;
  correct(({ dx = 0, dy = 0 }, frame) => ({ dx: dx + x, dy: dy + y, ...(frame === chosenFrame && frame.doubt && { doubt: false }) }), gesture);
}

function showTools() {
  setAvailable(find('#undo', HTMLElement), canUndo());
  setAvailable(find('#redo', HTMLElement), canRedo());
  setAvailable(find('#start-over', HTMLElement), [...Object.values(room.options), ...Object.values(room.corrections)].some(Boolean));
  if (!chosenFrame) return;
  const { dx = 0, dy = 0, view = chosenFrame.view, doubt = chosenFrame.doubt } = correctionOf(chosenFrame);
  const moves = [dx && `${Math.abs(dx)} ${dx < 0 ? 'left' : 'right'}`, dy && `${Math.abs(dy)} ${dy < 0 ? 'up' : 'down'}`].filter(Boolean);
  find('#frame-title', HTMLElement).textContent = titleOf(chosenFrame) + (moves.length ? ` · ${moves.join(', ')}` : '');
  const sharers = framesWithin('head').length;
  reach.options[1].textContent = sharers > 1 ? `All ${sharers} with this head` : 'All with this head (just this)';
  choose(facing, view);
  wears.checked = !doubt;
}

/** @param {KeyboardEvent} event */
function undoByKey(event) {
  const key = event.key.toLowerCase();
  const isTyping = all('input[type=text]:focus', HTMLElement).length > 0;
  if (!(event.ctrlKey || event.metaKey) || !['z', 'y'].includes(key) || isTyping) return;
  event.preventDefault();
  (key === 'y' || event.shiftKey ? redo : undo)();
}

facing.append(...(parameterNamed('view')?.words ?? []).map((view) => element('option', { value: view }, view)));
facing.addEventListener('input', () => {
  const view = facing.value;
  correct(() => ({ view }));
});
wears.addEventListener('input', () => {
  const doubt = !wears.checked;
  correct(() => ({ doubt }));
});
find('#fitting', HTMLElement).addEventListener('keydown', undoByKey);
onClick('#undo', undo);
onClick('#redo', redo);
onClick('#start-over', () => changeRoom({ options: {}, corrections: {} }));
onRoom(showTools);
onChoice(showTools);
