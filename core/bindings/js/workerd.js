// The entry for Cloudflare's workerd, which compiles only a module that is imported.
import { loadFrom } from './generator.js';
// @ts-expect-error TypeScript knows no such import
import compiled from './tubeteika.wasm';

export { TubeteikaError } from './generator.js';

/** @type {typeof import('./tubeteika.js').load} */
export const load = (source = compiled) => loadFrom(source);
