// The npm tarball, installed in a project: in Node, in a page with no bundler, and through Vite.
import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { readFile } from 'node:fs/promises';
import { extname } from 'node:path';
import { after, before, describe, it } from 'node:test';
import { pathToFileURL } from 'node:url';
import { gzipSync } from 'node:zlib';
import { decodeDataUrl, fromTop, startChromium, startSite } from '../clients/support.js';
import { assertDigests, assertExamples, examples, Folder, installPackage, readCases, RIG_FILE, STYLE_FILE, VERSION } from './support.js';

const project = new Folder('tests/bindings/replay/replay.js', STYLE_FILE, RIG_FILE);
const { load, TubeteikaError } = await installPackage(project);
const { replay } = await import(pathToFileURL(project.at('replay.js')));
const installed = (name) => readFileSync(project.at(`node_modules/tubeteika/${name}`));
const cases = readCases();
const hats = await load();

function assertReplayed({ answers, results }) {
  assertDigests(answers, ({ answer }) => answer, cases);
  assertDigests(results, ({ call }) => call.result, cases.filter(({ call }) => call));
}

describe('the package', () => {
  it('has a module of under 200 KB gzipped', () => {
    const { length } = gzipSync(installed('tubeteika.wasm'));
    assert.ok(length < 200_000, `${length} bytes`);
  });

  it("has the library's version, and jansson's notice", () => {
    assert.deepEqual([hats.version, JSON.parse(installed('package.json')).version], [VERSION, VERSION]);
    assert.match(installed('notices/jansson.txt').toString(), /Petri Lehtinen/);
  });

  it('has types that fit every call that succeeds, and exactly fit its answer', async () => {
    const dressed = await load();
    const lines = [];
    const shapes = new Set();
    for (const { verb, subject, file, call, answer } of cases) {
      if (file) dressed[verb === 'style' ? 'addStyle' : 'addRig'](subject, file);
      if (!call || call.isSloppy || answer.startsWith('error') || /bigint/.test(JSON.stringify(call))) continue;
      lines.push(`hats.${call.method}(${call.arguments.map((value) => JSON.stringify(value))});`);
      if (verb === 'image') continue;
      const result = JSON.stringify(dressed[call.method](...call.arguments));
      const shape = call.method + [...new Set(result.match(/"[a-z]+":[[{"n]?/gi))].sort();
      if (!shapes.has(shape)) lines.push(`(${result}) satisfies ReturnType<typeof hats.${call.method}>;`);
      shapes.add(shape);
    }
    project.write('typed.ts', `import { load } from 'tubeteika';
      const hats = await load();
      const { data, width, height } = hats.drawHat(1n, { tilt: undefined });
      new ImageData(data, width, height);
      // @ts-expect-error
      hats.drawHat(1, { views: 8 });
      // @ts-expect-error
      hats.drawSheet(1, {});
      ${lines.join('\n')}`);
    project.run(`'${fromTop('tests/node_modules/.bin/tsc')}' --strict --noEmit --module nodenext --target es2022 typed.ts`);
  });
});

describe('in Node', () => {
  it("gives the service's answers", async () => assertReplayed(await replay(await load(), cases)));

  it('runs the examples', () => {
    assertExamples(project, [...examples('js'), ...examples('js', 'core/bindings/js/README.md')], 'game.js', 'node game.js');
  });

  it('leaves out undefined and null', () => {
    assert.deepEqual(hats.drawHat(42, { tilt: undefined, cloth: null, unknown: undefined }), hats.image('/hat/42.png'));
    assert.deepEqual(hats.drawHat(42, null), hats.drawHat(42));
  });

  it('takes half of a surrogate pair as a URL would', () => {
    assert.equal(hats.describeHat('🧢🧢'.slice(0, 3)).seed, '🧢\ufffd');
  });

  it('refuses what would silently be another hat', () => {
    for (const seed of [undefined, null, NaN, Infinity, true, {}, [1], () => 1]) {
      assert.throws(() => hats.drawHat(seed), /^TypeError: seed cannot be /);
    }
    for (const seed of [2 ** 53, -(2 ** 63), 1e17, 1e21]) {
      assert.throws(() => hats.describeHats([seed]), /^TubeteikaError: .* lost digits/);
    }
    assert.throws(() => hats.drawAtlas([1, undefined]), /seeds cannot be undefined/);
    assert.throws(() => hats.drawAtlas(['Smith, John']), /cannot hold a comma/);
    assert.throws(() => hats.drawHat(1, { thread: [0x0f0f0f] }), /colour as text/);
    assert.throws(() => hats.image('/hat/1.png\0?scale=2'), TubeteikaError);
  });

  it('refuses what only a server can answer', () => {
    for (const target of ['/random.json', '/metrics', '/hat/1.gif', '/hat/1.png']) {
      assert.throws(() => hats.text(target), (error) => error instanceof TubeteikaError && error.message !== '');
    }
  });

  it('takes a file as text, bytes or a value, into one generator alone', async () => {
    const own = await load(new WebAssembly.Module(installed('tubeteika.wasm')));
    const bytes = readFileSync(fromTop(STYLE_FILE));
    const files = { text: bytes.toString(), bytes, buffer: new Uint8Array(bytes).buffer, value: JSON.parse(bytes) };
    for (const [style, file] of Object.entries(files)) {
      own.addStyle(style, file);
      assert.deepEqual(own.drawHat(7, { style }), own.drawHat(7, { style: 'text' }));
      assert.throws(() => hats.drawHat(7, { style }), TubeteikaError);
    }
    assert.throws(() => own.addStyle('deep', '['.repeat(5000)), TubeteikaError);
    assert.throws(() => own.addRig('broken', { format: 1, tilte: '' }), /^TubeteikaError: .*tilte/);
  });

  it('hands out pixels that outlast later calls, and the growth of its memory', () => {
    const first = hats.drawHat(1);
    const copy = structuredClone(first);
    assert.equal(hats.drawHat(2, { canvas: 128, scale: 32 }).data.length, 4 * 4096 * 4096);
    assert.deepEqual([first, hats.drawHat(1)], [copy, copy]);
  });
});

// Like many hosts of games, this knows no Content-Type for WebAssembly.
function serveFiles(folder) {
  const types = { '.html': 'text/html', '.js': 'text/javascript' };
  return startSite(async (request, response) => {
    const body = await readFile(folder + request.url).catch(() => null);
    response.writeHead(body ? 200 : 404, { 'Content-Type': types[extname(request.url)] ?? 'application/octet-stream' }).end(body);
  });
}

describe('in Chromium', () => {
  const [{ code: example }] = examples('html');
  project.write('plain.html', example);
  project.write('index.html', example.replace(/from '.*'/, "from 'tubeteika'"));
  let browser;
  before(async () => { browser = await startChromium(); });
  after(() => browser.close());

  async function assertDraws(url) {
    const page = await browser.newPage();
    const failure = new Promise((_, reject) => { page.on('pageerror', reject); });
    await page.goto(url);
    await Promise.race([failure, page.waitForSelector('canvas')]);
    const drawn = decodeDataUrl(await page.evaluate(() => document.querySelector('canvas').toDataURL()));
    const { data } = hats.image('/hat/alice.png?generator=2&style=any&tilt=20&scale=4');
    // A canvas keeps no colour where it is transparent.
    assert.ok(drawn.data.equals(Uint8Array.from(data, (byte, i) => (data[i | 3] ? byte : 0))));
    return page;
  }

  it("gives the service's answers with no bundler", async (test) => {
    const site = await serveFiles(project.path);
    test.after(site.stop);
    const page = await assertDraws(`${site.origin}/plain.html`);
    assertReplayed(await page.evaluate(async (json) => {
      const tubeteika = await import('/node_modules/tubeteika/tubeteika.js');
      return (await import('/replay.js')).replay(await tubeteika.load(), JSON.parse(json));
    }, JSON.stringify(cases)));
    for (const url of ['/missing.wasm', '/plain.html']) {
      await assert.rejects(page.evaluate(`import('/node_modules/tubeteika/tubeteika.js').then(({ load }) => load('${url}'))`),
        /Pass the URL of tubeteika.wasm/);
    }
  });

  for (const name of ['vite', 'vite6']) {
    const settings = { root: project.path, cacheDir: project.at(`node_modules/.${name}`), logLevel: 'error' };

    it(`draws under the development server of ${name}`, async (test) => {
      const server = await (await import(name)).createServer({ ...settings, server: { host: '127.0.0.1', port: 0 } });
      test.after(() => server.close());
      await assertDraws((await server.listen()).resolvedUrls.local[0]);
    });

    it(`draws in a subfolder, once built by ${name}`, async (test) => {
      await (await import(name)).build({ ...settings, base: './', build: { outDir: name, target: 'es2022' } });
      const site = await serveFiles(project.path);
      test.after(site.stop);
      await assertDraws(`${site.origin}/${name}/index.html`);
    });
  }
});
