// The service's refusals in the page's own terms: labels rather than parameters, and no URLs.
import { capitalised } from './dom.js';
import { parameterNamed } from './parameters.js';

/** @import { Mistake } from './hat.js' */
/** @import { Refusal } from './service.js' */
/** @import { Parameter } from './parameters.js' */

/** @type {Record<string, string>} where the name will not do */
const LABELS = {
  canvas: 'Frame', size: 'Icon size', shadow: 'Shadow on the brow',
  'fit-width': 'Cap width', 'fit-frame': 'Frame size', 'fit-views': 'Directions', 'fit-views-by': 'Directions by',
};

/** @param {string} key */
export const labelOf = (key) => LABELS[key] ?? capitalised(key.replace(/^fit-/, '').replaceAll('-', ' '));

/** @param {number} share */
export const percent = (share) => (share < 0.01 ? 'under 1%' : `${Math.round(100 * share)}%`);

const COLOR = 'a colour, such as a8232f, a23 or teal';

/** @type {Record<string, string>} where more than the kind is at fault */
const ADVICE = {
  background: `Background takes ${COLOR}, and none with a normal map.`,
  yaw: 'Yaw takes a whole number of degrees that agrees with the view.',
};

/** @type {Record<string, string>} for a value in its range that the rest of the hat leaves no room for */
const TOO_MUCH = {
  scale: 'This frame is too large at that scale. Lower one of them.',
  size: 'The hat does not fit an icon of that size.',
};

/** @type {Record<string, (parameter: Parameter) => string>} what each kind takes */
const TAKES = {
  color: ({ words }) => (words.length ? `${words.join(', ')} or ${COLOR}` : COLOR),
  colors: ({ example }) => `colours with commas between, such as ${example}`,
  point: ({ words, example }) => [...words, `a place within the frame, such as ${example}`].join(', or '),
};

/** @param {string} seed */
function explainSeed(seed) {
  if (/^[-+]?[\d.]+(e[-+]?\d+|\.0+)$/i.test(seed)) return 'Write a number whole, with all its digits.';
  if (/,|\d\s*\.\.\s*\d/.test(seed)) return 'Give one seed at a time: this reads as a list or a range.';
  return `A seed is a number, or one line of text of up to ${parameterNamed('seed')?.schema.maxLength} bytes.`;
}

/** @param {Mistake} mistake */
export function explain({ key, value, refusal }) {
  if (key === 'seed') return explainSeed(value);
  const parameter = parameterNamed(key);
  if (!parameter || refusal.parameter !== key) return refusal.message;
  const { kind, schema: { type, minimum, maximum = Infinity } } = parameter;
  if (kind === 'word' || (kind === 'name' && !/[:,]/.test(value))) return `There is no ${key} “${value}”. Pick one of these.`;
  if (ADVICE[key]) return ADVICE[key];
  if (TAKES[kind]) return `${labelOf(key)} takes ${TAKES[kind](parameter)}.`;
  if (minimum === undefined) return refusal.message;

  const isInRange = (type !== 'integer' || /^-?\d+$/.test(value)) && Number(value) >= minimum && Number(value) <= maximum;
  if (!isInRange) return `${labelOf(key)} takes a ${type === 'integer' ? 'whole ' : ''}number from ${minimum} to ${maximum}.`;
  return TOO_MUCH[key] ?? refusal.message;
}

/** @param {Refusal} refusal of a file, though its hat is sound */
export function explainUnsaved({ parameter, message }) {
  if (parameter === 'map') return 'A GIF has too few colours for a normal map. Save the atlas instead.';
  return ['scale', 'seeds', 'frames'].includes(parameter ?? '') ? 'This file is too large at that scale.' : message;
}
