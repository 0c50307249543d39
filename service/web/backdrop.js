// The stage's backdrop: a tiled wall with a pointed arch.
import { rgb } from './picture.js';

/** @import { Shape } from './hat.js' */
/** @import { Picture } from './picture.js' */

const [WALL, WALL_TILE, WALL_STAR, GOLD, ARCH_EDGE, ARCH, ARCH_TILE] =
  rgb(0x232a68, 0x2d3a82, 0x3a8fa6, 0xf2bd4b, 0x62b3b2, 0x9ad6cb, 0x91cfc6);

/**
 * @param {Picture} picture
 * @param {Shape} shape
 */
export function paintBackdrop(picture, { width }) {
  const half = Math.round(Math.min(picture.width * 0.44, picture.height * 0.5));
  const spring = 3 + half * 1.18; // the row where the arch begins to bend
  for (let y = 0; y < picture.height; y++) {
    for (let x = 0; x < picture.width; x++) {
      const across = Math.abs(x - picture.anchorX + (1 - width % 2) / 2);
      const inset = half * 1.2 - Math.hypot(across + half * 0.2, Math.max(spring - y, 0));
      const diamond = Math.abs(Math.floor(across) % 8 - 4) + Math.abs(y % 8 - 4);
      const wall = diamond === 0 ? WALL_STAR : diamond === 4 ? WALL_TILE : WALL;
      const arch = inset < 2 ? ARCH_EDGE : diamond === 4 ? ARCH_TILE : ARCH;
      picture.put(x, y, inset > 0 ? arch : inset > -1.2 ? GOLD : inset > -2.4 ? WALL : wall);
    }
  }
}
