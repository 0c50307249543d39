// Which numbers a page of the grid holds: all from its start, or those with the chosen traits.
import { LAST_NUMBER } from './parameters.js';
import { askJson, urlOf } from './service.js';
import { state } from './state.js';

/** @typedef {{numbers: number[], remark: string, isRefused?: boolean, previous?: number, next?: number}} Page with its neighbours' starts */

export const PAGE_SIZE = 24;
/** Each request scans only so many numbers. A rare mix gets this many for a page, and Next goes on. */
const MOST_SEARCHES = 8;

export const pageStart = () => Math.min(Math.max(parseInt(state.from, 10) || 0, 0), LAST_NUMBER);

/** @returns {Page} */
export function plainPage() {
  const first = Math.min(pageStart(), LAST_NUMBER + 1 - PAGE_SIZE);
  return {
    numbers: Array.from({ length: PAGE_SIZE }, (_, index) => first + index),
    remark: '',
    previous: first > 0 ? Math.max(first - PAGE_SIZE, 0) : undefined,
    next: first + PAGE_SIZE <= LAST_NUMBER ? first + PAGE_SIZE : undefined,
  };
}

/** @type {Map<string, number>} A search only goes forward, so each page notes its start for the next. */
const previousStarts = new Map();

/**
 * @param {{style?: string, traits: string}} search
 * @param {AbortSignal} signal
 * @returns {Promise<Page>}
 */
export async function findPage(search, signal) {
  const start = pageStart();
  /** @type {number[]} */
  const numbers = [];
  let next = start;
  for (let count = 0; count < MOST_SEARCHES && next >= 0 && numbers.length < PAGE_SIZE; count++) {
    const found = await askJson(urlOf('search.json', { ...search, from: next, limit: PAGE_SIZE - numbers.length }), signal);
    numbers.push(...found.numbers);
    ({ next } = found);
  }
  const keyOf = (/** @type {number} */ from) => urlOf('', { ...search, from });
  previousStarts.set(keyOf(next), start);

  let remark = '';
  if (next < 0 && !numbers.length) remark = `No ${start ? 'further ' : ''}hat has all of those traits.`;
  if (next >= 0 && numbers.length < PAGE_SIZE) {
    remark = `${numbers.length || 'None'} found from ${start} to ${next - 1}. Next looks further.`;
  }
  return {
    numbers,
    remark,
    previous: start > 0 ? previousStarts.get(keyOf(start)) ?? 0 : undefined,
    next: next >= 0 ? next : undefined,
  };
}
