// What the client tests share: the real service, a second origin, Chromium, and pixel comparison.
import assert from 'node:assert/strict';
import { execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { createServer } from 'node:http';
import { fileURLToPath } from 'node:url';
import { chromium } from 'playwright-core';
import { PNG } from 'pngjs';

export const fromTop = (path) => fileURLToPath(new URL(`../../${path}`, import.meta.url));

// Starts the built service on a free port.
export async function startService(...flags) {
  const program = process.env.TUBETEIKA_PROGRAM ?? fromTop('build/tubeteika');
  const child = spawn(program, ['serve', '--host', '127.0.0.1', '--port', '0', '--threads', '1', ...flags],
    { stdio: ['ignore', 'inherit', 'pipe'] });
  const origin = await new Promise((resolve, reject) => {
    let log = '';
    child.stderr.on('data', (chunk) => {
      log += chunk;
      const found = log.match(/(http:\/\/127\.0\.0\.1:\d+)\D/);
      if (found) resolve(found[1]);
    });
    child.on('error', reject).on('close', () => reject(new Error(`the service did not start: ${log}`)));
  });
  const ask = async (target, status) => {
    const response = await fetch(new URL(target, origin));
    assert.equal(response.status, status, target);
    return response;
  };
  const bytes = async (target) => Buffer.from(await (await ask(target, 200)).arrayBuffer());
  return {
    origin,
    bytes,
    image: async (target) => PNG.sync.read(await bytes(target)),
    json: async (target) => (await ask(target, 200)).json(),
    refusal: async (target) => (await (await ask(target, 400)).json()).detail,
    stop: () => child.kill(),
  };
}

// Serves `handler` on a free port.
export async function startSite(handler) {
  const server = createServer(handler).listen(0, '127.0.0.1');
  await once(server, 'listening');
  return {
    origin: `http://127.0.0.1:${server.address().port}`,
    stop() {
      server.close();
      server.closeAllConnections();
    },
  };
}

// Pages are drawn in software and WebGL by SwiftShader. CHROMIUM names another browser binary.
export function startChromium() {
  const executablePath = process.env.CHROMIUM ?? execFileSync('sh', ['-c', 'command -v chromium']).toString().trim();
  return chromium.launch({ executablePath, args: ['--disable-gpu', '--enable-unsafe-swiftshader'] });
}

export const decodeDataUrl = (url) => PNG.sync.read(Buffer.from(url.split(',')[1], 'base64'));

export function pixelAt({ width, height, data }, x, y) {
  const inside = x >= 0 && x < width && y >= 0 && y < height;
  const at = 4 * (y * width + x);
  return inside ? [data[at], data[at + 1], data[at + 2], data[at + 3]] : [0, 0, 0, 0];
}

// The scene that every engine draws: one hat, enlarged, with its anchor at `position`.
export const SCENE = { size: 240, zoom: 3, position: [120, 150], backdrop: [0, 255, 0] };

// Walking directions on the screen, and the view that each must show.
export const WALK = [
  [0, 0, 'front'], [3, 0, 'right'], [0, 0, 'right'], [1, 1, 'front-right'], [1, -1, 'back-right'],
  [0, -2, 'back'], [-1, -1, 'back-left'], [-5, 1, 'left'], [-0.1, -4, 'back'], [-1, 1, 'front-left'],
  [-1, 9, 'front'],
];

export const OUTFITS = [
  { seed: '42', parameters: {} },
  { seed: 'Зарина & "co"/#1?', parameters: { style: 'any', width: 18, tilt: 20, cloth: '#a23', scale: 2, canvas: '32x30' } },
];

// Asserts that `shots` are SCENE after each step of WALK, pixel for pixel the service's single hats.
export async function assertWalk(service, { seed, parameters }, shots) {
  assert.equal(shots.length, WALK.length);
  for (const [step, [, , view]] of WALK.entries()) {
    const target = (type) => `/hat/${encodeURIComponent(seed)}.${type}?${new URLSearchParams({ ...parameters, view })}`;
    const sprite = await service.image(target('png'));
    const { anchor, scale } = await service.json(target('json'));
    const source = (value, axis) => Math.floor((value - SCENE.position[axis]) / SCENE.zoom) + scale * anchor['xy'[axis]];
    let covered = 0;
    for (let y = 0; y < SCENE.size; y++) {
      for (let x = 0; x < SCENE.size; x++) {
        const color = pixelAt(sprite, source(x, 0), source(y, 1));
        const expected = color[3] ? color : SCENE.backdrop;
        const drawn = pixelAt(shots[step], x, y);
        if (expected.some((value, channel) => drawn[channel] !== value)) {
          assert.fail(`step ${step} (${view}): (${x}, ${y}) is ${drawn}, not ${expected}`);
        }
        covered += color[3] / 255;
      }
    }
    assert.ok(covered > 1000, `the hat covers only ${covered} pixels`);
  }
}
