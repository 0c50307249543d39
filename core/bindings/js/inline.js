// The entry for tools that move a script away from its other files: esbuild, and development servers.
// It decodes the module itself, since a Content-Security-Policy may refuse to fetch a data: URL.
import base64 from './bytes.js';
import { loadFrom } from './generator.js';

export { TubeteikaError } from './generator.js';

/** @type {typeof import('./tubeteika.js').load} */
export const load = (source = Uint8Array.from(atob(base64), (byte) => byte.charCodeAt(0))) => loadFrom(source);
