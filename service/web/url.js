// Writing URLs.

/** @typedef {Record<string, string | number | undefined>} Query */

/**
 * @param {string} path
 * @param {Query} values of which the empty are left out
 */
export function withQuery(path, values) {
  const pairs = Object.entries(values).map(([name, value]) => [name, String(value ?? '').trim()]);
  const query = String(new URLSearchParams(pairs.filter(([, value]) => value)));
  return query ? `${path}?${query.replaceAll('%2C', ',').replaceAll('%3A', ':')}` : path;
}

/**
 * A seed as part of a path. `encodeURIComponent` would throw at half an emoji, and keep the shell's quote.
 * @param {string} seed
 */
export const inPath = (seed) => String(new URLSearchParams({ '': seed })).slice(1).replaceAll('+', '%20');
