// The entry for Node.js, whose fetch reads no files. The module is inside the script, because bundlers
// of servers leave files behind.
import { Buffer } from 'node:buffer';
import { readFile } from 'node:fs/promises';
import { fileURLToPath } from 'node:url';
import base64 from './bytes.js';
import { isAddress, loadFrom } from './generator.js';

export { TubeteikaError } from './generator.js';

/** @type {typeof import('./tubeteika.js').load} */
export async function load(source = Buffer.from(base64, 'base64')) {
  if (!isAddress(source) || /^(https?|data|blob):/.test(String(source))) return loadFrom(source);
  const address = String(source);
  return loadFrom(await readFile(address.startsWith('file:') ? fileURLToPath(address) : address));
}
