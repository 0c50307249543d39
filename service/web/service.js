// Asking the service, again and again until it answers. URLs are relative, so any path prefix works.
import { find } from './dom.js';
import { withQuery } from './url.js';

/** @import { Query } from './url.js' */

const FIRST_TIMEOUT_MS = 5000;
const LONGEST_TIMEOUT_MS = 60_000;
const FIRST_RETRY_MS = 500;
const LONGEST_RETRY_MS = 4000;

/** The service's no, which asking again would not change. */
export class Refusal extends Error {
  /**
   * @param {string} detail
   * @param {string} [parameter]
   */
  constructor(detail, parameter) {
    super(detail);
    this.parameter = parameter;
  }
}

let cacheBuster = '';

/** Gives everything a new URL, after the operator's files have changed. */
export function forgetAnswers() {
  cacheBuster = crypto.getRandomValues(new Uint32Array(1))[0].toString(36);
}

/**
 * A URL for the page's own use.
 * @param {string} path
 * @param {Query} [values]
 */
export const urlOf = (path, values) => withQuery(path, { ...values, v: cacheBuster });

/**
 * @param {number} milliseconds
 * @param {AbortSignal} [signal]
 */
export async function pause(milliseconds, signal) {
  signal?.throwIfAborted();
  await new Promise((resolve) => {
    const timer = setTimeout(end, milliseconds);
    function end() {
      clearTimeout(timer);
      signal?.removeEventListener('abort', end);
      resolve(undefined);
    }
    signal?.addEventListener('abort', end);
  });
  signal?.throwIfAborted();
}

/**
 * @template T
 * @param {string} url
 * @param {(response: Response) => Promise<T>} read
 * @param {number} timeout
 * @param {AbortSignal} [signal]
 * @param {FormData} [body]
 */
async function askOnce(url, read, timeout, signal, body) {
  const attempt = new AbortController();
  const giveUp = () => attempt.abort();
  const timer = setTimeout(giveUp, timeout);
  signal?.addEventListener('abort', giveUp);
  try {
    // An operator's styles and rigs may have changed with a restart, however fresh the browser's copy is.
    const response = await fetch(url, { signal: attempt.signal, cache: 'no-cache', ...(body && { method: 'POST', body }) });
    if (response.ok) return await read(response);
    if ([414, 431].includes(response.status)) throw new Refusal('That is too long.');
    const { detail, parameter } = await response.json().catch(() => ({ detail: response.status === 413 ? 'That is too large to send.' : '' }));
    throw detail && response.status < 500 && response.status !== 429 ? new Refusal(detail, parameter) : new Error(detail);
  } finally {
    clearTimeout(timer);
    signal?.removeEventListener('abort', giveUp);
  }
}

/** @type {Set<symbol>} */
const failing = new Set();

function showOutage() {
  const text = failing.size ? 'The service does not answer. Trying again…' : '';
  const banner = find('#outage', HTMLElement);
  if (banner.textContent !== text) banner.textContent = text;
}

/**
 * Fails only with a Refusal, or when `signal` is aborted.
 * @template T
 * @param {string} url
 * @param {(response: Response) => Promise<T>} read
 * @param {AbortSignal} [signal]
 * @param {FormData} [body]
 * @returns {Promise<T>}
 */
async function ask(url, read, signal, body) {
  const request = Symbol(url);
  try {
    for (let backoff = 1; ; backoff *= 2) {
      try {
        signal?.throwIfAborted();
        const timeout = body ? LONGEST_TIMEOUT_MS * backoff : Math.min(FIRST_TIMEOUT_MS * backoff, LONGEST_TIMEOUT_MS);
        const answer = await askOnce(url, read, timeout, signal, body);
        signal?.throwIfAborted();
        return answer;
      } catch (error) {
        signal?.throwIfAborted();
        if (error instanceof Refusal) throw error;
      }
      failing.add(request);
      showOutage();
      await pause(Math.min(FIRST_RETRY_MS * backoff, LONGEST_RETRY_MS), signal);
    }
  } finally {
    failing.delete(request);
    showOutage();
  }
}

/**
 * @param {Blob} file
 * @returns {Promise<ImageBitmap>} its pixels as stored, which is how an engine reads them
 */
export const decodeImage = (file) => createImageBitmap(file, { colorSpaceConversion: 'none' });

/** @type {(url: string, signal?: AbortSignal) => Promise<any>} */
export const askJson = (url, signal) => ask(url, (response) => response.json(), signal);

/** @type {(url: string, signal?: AbortSignal) => Promise<Blob>} */
export const askFile = (url, signal) => ask(url, (response) => response.blob(), signal);

/** @type {(url: string, signal?: AbortSignal) => Promise<ImageBitmap>} */
export const askImage = (url, signal) => ask(url, async (response) => decodeImage(await response.blob()), signal);

/**
 * @param {string} url
 * @param {Record<string, Blob | undefined>} parts
 * @param {AbortSignal} [signal]
 * @returns {Promise<{file: Blob, report: string}>}
 */
export function upload(url, parts, signal) {
  const form = new FormData();
  for (const [name, part] of Object.entries(parts)) if (part) form.append(name, part, name);
  return ask(url, async (response) => ({
    file: await response.blob(), report: decodeURIComponent(response.headers.get('X-Report') ?? ''),
  }), signal, form);
}
