// The stage's picture, at the hat's own resolution.

/** @typedef {number[]} Color red, green and blue */

/** @type {(...colors: number[]) => Color[]} */
export const rgb = (...colors) => colors.map((hex) => [hex >> 16, hex >> 8 & 255, hex & 255]);

export class Picture {
  /**
   * @param {number} width
   * @param {number} height
   * @param {number} anchorY the row of the centre of the hat's rim
   */
  constructor(width, height, anchorY) {
    this.width = width;
    this.height = height;
    this.anchorX = Math.floor(width / 2);
    this.anchorY = anchorY;
    this.image = new ImageData(width, height);
    this.image.data.fill(255);
  }

  /**
   * @param {number} x
   * @param {number} y
   * @param {Color} color
   */
  put(x, y, color) {
    if (x >= 0 && x < this.width && y >= 0 && y < this.height) this.image.data.set(color, 4 * (y * this.width + x));
  }
}
