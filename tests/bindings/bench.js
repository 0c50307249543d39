// Processor time for a new seed: from the installed JavaScript package, beside the installed C library and
// beside DiceBear. The two sides take turns, and each figure is the least of seven rounds.
import { createAvatar } from '@dicebear/core';
import * as pixelArt from '@dicebear/pixel-art';
import { Folder } from './folder.js';

const TASKS = [
  ['drawHat', '/hat/%ld.png?', 5000, {}],
  ['drawHat', '/hat/%ld.png?', 3000, { generator: 2, style: 'any', tilt: 20 }],
  ['drawAtlas', '/atlas.png?seed=%ld&', 1000, { generator: 3, style: 'any', width: 18, views: 8 }],
  ['drawSheet', '/sheet/%ld.png?', 100, { style: 'any', rig: 'lpc' }],
  ['drawSheet', '/sheet/%ld.png?', 40, { rig: 'lpc54' }],
];

const folder = new Folder('tests/bindings/bench.c').installLibrary();
folder.run('cc -O2 bench.c $(pkg-config --cflags --libs tubeteika) -o bench');
const hats = await (await folder.installPackage()).load();

function seconds(count, draw) {
  const began = process.cpuUsage();
  for (let seed = 0; seed < count; seed++) draw(seed);
  const { user, system } = process.cpuUsage(began);
  return (user + system) / 1e6;
}

function compare(title, count, draw, rival, timeRival) {
  const rounds = Array.from({ length: 7 }, () => [seconds(count, draw), timeRival()]);
  const [ours, theirs] = [0, 1].map((side) => 1e6 * Math.min(...rounds.map((round) => round[side])) / count);
  console.log(`${title}\n  JavaScript ${ours.toFixed(1)} µs, ${rival} ${theirs.toFixed(1)} µs: ${(ours / theirs).toFixed(2)} times`);
}

const SVGS = 3000;
for (const options of [{ style: 'any' }, { style: 'any', generator: 3, tilt: 20 }]) {
  compare(`/hat/N.svg?${new URLSearchParams(options)}`, SVGS, (seed) => hats.drawSvg(seed, options),
    "DiceBear's pixel art", () => seconds(SVGS, (seed) => createAvatar(pixelArt, { seed: String(seed) }).toString()));
}
for (const [method, start, count, options] of TASKS) {
  const format = start + new URLSearchParams(options);
  compare(format.replace('%ld', 'N'), count, (seed) => hats[method](seed, options), 'C', () => Number(folder.run(`./bench ${count} '${format}'`)));
}
