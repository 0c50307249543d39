// The npm tarball, installed in a project: in Node, and in a page with no bundler.
import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { describe, it } from 'node:test';
import { pathToFileURL } from 'node:url';
import { gzipSync } from 'node:zlib';
import { fromTop, serveFiles, startChromium } from '../clients/support.js';
import { Folder, VERSION } from './folder.js';
import { assertDigests, assertExamples, examples, HERO_SHEET, readCases, RIG_FILE, STYLE_FILE } from './support.js';

const README = 'core/bindings/js/README.md';
const TSC = `'${fromTop('tests/node_modules/.bin/tsc')}' --strict --noEmit --module nodenext --target es2022`;

const project = new Folder('tests/bindings/replay/replay.js', STYLE_FILE, RIG_FILE);
const { load, TubeteikaError } = await project.installPackage();
const { replay } = await import(pathToFileURL(project.at('replay.js')));
const installed = (name) => readFileSync(project.at(`node_modules/tubeteika/${name}`));
const cases = readCases();
const hats = await load();

function assertReplayed({ answers, results }) {
  assertDigests(answers, ({ answer }) => answer, cases);
  assertDigests(results, ({ call }) => call.result, cases.filter(({ call }) => call));
}

describe('the package', () => {
  it('has a module of under 300 KB gzipped', () => {
    const { length } = gzipSync(installed('tubeteika.wasm'));
    assert.ok(length < 300_000, `${length} bytes`);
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
      if (verb === 'style' || verb === 'rig') dressed[verb === 'style' ? 'addStyle' : 'addRig'](subject, file);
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
      const { descriptor } = hats.dress('alice', new ImageData(1, 1), { descriptor: { frames: [] }, 'views-by': 'column' });
      hats.addRig('hero', hats.fit(hats.drawHat(1), { descriptor }).rig);
      ${lines.join('\n')}`);
    project.run(`${TSC} typed.ts`);
  });

  it('has types that need no DOM, for import and for require', () => {
    const use = "load('hats.wasm').then((hats) => hats.drawHat(1).data.length satisfies number);";
    project.write('server.mts', `import { load } from 'tubeteika'; ${use}`);
    project.write('server.cts', `import tubeteika = require('tubeteika'); tubeteika.${use}`);
    project.run(`${TSC} --module node16 --lib es2022 server.mts server.cts`);
  });

  it('has types for the helpers', () => {
    project.run(`ln -s '${fromTop('tests/node_modules/phaser')}' '${fromTop('tests/node_modules/pixi.js')}' node_modules`);
    project.write('engines.ts', `${examples('ts', README)[0].code}
      import { Texture } from 'pixi.js';
      import { dressSheet as dressPixi, loadHat, loadLobby } from 'tubeteika/pixi';
      (await dressPixi(await load(), 7, Texture.WHITE, { team: 0xa8232f })).sheet satisfies Texture;
      (await loadLobby('http://localhost:8080', [{ seed: 7, team: 0xa8232f }], { hem: 0 })).newHat(0).position.set(1, 2);
      // @ts-expect-error
      await loadHat('http://localhost:8080', 7, { widht: 18 });`);
    project.run(`${TSC} --skipLibCheck engines.ts`);
  });
});

describe('in Node', () => {
  it("gives the service's answers", async () => assertReplayed(await replay(await load(), cases)));

  it('runs the examples', () => {
    project.run(`cp '${fromTop(HERO_SHEET)}' hero.png; ln -s '${fromTop('tests/node_modules/pngjs')}' node_modules`);
    assertExamples(project, examples('js', README), 'game.js', 'node game.js');
  });

  it('loads a module from a path or a file URL', async () => {
    const path = project.at('node_modules/tubeteika/tubeteika.wasm');
    for (const source of [path, pathToFileURL(path), pathToFileURL(path).href]) {
      assert.deepEqual((await load(source)).drawHat(1), hats.drawHat(1));
    }
    await assert.rejects(load('missing.wasm'), /ENOENT/);
  });

  it('takes a text of numbers and ranges as a list, and a name as one seed', () => {
    assert.deepEqual(hats.describeHats('1..1000').map(({ number }) => number), Array.from({ length: 1000 }, (_, i) => i + 1));
    assert.deepEqual(hats.drawAtlas('7, 1..3'), hats.drawAtlas([7, 1, 2, 3]));
    for (const name of ['Doe, Jane', 'me,myself', 'wait..what', '-1']) assert.deepEqual(hats.describeHats(name).map(({ seed }) => seed), [name]);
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
    assert.throws(() => hats.dress(1, { width: 9, height: 9, data: new Uint8Array(81) }), /^TypeError: .* four bytes/);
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

describe('in Chromium, with no bundler', () => {
  it("runs the example, and gives the service's answers", async (test) => {
    project.write('plain.html', examples('html', README)[0].code);
    project.run('cd node_modules/tubeteika; mkdir ../../alone; cp tubeteika.js tubeteika.wasm ../../alone');
    const [site, browser] = await Promise.all([serveFiles(project.path), startChromium()]);
    test.after(site.stop);
    test.after(() => browser.close());
    const page = await browser.newPage();
    await page.goto(`${site.origin}/plain.html`);
    await page.waitForSelector('canvas[width="220"]');
    assertReplayed(await page.evaluate(async (json) => {
      const tubeteika = await import('/alone/tubeteika.js');
      return (await import('/replay.js')).replay(await tubeteika.load(), JSON.parse(json));
    }, JSON.stringify(cases)));
    for (const url of ['/missing.wasm', '/plain.html']) {
      await assert.rejects(page.evaluate(`import('/alone/tubeteika.js').then(({ load }) => load('${url}'))`),
        /Pass the URL of tubeteika.wasm/);
    }
  });
});
