// The Phaser and PixiJS recipes, in Chromium, from another origin than the service's.
import assert from 'node:assert/strict';
import { readFile } from 'node:fs/promises';
import { extname, relative } from 'node:path';
import { after, before, describe, it } from 'node:test';
import { CHARACTER, LOBBY, says, stage, testRecipe, WEARER } from './recipe.js';
import { assertDressed, assertLobby, assertWalk, SCENE } from './scene.js';
import { decodeDataUrl, fromTop, pixelAt, startChromium, startSite } from './support.js';

const PACKAGE = process.env.TUBETEIKA_PACKAGE ?? fromTop('build/clients/package');

const ENGINES = [
  { title: 'Phaser 3', game: 'phaser', imports: { phaser: 'phaser3/dist/phaser.esm.min.js' } },
  { title: 'Phaser 4', game: 'phaser', imports: { phaser: 'phaser/dist/phaser.esm.min.js' } },
  { title: 'PixiJS 8', game: 'pixi', imports: { 'pixi.js': 'pixi.js/dist/pixi.min.mjs' } },
];

const TYPES = { '.png': 'image/png', '.wasm': 'application/wasm' };
const urlOf = (path) => path && `/${relative(fromTop(''), path)}`;

// The checkout's files by their paths, and the package's; /N is an empty page with the import map of engine N.
function serveGames({ url }, response) {
  const engine = ENGINES[url.slice(1)];
  if (engine) {
    const imports = JSON.stringify(engine.imports).replace(':"', ':"/tests/node_modules/');
    response.writeHead(200, { 'content-type': 'text/html' }).end(`<script type="importmap">{"imports":${imports}}</script>`);
  } else {
    readFile(url.startsWith('/package/') ? url.replace('/package', PACKAGE) : fromTop(url.slice(1))).then(
      (file) => response.writeHead(200, { 'content-type': TYPES[extname(url)] ?? 'text/javascript', 'cache-control': 'max-age=600' }).end(file),
      () => response.writeHead(404).end());
  }
}

// Runs in the page. With no `server`, the hats come from the package.
async function runInPage([script, setup]) {
  const source = setup.server ?? await (await import('/package/tubeteika.js')).load();
  source.addRig?.('walker', setup.rig);
  return (await import(script))[setup.action]({ ...setup, source });
}

// How much brighter `shot` is than `other`, on average, where the normal map passes `faces`.
function gain(shot, other, normals, anchor, faces) {
  const gains = [];
  for (let y = 0; y < normals.height; y++) {
    for (let x = 0; x < normals.width; x++) {
      const place = [x - anchor.x, y - anchor.y].map((offset, axis) => SCENE.position[axis] + offset * SCENE.zoom + 1);
      if (faces(pixelAt(normals, x, y))) gains.push(pixelAt(shot, ...place)[1] - pixelAt(other, ...place)[1]);
    }
  }
  return gains.reduce((sum, value) => sum + value) / gains.length;
}

describe('in a browser', { timeout: 600_000 }, () => {
  let site, browser, page;
  before(async () => {
    site = await startSite(serveGames);
    browser = await startChromium();
    page = await browser.newPage();
  });
  after(async () => {
    site?.stop();
    await browser?.close();
  });

  for (const [index, { title, game }] of ENGINES.entries()) {
    describe(title, () => {
      const set = stage(async (setup) => {
        await page.goto(`${site.origin}/${index}`);
        const layers = { body: urlOf(setup.body), hair: urlOf(setup.hair) };
        return (await page.evaluate(runInPage, [`/tests/clients/games/${game}.js`, { ...setup, ...layers }])).map(decodeDataUrl);
      });
      testRecipe(set);

      it('takes the package in place of a server', async () => {
        for (const [orders, check] of [[WEARER, assertWalk], [CHARACTER, assertDressed], [LOBBY, assertLobby]]) {
          await check(set.service, orders, await set.play({ ...orders, server: null }));
        }
      });

      it('takes a colour as a number, and sends nothing that is undefined', async (test) => {
        const asked = [];
        const note = (request) => asked.push(request.url());
        page.on('request', note);
        test.after(() => page.off('request', note));
        const shots = await set.play({
          action: 'lobby', players: [{ seed: 3, style: undefined, team: 0x0f4f9f }], parameters: { tilt: undefined, hem: null },
        });
        await assertWalk(set.service, { seed: 3, parameters: { team: '0f4f9f' } }, shots);
        await assert.rejects(set.play({ ...WEARER, seed: undefined }), says('seed cannot be undefined'));
        await assert.rejects(set.play({ ...LOBBY, players: [{ id: 7 }] }), says('seeds cannot be undefined'));
        assert.deepEqual(asked.filter((url) => /atlas\.png/.test(url)).map((url) => new URL(url).search),
          ['?views=8&seeds=3&names=0&styles=classic&teams=0f4f9f']);
      });

      it('reads a shared atlas with its own loader', async () => {
        const shots = await set.play({ action: 'loadAtlas', seed: '102', query: 'seeds=100..103&views=8&style=any&width=18&scale=2' });
        await assertWalk(set.service, { seed: '102', parameters: { style: 'any', width: 18, scale: 2 } }, shots);
      });

      if (game !== 'phaser') return;

      it('lights the sides of the hat that face the lamp', async () => {
        const parameters = { cloth: 'ddd', thread: 'ddd,ddd,ddd,ddd', curve: 2, height: 22 };
        const [x, y] = SCENE.position;
        const lamps = [[x - 500, y], [x + 500, y], [x, y - 500], [x, y + 500]];
        const [left, right, above, below] = await set.play({ action: 'light', seed: '42', parameters, lamps });
        const normals = await set.service.image(`/hat/42.png?map=normal&${new URLSearchParams(parameters)}`);
        const { anchor } = await set.service.json('/hat/42.json');
        const gains = [
          gain(left, right, normals, anchor, ([red]) => red < 64),
          gain(right, left, normals, anchor, ([red]) => red > 192),
          gain(above, below, normals, anchor, ([, green]) => green > 192),
        ];
        assert.ok(gains.every((value) => value > 50), `gains of ${gains}, out of 255`);
      });
    });
  }
});
