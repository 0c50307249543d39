// Naming the files that the user saves, and saving them.
import { element } from './dom.js';

const LONGEST_STEM = 40;
/** A browser may start to read a download some time after the click. */
const KEEP_MS = 60_000;

/**
 * @param {string} seed
 * @param {string} ending such as `.png` or `-atlas.json`
 * @returns {string} a name that is safe in any file system, and unquoted in a shell
 */
export function fileName(seed, ending) {
  const words = seed.match(/^-(?=\d)|[\p{L}\p{M}\p{N}_]+/gu) ?? [];
  return [...['hat', ...words].join('-')].slice(0, LONGEST_STEM).join('') + ending;
}

/**
 * @param {Blob} file
 * @param {string} name
 */
export function save(file, name) {
  const href = URL.createObjectURL(file);
  element('a', { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), KEEP_MS);
}

/**
 * An engine looks for an atlas's or a sheet's image under the name that its descriptor gives.
 * @param {Blob} descriptor
 * @param {string} image
 */
export async function pointedAt(descriptor, image) {
  const fields = JSON.parse(await descriptor.text());
  (fields.textures?.[0] ?? fields.meta ?? fields).image = image;
  return new Blob([JSON.stringify(fields)], { type: descriptor.type });
}

/** @param {string} name a file's */
export const stemOf = (name) => name.replace(/\.[^.]*$/, '');
