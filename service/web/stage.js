// The stage: the hat on its wearer under an arch, still or turning.
import { contextOf, find } from './dom.js';
import { lookOf } from './hat.js';
import { loader } from './loader.js';
import { paintBackdrop } from './backdrop.js';
import { Picture } from './picture.js';
import { Refusal, askImage, pause, urlOf } from './service.js';
import { onSettle, state } from './state.js';
import { paintWearer } from './wearer.js';

/** @import { Shape, Preview } from './hat.js' */
/** @typedef {Preview & {yaw: number, sprites: Map<number, ImageBitmap>}} StagedHat has a sprite for its `yaw` */

const TURN_STEP = 15;
const TURN_PAUSE_MS = 150;
/** The stage asks for a frame of its own, with room for any hat, whatever the file's is. */
const SPRITE = { side: 80, x: 40, y: 50 };

const stage = find('#stage', HTMLElement);
const canvas = find('#stage canvas', HTMLCanvasElement);
const load = loader(find('#showcase', HTMLElement));

/** @type {StagedHat | undefined} */
let worn;
let turning = new AbortController();

/**
 * Sizes the canvas so that each of its pixels covers a whole number of the screen's.
 * @param {Shape} shape
 * @param {boolean} fromTop
 */
function fitPicture({ width, depth, height }, fromTop) {
  const room = [stage.clientWidth, stage.clientHeight].map((size) => size * devicePixelRatio);
  const size = Math.max(width, depth);
  const above = Math.max(size * 0.8, height * 0.9 + depth / 4 + 1) + 4; // the same for every seed
  const below = (width + depth) * 0.52;
  const zoom = Math.max(Math.floor(Math.min(room[0] / (size * 1.5 + 8), room[1] / (above + below))), 1);
  [canvas.width, canvas.height] = room.map((pixels) => Math.max(Math.ceil(pixels / zoom), 1));
  canvas.style.scale = String(zoom / devicePixelRatio);
  const anchorY = fromTop ? canvas.height * 0.58 : canvas.height - below * (state.head ? 1 : 0.65);
  return new Picture(canvas.width, canvas.height, Math.round(anchorY));
}

function paint() {
  const sprite = worn?.sprites.get(worn.yaw);
  if (!worn || !sprite) return;
  const { hat, yaw } = worn;
  const fromTop = hat.view === 'top';
  const picture = fitPicture(hat.shape, fromTop);
  paintBackdrop(picture, hat.shape);
  if (state.head) paintWearer(picture, hat, yaw, fromTop ? 90 : hat.tilt);
  contextOf(canvas).putImageData(picture.image, 0, 0);
  contextOf(canvas).drawImage(sprite, picture.anchorX - SPRITE.x, picture.anchorY - SPRITE.y);
}

/**
 * @param {StagedHat} staged
 * @param {number} yaw
 * @param {AbortSignal} signal
 */
async function turnTo(staged, yaw, signal) {
  const { hat, values, sprites } = staged;
  const { width, depth, height, curve, corners } = hat.shape; // which a small icon shrinks
  const url = urlOf(`hat/${hat.number}.png`, {
    ...lookOf(values), width, depth, height, curve, corners,
    view: hat.view === 'top' ? 'top' : '', yaw, canvas: SPRITE.side, anchor: `${SPRITE.x},${SPRITE.y}`,
  });
  if (!sprites.has(yaw)) sprites.set(yaw, await askImage(url, signal));
  staged.yaw = yaw;
}

/**
 * @param {StagedHat} staged
 * @param {AbortSignal} signal
 */
async function keepTurning(staged, signal) {
  try {
    for (;;) {
      await pause(TURN_PAUSE_MS, signal);
      await new Promise(requestAnimationFrame); // which a hidden page never gets
      signal.throwIfAborted();
      await turnTo(staged, (staged.yaw + TURN_STEP) % 360, signal);
      paint();
    }
  } catch (error) {
    // A style that has gone is reported by its field.
    if (!signal.aborted && !(error instanceof Refusal)) throw error;
  }
}

let hatCount = 0;

function animate() {
  const staged = worn;
  if (!staged) return;
  load(`${hatCount} ${state.turn} ${state.head}`, async (signal) => {
    turning.abort();
    turning = new AbortController();
    paint();
    if (state.turn) {
      keepTurning(staged, turning.signal);
    } else if (staged.yaw !== staged.hat.yaw) {
      await turnTo(staged, staged.hat.yaw, signal);
      paint();
    }
  });
}

/**
 * Fetches what `putOnStage` needs to show a hat at once.
 * @param {Preview} preview
 * @param {AbortSignal} signal
 */
export async function fetchSprites(preview, signal) {
  /** @type {StagedHat} */
  const staged = { ...preview, yaw: 0, sprites: new Map() };
  await turnTo(staged, state.turn && worn ? worn.yaw : preview.hat.yaw, signal);
  return staged;
}

/** @param {StagedHat} staged */
export function putOnStage(staged) {
  worn = staged;
  hatCount++;
  animate();
}

onSettle(animate);
new ResizeObserver(paint).observe(stage);
