// The character sheet in docs/examples/walker/, and what it looks like in a hat.
import { readFileSync } from 'node:fs';
import { PNG } from 'pngjs';
import { fromTop, over, pixelAt } from './support.js';

export const WALKER = fromTop('docs/examples/walker');
export const RIG = JSON.parse(readFileSync(`${WALKER}/walker.json`));

export const readLayer = (path) => PNG.sync.read(readFileSync(path));

// Resolves to a function that gives the colour at (x, y) of a frame, in the hat of the sheet at `target`.
export async function dressWalker(service, target, body, hair) {
  const [hat, mask] = [await service.image(target), await service.image(`${target}&map=mask`)];
  const { w, h } = RIG.frame;
  return (frame, x, y) => {
    if (x < 0 || x >= w || y < 0 || y >= h) return [0, 0, 0, 0];
    const place = [w * (frame % RIG.columns) + x, h * Math.floor(frame / RIG.columns) + y];
    const layers = [hat, !pixelAt(mask, ...place)[3] && hair, body];
    return layers.filter(Boolean).map((layer) => pixelAt(layer, ...place)).reduce(over);
  };
}
