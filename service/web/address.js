// What the page's address holds. Values are text that the service checks; empty means the default.
import { PARAMETERS, isSwitch, parameterNamed } from './parameters.js';

/** @typedef {Record<string, string>} Values by the name of a parameter, or of one of the page's own settings */

const PAGE_SWITCHES = ['turn', 'head', 'slideshow', 'scaled'];
const KEYS = ['seed', ...PARAMETERS.map(({ name }) => name), ...PAGE_SWITCHES, 'every', 'from', 'traits', 'rig'];

export const prefersStillness = matchMedia('(prefers-reduced-motion)').matches;

export const LATEST_GENERATOR = String(parameterNamed('generator')?.schema.maximum);

/** An address that sets anything gets the service's defaults instead, so that it keeps its hat for ever. */
const OPENING = {
  seed: '42', style: 'any', generator: LATEST_GENERATOR, tilt: '15', scale: '4',
  head: '1', turn: prefersStillness ? '' : '1',
};

/** @param {string} name */
export const isKey = (name) => KEYS.includes(name);

/**
 * The one spelling that the controls know, of the many that the service takes.
 * @param {string} key
 * @param {string} value
 */
function respelled(key, value) {
  const word = value.trim().toLowerCase();
  if (PAGE_SWITCHES.includes(key)) return /^(|0|false|no|off)$/.test(word) ? '' : '1';
  const parameter = parameterNamed(key);
  if (!['traits', 'rig'].includes(key) && !['word', 'name', 'list'].includes(parameter?.kind ?? '')) return value.trim();
  if (/^(undefined|null|nil|none)$/.test(word)) return '';
  if (parameter?.kind !== 'word') return word;
  const lettersOf = (/** @type {string} */ text) => text.replace(/[-_ ]/g, '');
  const known = parameter.schema.enum?.find((other) => lettersOf(other) === lettersOf(word)) ?? word;
  const own = parameter.synonyms.get(known) ?? known;
  return isSwitch(parameter) && own === parameter.fallback ? '' : own;
}

/**
 * @param {string} query
 * @returns {Values} with every key
 */
export function readAddress(query) {
  /** @type {Values} */
  const given = {};
  for (const [spelling, value] of new URLSearchParams(query)) {
    const typed = spelling.trim().toLowerCase().replace(/^(amp;)+/, ''); // as copied from HTML
    const name = PARAMETERS.find(({ shortName }) => shortName === typed)?.name ?? typed;
    if (isKey(name)) given[name] ||= respelled(name, value);
  }
  return pick(Object.keys(given).length ? given : OPENING, KEYS);
}

/**
 * @param {Values} values
 * @param {string[]} keys
 * @returns {Values}
 */
export const pick = (values, keys) => Object.fromEntries(keys.map((key) => [key, values[key] ?? '']));
