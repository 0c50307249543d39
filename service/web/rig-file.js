// A rig's file, as docs/rigs.md describes it, and writing the user's corrections into one.
import { parameterNamed } from './parameters.js';

/** @import { Values } from './address.js' */
/** @import { Rect } from './frames.js' */
/** @import { Correction } from './room-state.js' */

/** @typedef {{view?: string, yaw?: number, width?: number, scale?: number, turn?: number, dx?: number, dy?: number}} Head */
/** @typedef {Head & {name?: string, rect?: Rect, head?: string, x?: number, y?: number, doubt?: boolean}} RigFrame */
/**
 * @typedef {object} RigFile
 * @property {number} format
 * @property {{w: number, h: number}} [frame]
 * @property {number} [columns]
 * @property {number} [enlargement]
 * @property {Record<string, string | number | boolean>} [defaults]
 * @property {Record<string, Head>} [heads]
 * @property {(RigFrame | null)[]} frames
 */

/** @type {(rig: RigFile, index: number) => string} alike for frames that share their pixels, and for no frame of another grid */
export function placeOf({ frames, frame, columns }, index) {
  const rect = frames[index]?.rect;
  return JSON.stringify(rect ?? [frame, columns, index]);
}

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

/** @type {(defaults: NonNullable<RigFile['defaults']>, width: number) => Record<string, number>} the depth and height that suit another width */
function inProportion(defaults, width) {
  return Object.fromEntries(['depth', 'height'].filter((name) => width && defaults.width && defaults[name]).map((name) => {
    const { minimum = 0, maximum = Infinity } = parameterNamed(name)?.schema ?? {};
    return [name, Math.min(Math.max(Math.round(Number(defaults[name]) * width / Number(defaults.width)), minimum), maximum)];
  }));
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
  return {
    ...rig,
    format: Math.max(rig.format, 2),
    defaults: { ...rig.defaults, ...inProportion(rig.defaults ?? {}, Number(values.width)), ...Object.fromEntries(given) },
    frames: rig.frames.map((frame, index) => {
      const correction = corrections[placeOf(rig, index)];
      return frame?.x !== undefined && correction ? correctedFrame(frame, correction) : frame;
    }),
  };
}

/** @param {RigFile} rig as a file to edit by hand, with a line for each head and each frame */
export function rigText({ heads = {}, frames, ...rest }) {
  /** @type {(object: object) => string[]} */
  const members = (object) => Object.entries(object).map(([key, value]) => `${JSON.stringify(key)}: ${JSON.stringify(value)}`);
  /** @type {(lines: string[]) => string} */
  const nested = (lines) => lines.map((line) => `\n    ${line}`).join();
  const lines = [...members(rest), `"heads": {${nested(members(heads))}\n  }`, `"frames": [${nested(frames.map((frame) => JSON.stringify(frame)))}\n  ]`];
  return `{\n  ${lines.join(',\n  ')}\n}\n`;
}
