// The playground in a browser, in front of the real service.
import assert from 'node:assert/strict';
import { once } from 'node:events';
import { mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { after, before, it } from 'node:test';
import { fromTop, spawnService } from '../support/service.js';
import { launch } from './browsers.js';
import { decode } from './pixels.js';
import { startProxy } from './proxy.js';
import { userOf } from './user.js';
import { TIMEOUT_MS } from './waiting.js';

export { fromTop, PROGRAM } from '../support/service.js';
export { becomes, eventually } from './waiting.js';

export const PHONE = { viewport: { width: 360, height: 640 }, deviceScaleFactor: 3, isMobile: true, hasTouch: true };
export const LAPTOP = { viewport: { width: 1366, height: 650 } };

export const builtinStyle = (name) => JSON.parse(readFileSync(fromTop(`core/styles/${name}.json`)));
export const numbersFrom = (first) => Array.from({ length: 24 }, (_, index) => first + index);

// The hash of `body {}`, a style that Playwright itself adds for a screenshot in Firefox.
const DRIVERS_STYLE = 'sha256-YjaKGiklmzC6wjXA513HAMmzus8VE61XCOT+SmwNZWA=';

async function startService(flags) {
  let child;
  async function bytes(target) {
    const response = await fetch(new URL(target, service.origin));
    assert.equal(response.status, 200, target);
    return Buffer.from(await response.arrayBuffer());
  }
  const service = {
    bytes,
    image: async (target) => decode(await bytes(target)),
    json: async (target) => JSON.parse(await bytes(target)),
    async start() {
      ({ child, origin: service.origin } = await spawnService(flags));
    },
    stop: () => child.kill('SIGKILL') && once(child, 'close'),
  };
  await service.start();
  return service;
}

// Starts a service that has `files` as its operator's, and a browser, for the suite that calls this.
export function playground({ files = {}, flags = [] } = {}) {
  let folder, service, browser;
  const write = (path, content) => writeFileSync(join(folder, path), typeof content === 'string' ? content : JSON.stringify(content));
  before(async () => {
    folder = mkdtempSync(join(tmpdir(), 'tubeteika-'));
    const kinds = [...new Set(Object.keys(files).map((path) => path.split('/')[0]))];
    for (const kind of kinds) mkdirSync(join(folder, kind));
    for (const [path, content] of Object.entries(files)) write(path, content);
    service = await startService([...flags, ...kinds.flatMap((kind) => [`--${kind}`, join(folder, kind)])]);
    browser = await launch(folder);
  });
  after(async () => {
    await browser?.close();
    await service?.stop();
    rmSync(folder, { recursive: true });
  });

  // Runs `visit` on the page at `query` or, if that is null, leaves it to `open` the page.
  // No script error, breach of the page's policy or request outside its prefix may occur.
  return (title, query, visit, { clock, ...options } = {}) => it(title, async (test) => {
    const faults = [];
    const proxy = await startProxy(service, (url) => faults.push(url));
    test.after(proxy.stop);
    const page = await browser.newPage(options);
    test.after(() => page.close());
    page.setDefaultTimeout(TIMEOUT_MS);
    page.on('pageerror', (error) => faults.push(`${error.message} ${error.stack}`));
    page.on('console', (message) => /Content.Security.Policy/.test(message.text()) && faults.push(message.text()));
    if (clock) await page.clock.install();
    const user = userOf(page, service, browser);
    const open = (address) => page.goto(proxy.base + address, { waitUntil: 'commit' });
    if (query !== null) {
      await open(query);
      await user.isReady();
    }
    await visit({ page, user, service, proxy, open, write, folder, faults });
    assert.deepEqual(faults.filter((fault) => !fault.includes(DRIVERS_STYLE)), []);
  });
}
