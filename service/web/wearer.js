// The wearer: a few ellipsoids, cast a ray a pixel at the hat's own resolution.
// Lengths are in half-widths of the hat, from the centre of its rim: x right, y up, z to the face.
import { rgb } from './picture.js';

/** @import { Hat } from './hat.js' */
/** @import { Color, Picture } from './picture.js' */
/** @typedef {number[]} Vector */
/** @typedef {(point: Vector) => Color[]} Shades three, from dark to light */
/** @typedef {{centre: Vector, radii: Vector, shades: Shades, face?: boolean}} Part */
/** @typedef {{part: Part, distance: number, point: Vector, normal: Vector}} Hit */
/** @typedef {[degreesFromNose: number, level: number, width: number, height: number, color: Color]} Stamp */

const SKIN = rgb(0xc98a5e, 0xe2a877, 0xefbc8b);
const EAR = rgb(0xb5714f, 0xd08d63, 0xd99a6c);
const HAIR = rgb(0x261c2c, 0x382833, 0x4d3840);
const SHIRT = rgb(0xc9bba8, 0xefe4cf, 0xfffaf0);
const MADDER = rgb(0x711f38, 0x8f283b, 0xa8353f);
const ROBE = [MADDER, rgb(0xa06a32, 0xc9923f, 0xdcab52), MADDER, rgb(0x1d2258, 0x2b3580, 0x36448f)];
const [INK, GLINT, BLUSH, LIP] = rgb(0x2a1b2e, 0xfffaf0, 0xe48a6b, 0x96463f);

/** @type {Shades} */
function hairOrSkin([x, y, z]) {
  const fringe = -0.1 - 0.3 * x ** 4;
  const nape = Math.max(-0.45 + 1.7 * (z + 0.08), -1.12);
  return y > (z > 0.32 ? fringe : z > 0.12 ? -0.62 : Math.min(nape, -0.45)) ? HAIR : SKIN;
}

/** @type {Shades} */
const robeOrShirt = ([x, y, z]) =>
  (z > 0 && Math.abs(x) < 0.6 * (y + 2.2) ? SHIRT : ROBE[Math.round(Math.abs(x) * 6.5) % ROBE.length]);

const SKULL = { centre: [0, -0.56, 0], radii: [0.98, 0.94, 0.98], shades: hairOrSkin, face: true };
/** @type {Part[]} */
const BODY = [
  SKULL,
  { centre: [0, -0.1, 0], radii: [0.96, 1, 0.96], shades: hairOrSkin, face: true }, // temples
  { centre: [0, -0.77, 0.92], radii: [0.1, 0.09, 0.13], shades: () => [EAR[1], EAR[2], EAR[2]] }, // nose
  ...[-1, 1].map((side) => ({ centre: [0.97 * side, -0.68, -0.02], radii: [0.14, 0.21, 0.15], shades: () => EAR })),
  { centre: [0, -1.45, -0.05], radii: [0.36, 0.5, 0.38], shades: () => SKIN.map(() => SKIN[0]) }, // neck
  { centre: [0, -2.5, -0.05], radii: [1.35, 1.05, 0.9], shades: robeOrShirt },
];

/** @type {Stamp[]} */
const FACE = [
  ...[-1, 1].flatMap((side) => /** @type {Stamp[]} */ ([
    [side * 22, -0.33, 0.16, 0.05, HAIR[2]],
    [side * 22, -0.6, 0.15, 0.23, INK],
    [side * 22 - 1.5, -0.55, 0.04, 0.04, GLINT],
    [side * 36, -0.82, 0.2, 0.09, BLUSH],
  ])),
  ...[-4, -3, -2, -1, 0, 1, 2, 3, 4]
    .map((step) => /** @type {Stamp} */ ([3 * step, -1.04 + 0.007 * step ** 2, 0.06, 0.05, LIP])),
];

/** @type {(a: Vector, b: Vector) => number} */
const dot = (a, b) => a[0] * b[0] + a[1] * b[1] + a[2] * b[2];
/** @param {number} degrees */
const radians = (degrees) => degrees * Math.PI / 180;

/**
 * The screen's right, up and toward-the-viewer axes, in the wearer's coordinates.
 * @param {number} yaw
 * @param {number} tilt
 */
function cameraAxes(yaw, tilt) {
  const [sy, cy, st, ct] = [yaw, tilt].flatMap((angle) => [Math.sin(radians(angle)), Math.cos(radians(angle))]);
  return [[cy, 0, sy], [st * sy, ct, -st * cy], [-ct * sy, st, ct * cy]];
}

/**
 * The nearest point of the body along a ray, or null.
 * @param {Vector} origin
 * @param {Vector} toViewer
 * @param {Vector} crownward the hat's own up
 */
function castRay(origin, toViewer, crownward) {
  /** @type {Hit | null} */
  let nearest = null;
  for (const part of BODY) {
    const from = origin.map((value, axis) => (value - part.centre[axis]) / part.radii[axis]);
    const along = toViewer.map((value, axis) => value / part.radii[axis]);
    const [a, b] = [dot(along, along), dot(from, along)];
    const distance = (Math.sqrt(b * b - a * (dot(from, from) - 1)) - b) / a; // NaN on a miss
    if (!(distance > (nearest?.distance ?? -Infinity))) continue;
    const point = origin.map((value, axis) => value + distance * toViewer[axis]);
    nearest = { part, distance, point, normal: from.map((value, axis) => value + distance * along[axis]) };
  }
  return nearest && dot(nearest.point, crownward) < 0.02 ? nearest : null; // the hat replaces all above its rim
}

/**
 * @param {Picture} picture
 * @param {Hat} hat
 * @param {number} yaw
 * @param {number} tilt
 */
export function paintWearer(picture, { shape: { width, depth }, pitch = 0, roll = 0 }, yaw, tilt) {
  const crownward = [Math.tan(radians(roll)), 1, -Math.tan(radians(pitch))];
  const axes = cameraAxes(yaw, tilt);
  const sizes = [width / 2, (width + depth) / 4, depth / 2];
  const [right, up, toViewer] = axes.map((axis) => axis.map((value, index) => value / sizes[index]));
  const light = axes[0].map((_, axis) => -0.45 * axes[0][axis] + 0.4 * axes[1][axis] + 0.8 * axes[2][axis]);
  const middle = picture.anchorX + width % 2 / 2;

  const reach = Math.ceil(0.75 * Math.max(width, depth)) + 2;
  /** @type {Map<number, Hit & {x: number, y: number}>} */
  const hits = new Map();
  for (let y = 0; y < picture.height; y++) {
    for (let x = picture.anchorX - reach; x <= picture.anchorX + reach; x++) {
      const origin = right.map((value, axis) => value * (x + 0.5 - middle) + up[axis] * (picture.anchorY - y - 0.5));
      const hit = castRay(origin, toViewer, crownward);
      if (hit) hits.set(y * picture.width + x, { ...hit, x, y });
    }
  }
  for (const [index, { x, y }] of hits) {
    for (const [dx, dy] of [[1, 0], [-1, 0], [0, 1], [0, -1]]) {
      if (!hits.has(index + dy * picture.width + dx)) picture.put(x + dx, y + dy, INK);
    }
  }
  for (const { x, y, part, point, normal } of hits.values()) {
    const brightness = dot(point, crownward) > -0.14 ? 0 : dot(normal, light); // the rim casts a shadow
    picture.put(x, y, part.shades(point)[Number(brightness > 0.22) + Number(brightness > 0.6)]);
  }

  for (const [degrees, level, across, down, color] of FACE) {
    const ring = SKULL.radii[0] * Math.sqrt(1 - ((level - SKULL.centre[1]) / SKULL.radii[1]) ** 2);
    const outward = [Math.sin(radians(degrees)), 0, Math.cos(radians(degrees))];
    const facing = dot(outward, axes[2]);
    const place = [ring * outward[0], level, ring * outward[2]].map((value, axis) => value * sizes[axis]);
    const least = color === INK ? 1 : 0; // a small face keeps its eyes and loses the rest
    const [w, h] = [across * Math.min(1, facing + 0.25), down]
      .map((size) => Math.max(Math.round(size * sizes[1]), least));
    const left = Math.round(middle + dot(place, axes[0]) - w / 2);
    const top = Math.round(picture.anchorY - dot(place, axes[1]) - h / 2);
    for (let index = 0; facing > 0.12 && index < w * h; index++) {
      const [x, y] = [left + index % w, top + Math.floor(index / w)];
      if (hits.get(y * picture.width + x)?.part.face) picture.put(x, y, color);
    }
  }
}
