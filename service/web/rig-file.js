// A rig's file, as docs/rigs.md describes it, and writing the user's corrections into one.
import { parameterNamed } from './parameters.js';

/** @import { Values } from './address.js' */
/** @import { Rect } from './frames.js' */
/** @import { Correction } from './room-state.js' */

/** @typedef {{view?: string, yaw?: number, width?: number, scale?: number, turn?: number, dx?: number, dy?: number}} Head */
/** @typedef {Head & {name?: string, rect?: Rect, head?: string, x?: number, y?: number, doubt?: boolean}} RigFrame */
/** @typedef {number | {x?: number, y?: number}} Gap */
/**
 * @typedef {object} RigFile
 * @property {number} format
 * @property {{w: number, h: number}} [frame]
 * @property {number} [columns]
 * @property {Gap} [margin]
 * @property {Gap} [spacing]
 * @property {number} [enlargement]
 * @property {string} [backdrop]
 * @property {Record<string, string | number | boolean>} [defaults]
 * @property {Record<string, Head>} [heads]
 * @property {(RigFrame | null)[]} frames
 */

/** @type {(rig: RigFile, index: number) => string} alike for frames that share their pixels, and for no frame of another grid */
export function placeOf({ frames, frame, columns }, index) {
  const rect = frames[index]?.rect;
  return JSON.stringify(rect ?? [frame, columns, index]);
}

/** @type {(gap?: Gap) => string} */
const gapText = (gap = 0) => (typeof gap === 'number' ? String(gap) : `${gap.x ?? 0} across, ${gap.y ?? 0} down`);

/** @type {(rig: RigFile) => Values} in the terms of the parameters of `dress` */
export const settingsOf = ({ defaults = {}, frame, margin, spacing }) => ({
  ...Object.fromEntries(Object.entries(defaults).map(([name, value]) => [name, String(value)])),
  ...(frame && { frame: `${frame.w}x${frame.h}`, margin: gapText(margin), spacing: gapText(spacing) }),
});

/** @type {(frame: RigFrame, correction: Correction) => RigFrame} */
function correctedFrame(frame, { dx = 0, dy = 0, view, doubt = frame.doubt }) {
  return {
    ...frame,
    ...(view && { view, yaw: undefined }),
    dx: Number(frame.dx ?? 0) + dx || undefined,
    dy: Number(frame.dy ?? 0) + dy || undefined,
    doubt: doubt || undefined,
  };
}

/**
 * @template {object} Sized
 * @param {Sized} sized the defaults, a head or a frame
 * @param {number} width asked for, or 0
 * @param {number} usual the rig's own width, or 0
 * @returns {Sized} with its measurements in proportion, as the parameter `width` has them
 */
function resized(sized, width, usual) {
  const measurements = Object.entries(sized).filter(([name]) => width && usual && ['width', 'depth', 'height'].includes(name));
  return Object.assign({ ...sized }, Object.fromEntries(measurements.map(([name, value]) => {
    const { minimum = 0, maximum = Infinity } = parameterNamed(name)?.schema ?? {};
    return [name, Math.min(Math.max(Math.round(value * width / usual), minimum), maximum)];
  })));
}

/**
 * @param {RigFile} rig
 * @param {Record<string, Correction>} corrections
 * @param {Values} values which become its defaults, so that it and a seed give the whole sheet
 * @returns {RigFile}
 */
export function correctedRig(rig, corrections, values) {
  const given = Object.entries(values).filter(([, value]) => value)
    .map(([name, value]) => [name, /^(0|-?[1-9]\d?)$/.test(value) ? Number(value) : value]);
  const [width, usual] = [Number(values.width ?? 0), Number(rig.defaults?.width ?? 0)];
  return {
    ...rig,
    format: Math.max(rig.format, 2),
    defaults: { ...resized(rig.defaults ?? {}, width, usual), ...Object.fromEntries(given) },
    heads: Object.fromEntries(Object.entries(rig.heads ?? {}).map(([name, head]) => [name, name === 'comment' ? head : resized(head, width, usual)])),
    frames: rig.frames.map((frame, index) => {
      const correction = corrections[placeOf(rig, index)];
      return frame?.x === undefined ? frame : resized(correction ? correctedFrame(frame, correction) : frame, width, usual);
    }),
  };
}

/** @param {RigFile} rig as a file to edit by hand, with a line for each head and each frame */
export function rigText({ heads = {}, frames, ...rest }) {
  /** @type {(object: object) => string[]} */
  const members = (object) => Object.entries(object).map(([key, value]) => `${JSON.stringify(key)}: ${JSON.stringify(value)}`);
  /** @type {(lines: string[]) => string} */
  const nested = (lines) => lines.map((line) => `\n    ${line}`).join();
  const lines = [
    ...members(rest),
    `"heads": {${nested(members(heads))}\n  }`,
    `"frames": [${nested(frames.map((frame) => JSON.stringify(frame)))}\n  ]`,
  ];
  return `{\n  ${lines.join(',\n  ')}\n}\n`;
}
