// Small pictures of hats to choose from.
import { contextOf, element } from './dom.js';
import { lookOf } from './hat.js';
import { urlOf } from './service.js';

/** @import { Preview } from './hat.js' */

export const TILE_SIDE = 56;

export const emptySprite = () => element('canvas', { className: 'sprite', width: TILE_SIDE, height: TILE_SIDE });

/**
 * @param {string} name
 * @param {string} value
 * @param {HTMLElement} caption
 */
export function radioTile(name, value, caption) {
  const radio = element('input', { type: 'radio', name, value, ariaLabel: value });
  const sprite = emptySprite();
  return { radio, sprite, label: element('label', { className: 'choice', title: value }, radio, sprite, caption) };
}

/**
 * The URL of one row of tiles, which look as the hat on the stage does.
 * @param {Preview} preview
 * @param {(string | number)[]} seeds
 * @param {string[]} views
 */
export function stripUrl({ hat, values }, seeds, views) {
  const { width, depth, height } = hat.shape;
  const isSmall = !values.size && Math.max(width, depth) <= 20 && height <= 12; // and so seen twice as close
  return urlOf('atlas.png', {
    ...lookOf(values), seeds: seeds.join(), views: views.join(), columns: seeds.length * views.length, gap: 0,
    canvas: isSmall ? TILE_SIDE / 2 : TILE_SIDE, anchor: 'center',
  });
}

/**
 * @param {HTMLCanvasElement} sprite
 * @param {ImageBitmap} strip a row of square frames
 * @param {number} index
 */
export function showFrame(sprite, strip, index) {
  sprite.width = sprite.height = strip.height;
  contextOf(sprite).drawImage(strip, -index * strip.height, 0);
}

/**
 * @param {HTMLCanvasElement} canvas
 * @param {ImageBitmap} picture
 */
export function showPicture(canvas, picture) {
  Object.assign(canvas, { width: picture.width, height: picture.height });
  contextOf(canvas).drawImage(picture, 0, 0);
}
