// The entry for a page, and for a bundler that copies tubeteika.wasm beside its output.
import { loadFrom } from './generator.js';

export { TubeteikaError } from './generator.js';

/** @type {typeof import('./tubeteika.js').load} */
export const load = (source = new URL('./tubeteika.wasm', import.meta.url)) => loadFrom(source);
