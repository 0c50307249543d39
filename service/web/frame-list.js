// Every frame of the dressed sheet, by animation, with the doubted ones marked. One is the chosen one.
import { animationsOf, firstOfWalk } from './animations.js';
import { element, find, onClick } from './dom.js';
import { drawFrame } from './frames.js';
import { keepOneTabStop } from './keyboard.js';
import { onOutfit, outfit } from './outfit.js';

/** @import { Frame } from './frames.js' */

const TILE_HEIGHT = 64;

const list = find('#frames', HTMLElement);
const nextDoubt = find('#next-doubt', HTMLElement);
const bench = find('#bench', HTMLElement);
const events = new EventTarget();

/** @type {Frame[][]} */
export let animations = [];
/** @type {Frame | undefined} */
export let chosenFrame;
/** @type {Map<number, {button: HTMLButtonElement, canvas: HTMLCanvasElement}>} by a frame's index */
let tiles = new Map();
/** What the tiles were laid out for. A frame that is turned round keeps its place among them. */
let layout = '';
/** @type {number[][]} */
let lines = [];

/** @param {() => void} listener runs when the chosen frame or its picture has changed */
export const onChoice = (listener) => events.addEventListener('choice', listener);

/** @param {Frame} frame */
export function titleOf({ name, tag, index }) {
  if (tag) return `${tag}, frame ${index + 1}`;
  const columns = outfit?.columns;
  return name ?? (columns ? `Row ${Math.floor(index / columns) + 1}, column ${index % columns + 1}` : `Frame ${index + 1}`);
}

/** @param {Frame | undefined} frame */
function choose(frame) {
  chosenFrame = frame;
  for (const [index, { button }] of tiles) button.ariaCurrent = index === frame?.index ? 'true' : null;
  keepOneTabStop(list);
  events.dispatchEvent(new Event('choice'));
}

/** Scrolls the list alone. */
function bringIntoList() {
  const tile = tiles.get(chosenFrame?.index ?? -1)?.button;
  if (tile) list.scrollTop = tile.offsetTop - (list.clientHeight - tile.offsetHeight) / 2;
}

function layOut() {
  tiles = new Map(lines.flat().map((index) => {
    const canvas = element('canvas');
    return [index, { canvas, button: element('button', { className: 'choice', value: String(index) }, canvas) }];
  }));
  list.replaceChildren(...lines.map((line) => element('div', {}, ...line.flatMap((index) => tiles.get(index)?.button ?? []))));
}

function showFrames() {
  const { frames = [], columns = 0, order, pixel = 1, picture } = outfit ?? {};
  const { views, 'views-by': viewsBy } = order?.options ?? {};
  const key = JSON.stringify([order?.sheet.id, order?.descriptor?.id, order?.named?.name, views, viewsBy, columns, frames.map(({ index }) => index)]);
  const isNew = key !== layout;
  if (isNew) {
    [layout, lines] = [key, animationsOf(frames, columns).map((line) => line.map(({ index }) => index))];
    layOut();
  }
  const byIndex = new Map(frames.map((frame) => [frame.index, frame]));
  animations = lines.map((line) => line.flatMap((index) => byIndex.get(index) ?? []));
  for (const frame of frames) {
    const tile = tiles.get(frame.index);
    if (!tile || !picture) continue;
    drawFrame(tile.canvas, picture, frame);
    const zoom = TILE_HEIGHT * pixel / frame.trim.h;
    tile.canvas.style.height = `${frame.trim.h / pixel * (zoom < 1 ? zoom : Math.round(zoom))}px`;
    tile.button.title = tile.button.ariaLabel = `${titleOf(frame)}${frame.doubt ? ': bare' : ''}`;
    tile.button.classList.toggle('doubted', Boolean(frame.doubt));
    tile.button.classList.toggle('corrected', Boolean(order?.corrections[frame.seat?.place ?? '']));
  }
  const doubts = frames.filter(({ doubt }) => doubt).length;
  Object.assign(nextDoubt, { hidden: !doubts, textContent: doubts > 1 ? `Next of ${doubts} bare frames` : 'Go to the bare frame' });
  choose(isNew && frames.length ? firstOfWalk(animations, columns) : byIndex.get(chosenFrame?.index ?? -1));
  if (isNew) bringIntoList();
}

onOutfit(showFrames);
onClick('#frames button', (button) => {
  choose(outfit?.frames.find(({ index }) => String(index) === button.getAttribute('value')));
  bench.focus({ preventScroll: true }); // so that the arrows move its cap
});
onClick('#next-doubt', () => {
  const doubted = outfit?.frames.filter(({ doubt }) => doubt) ?? [];
  choose(doubted.find(({ index }) => index > (chosenFrame?.index ?? -1)) ?? doubted[0]);
  bringIntoList();
  bench.focus();
});
