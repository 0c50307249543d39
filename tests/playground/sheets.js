// Sheets of the page's own figure, and what the command makes of them.
import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { PNG } from 'pngjs';
import { decode, paint, pixelAt } from './pixels.js';
import { PROGRAM, fromTop } from './support.js';

const FIGURE = decode(readFileSync(fromTop('service/web/figure.png')));
const WALK_TOP = 8 * 64;

export const SMALL = {
  format: 1,
  title: 'Two by two',
  frame: { w: 32, h: 32 },
  columns: 2,
  defaults: { generator: 2, width: 16, tilt: 10, background: 'fff' },
  frames: [{ view: 'front', x: 16, y: 16 }, { view: 'right', x: 17, y: 20 }, { view: 'back', x: 15, y: 16 }, null],
};

export const fileOf = (name, content) => ({
  name, mimeType: 'application/octet-stream', buffer: content.data ? PNG.sync.write(content) : Buffer.from(JSON.stringify(content)),
});

// Three steps each of back, left, front and right, in frames of 64×64. Beside the feet lies a glow of every opacity.
export const hero = (retouch = () => undefined) => paint(192, 256, (x, y) => {
  const isGlow = y % 64 >= 58 && x % 64 > 42 && x % 64 < 47;
  return retouch(x, y) ?? (isGlow ? [x, 77, y, 1 + (x * 7 + y * 13) % 254] : pixelAt(FIGURE, x, WALK_TOP + y));
});

// Runs `tubeteika dress` in `folder`, with `files` put there, and gives the picture.
export function dressedByCommand(folder, files, ...words) {
  for (const { name, buffer, bytes } of files) writeFileSync(join(folder, name), buffer ?? bytes);
  execFileSync(PROGRAM, ['dress', files[0].name, ...words, '-o', 'out.png'], { cwd: folder, stdio: 'pipe' });
  return decode(readFileSync(join(folder, 'out.png')));
}

export function assertSamePixels({ bytes, name }, expected) {
  const { width, height, data } = decode(bytes);
  assert.deepEqual([width, height], [expected.width, expected.height], name);
  assert.ok(data.equals(expected.data), `the pixels of ${name} differ`);
}

// Goes to the fitting room, and waits for it to show `files`, or what it has.
export async function enterRoom({ page, user }, ...files) {
  await page.locator('#fitting').evaluate((room) => room.scrollIntoView());
  if (files.length) {
    await page.locator('#character').setInputFiles(files);
    await page.locator('#character-name', { hasText: files[0].name }).waitFor();
  }
  await page.locator('#parade canvas, #fitting-problem:not(:empty)').first().waitFor();
  await user.isReady();
}
