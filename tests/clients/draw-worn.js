// draw-worn.js FILE
// Draws the manual's GIF: walkers in their caps, each under an arch, who turn round one after another.
import { readFileSync, writeFileSync } from 'node:fs';
import { GifWriter } from 'omggif';
import { PNG } from 'pngjs';
import { Folder } from '../bindings/folder.js';
import { fromTop, over, pixelAt, PROGRAM } from './support.js';

const SHEET = { w: 32, h: 48, columns: 4 };
const readLayer = (name) => PNG.sync.read(readFileSync(fromTop(`docs/examples/walker/${name}.png`)));

// `robe` stands for the three blues of body.png.
const CAST = [
  { seed: 42, style: 'chust', hair: 'mop' },
  { seed: 8, style: 'iroqi', hair: 'braids', robe: [0x7a1f3d, 0xb8324f, 0xf08a7a] },
  { seed: 42, style: 'boysun', hair: 'beard', robe: [0x3d2a63, 0x62459a, 0xa88ad0] },
  { seed: 3, style: 'zardozi', hair: 'braids', robe: [0x1d5638, 0x2f8a4c, 0x8fd06a] },
  { seed: 23, style: 'pamiri', hair: 'mop', robe: [0x8a4418, 0xc9741f, 0xf2c572] },
  { seed: 16, style: 'ikat', hair: 'braids' },
  { seed: 22, style: 'tahya', hair: 'beard', robe: [0x1d5638, 0x2f8a4c, 0x8fd06a] },
];
const BLUES = [0x245a7d, 0x2f7f9c, 0x6cc3c4];

const NICHE = { w: 38, h: 62 };
const FEET = 56;
const ZOOM = 3;
const [WIDTH, HEIGHT] = [NICHE.w * CAST.length, NICHE.h];
const CENTISECONDS = 15;

// The sheet's row for each stride of four frames.
const [FRONT, LEFT, RIGHT, BACK] = [0, 1, 2, 3];
const STRIDES = [FRONT, FRONT, FRONT, FRONT, RIGHT, RIGHT, BACK, LEFT, LEFT, FRONT];
const FRAMES = STRIDES.length * SHEET.columns;
const LAG = 2; // frames by which each walker follows its neighbour

const toColor = (rgb) => [rgb >> 16, (rgb >> 8) & 255, rgb & 255, 255];
const toRgb = ([red, green, blue]) => (Math.round(red) << 16) | (Math.round(green) << 8) | Math.round(blue);

function inRobe(robe = BLUES) {
  const body = readLayer('body');
  for (let at = 0; at < body.data.length; at += 4) {
    const shade = BLUES.indexOf(toRgb(body.data.subarray(at)));
    if (shade >= 0 && body.data[at + 3]) body.data.set(toColor(robe[shade]), at);
  }
  return body;
}

// A pointed arch in a tiled wall, over a paved floor with the walker's shadow.
function nicheAt(x, y) {
  const across = Math.abs(x + 0.5 - NICHE.w / 2);
  if (Math.hypot(across / 9, (y + 2 - FEET) / 2.6) < 1) return 0xc4a878;
  if (y >= NICHE.h - 3) return y === NICHE.h - 3 ? 0xf2bd4b : 0x222a68;
  if (y >= FEET - 8) return y === FEET - 8 ? 0xc4a878 : 0xe8d5a8;
  const depth = y > 22 ? 17 - across : 21 - Math.hypot(across + 4, 22 - y);
  if (depth > 2) return 0xbfe6dc;
  if (depth > 1) return 0x7cc4bb;
  if (depth > 0) return 0xf2bd4b;
  return Math.abs(NICHE.w / 2 - across) + Math.abs(y - 4.5) < 3 ? 0x3fa7a8 : 0x222a68;
}

function drawFrame(walkers, time) {
  return Array.from({ length: WIDTH * HEIGHT }, (_, index) => {
    const [place, x, y] = [Math.floor((index % WIDTH) / NICHE.w), index % NICHE.w, Math.floor(index / WIDTH)];
    const moment = (time + LAG * (CAST.length - 1 - place)) % FRAMES; // all face the front in the first frame
    const frame = SHEET.columns * STRIDES[Math.floor(moment / SHEET.columns)] + (moment % SHEET.columns);
    return toRgb(over(walkers[place](frame, x - (NICHE.w - SHEET.w) / 2, y - FEET + SHEET.h), toColor(nicheAt(x, y))));
  });
}

// Each frame has its own palette, and holds only what has changed.
function encode(frames) {
  const [width, height] = [ZOOM * WIDTH, ZOOM * HEIGHT];
  const bytes = Buffer.alloc(frames.length * width * height);
  const gif = new GifWriter(bytes, width, height, { loop: 0 });
  for (const [time, colors] of frames.entries()) {
    const palette = [0, ...new Set(colors)];
    const indices = colors.map((rgb, at) => (rgb === frames[time - 1]?.[at] ? 0 : palette.lastIndexOf(rgb)));
    while (palette.length < 256) palette.push(0);
    const zoomed = Uint8Array.from({ length: width * height },
      (_, at) => indices[Math.floor(at / width / ZOOM) * WIDTH + Math.floor((at % width) / ZOOM)]);
    gif.addFrame(0, 0, width, height, zoomed, { palette, delay: CENTISECONDS, transparent: 0, disposal: 1 });
  }
  return bytes.subarray(0, gif.end());
}

// Gives a function for the colour at (x, y) of each frame of a walker that `tubeteika dress` has dressed.
function dressed({ seed, style, hair, robe }) {
  const [bare, locks, folder] = [inRobe(robe), readLayer(hair), new Folder()];
  for (let at = 0; at < bare.data.length; at += 4) if (locks.data[at + 3]) locks.data.copy(bare.data, at, at, at + 4);
  folder.write('bare.png', PNG.sync.write(bare));
  const sheet = PNG.sync.read(folder.run(`'${PROGRAM}' dress bare.png --seed ${seed} --style ${style} --views front,left,right,back -o -`));
  const { w, h, columns } = SHEET;
  return (frame, x, y) => (x < 0 || x >= w || y < 0 || y >= h ? [0, 0, 0, 0]
    : pixelAt(sheet, w * (frame % columns) + x, h * Math.floor(frame / columns) + y));
}

const walkers = CAST.map(dressed);
writeFileSync(process.argv[2], encode(Array.from({ length: FRAMES }, (_, time) => drawFrame(walkers, time))));
