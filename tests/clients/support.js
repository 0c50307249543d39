// What the client tests share: the real service, a second origin, Chromium, and reading pixels.
import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { once } from 'node:events';
import { readFile } from 'node:fs/promises';
import { createServer } from 'node:http';
import { extname } from 'node:path';
import { chromium } from 'playwright-core';
import { PNG } from 'pngjs';
import { spawnService } from '../support/service.js';

export { fromTop, PROGRAM } from '../support/service.js';

// Starts the built service on a free port.
export async function startService(...flags) {
  const { child, origin } = await spawnService(['--uploads', ...flags]);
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
    // `files` has the path of each part.
    async upload(target, files) {
      const body = new FormData();
      for (const [part, path] of Object.entries(files)) if (path) body.append(part, new Blob([await readFile(path)]), part);
      const response = await fetch(origin + target, { method: 'POST', body });
      const report = decodeURIComponent(response.headers.get('X-Report') ?? '');
      return { status: response.status, body: Buffer.from(await response.arrayBuffer()), report };
    },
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

// Like many hosts of games, this knows no Content-Type for WebAssembly.
export function serveFiles(folder, headers = {}) {
  const types = { '.html': 'text/html', '.js': 'text/javascript', '.mjs': 'text/javascript', '.png': 'image/png' };
  return startSite(async (request, response) => {
    const body = await readFile(folder + request.url).catch(() => null);
    response.writeHead(body ? 200 : 404, { 'Content-Type': types[extname(request.url)] ?? 'application/octet-stream', ...headers }).end(body);
  });
}

// Pages are drawn in software and WebGL by SwiftShader. CHROMIUM names another browser binary.
export function startChromium() {
  const executablePath = process.env.CHROMIUM ?? execFileSync('sh', ['-c', 'command -v chromium-headless-shell']).toString().trim();
  return chromium.launch({ executablePath, args: ['--disable-gpu', '--enable-unsafe-swiftshader'] });
}

export const decodeDataUrl = (url) => PNG.sync.read(Buffer.from(url.split(',')[1], 'base64'));

export function pixelAt({ width, height, data }, x, y) {
  const inside = x >= 0 && x < width && y >= 0 && y < height;
  const at = 4 * (y * width + x);
  return inside ? [data[at], data[at + 1], data[at + 2], data[at + 3]] : [0, 0, 0, 0];
}

// Both have straight alpha.
export function over(top, under) {
  const rest = under[3] * (1 - top[3] / 255);
  const alpha = top[3] + rest;
  return alpha ? [0, 1, 2].map((channel) => (top[channel] * top[3] + under[channel] * rest) / alpha).concat(alpha) : under;
}
