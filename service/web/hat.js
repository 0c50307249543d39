// Which hat the state asks for, and what the service makes of it.
import { pick } from './address.js';
import { namesWhere } from './parameters.js';
import { Refusal, askJson, urlOf } from './service.js';
import { seed, state } from './state.js';
import { inPath } from './url.js';

/** @import { Values } from './address.js' */

/**
 * @typedef {object} Hat the service's metadata
 * @property {string} seed
 * @property {number} number
 * @property {number} generator
 * @property {string} style
 * @property {string} name
 * @property {string[]} traits
 * @property {string} view
 * @property {number} yaw
 * @property {number} tilt
 * @property {number} [pitch]
 * @property {number} [roll]
 * @property {number} scale
 * @property {{x: number, y: number}} anchor
 * @property {{w: number, h: number}} canvas
 * @property {Shape} shape
 * @property {string} cloth
 * @property {string} hem
 * @property {string[]} threads
 */
/** @typedef {{width: number, depth: number, height: number, curve: number, corners: number}} Shape */
/** @typedef {{key: string, value: string, refusal: Refusal}} Mistake */
/**
 * @typedef {object} Preview
 * @property {string} url what was wanted
 * @property {string} seed
 * @property {Values} values which gave `hat`, and lack the mistakes
 * @property {Hat} hat
 * @property {Mistake[]} mistakes
 */

/** An icon's size settles these. */
export const SET_BY_SIZE = ['scale', 'canvas', 'anchor'];
/** What shows in every picture of a hat, from any side and in any frame. */
const LOOK = [...namesWhere(({ group }) => !['view', 'file'].includes(group)), 'map', 'shadow'];

/** @returns {Values} the parameters of the file that the controls describe */
const wantedValues = () => ({ ...pick(state, namesWhere(() => true)), ...(state.size.trim() && pick({}, SET_BY_SIZE)) });

/** @param {Values} values */
export const lookOf = (values) => pick(values, LOOK);

export const wantedUrl = () => urlOf(`hat/${inPath(seed())}.json`, wantedValues());

/**
 * @param {Refusal} refusal
 * @param {Values} values
 * @returns {string | undefined} what the service blames or, as when a URL is too long, the longest value
 */
function blamedKey({ parameter }, values) {
  const lengthOf = (/** @type {string} */ key) => values[key]?.length ?? 0;
  const given = Object.keys(values).filter(lengthOf);
  return given.find((key) => key === parameter) ?? given.sort((a, b) => lengthOf(b) - lengthOf(a))[0];
}

/**
 * Asks for the wanted hat, leaving out whatever is refused, so that there is always a hat to show.
 * @param {string} spareSeed stands in for one that is refused
 * @param {AbortSignal} signal
 * @returns {Promise<Preview>}
 */
export async function fetchPreview(spareSeed, signal) {
  /** @type {Values} */
  const wanted = { ...wantedValues(), seed: seed() };
  const url = wantedUrl();
  /** @type {Mistake[]} */
  const mistakes = [];
  for (;;) {
    const { seed: name, ...values } = wanted;
    try {
      const hat = await askJson(urlOf(`hat/${inPath(name || spareSeed)}.json`, values), signal);
      return { url, seed: name || spareSeed, values, hat, mistakes };
    } catch (refusal) {
      if (!(refusal instanceof Refusal)) throw refusal;
      const key = blamedKey(refusal, wanted);
      if (!key) throw refusal;
      mistakes.push({ key, value: wanted[key]?.trim() ?? '', refusal });
      wanted[key] = '';
    }
  }
}

/** @type {Preview | undefined} */
let shown;
const events = new EventTarget();

/** The preview that the page shows, which lags behind the state. */
export const shownPreview = () => shown;

/** Those of its mistakes that the user has not touched since. */
export const currentMistakes = () => shown?.mistakes.filter(({ key, value }) => state[key].trim() === value) ?? [];

/** @param {(preview: Preview) => void} listener */
export function onPreview(listener) {
  events.addEventListener('preview', () => shown && listener(shown));
}

/** @param {Preview} preview */
export function publish(preview) {
  shown = preview;
  events.dispatchEvent(new Event('preview'));
}
