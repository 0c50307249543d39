// The Phaser and PixiJS helpers, in Chromium, from another origin than the service's.
import assert from 'node:assert/strict';
import { basename } from 'node:path';
import { after, before, describe, it } from 'node:test';
import { Folder } from '../bindings/folder.js';
import { CHARACTER, LOBBY, says, stage, testRecipe, UNRIGGED, WEARER } from './recipe.js';
import { assertDressed, assertWalk, SCENE } from './scene.js';
import { decodeDataUrl, fromTop, pixelAt, serveFiles, startChromium } from './support.js';

const ENGINES = [
  { title: 'Phaser 3', game: 'phaser', imports: { phaser: 'phaser3/dist/phaser.esm.min.js' } },
  { title: 'Phaser 4', game: 'phaser', imports: { phaser: 'phaser/dist/phaser.esm.min.js' } },
  { title: 'PixiJS 8', game: 'pixi', imports: { 'pixi.js': 'pixi.js/dist/pixi.min.mjs' } },
];

const folder = new Folder('tests/clients/games', 'tests/sheets').unpack('.tgz');
folder.run(`ln -s '${fromTop('tests/node_modules')}' engines`);
for (const [index, { imports }] of ENGINES.entries()) {
  folder.write(`${index}.html`, `<script type="importmap">{"imports":${JSON.stringify(imports).replace(':"', ':"/engines/')}}</script>`);
}
const urlOf = (path) => path && `/sheets/${basename(path)}`;

// Runs in the page. With no `server`, the hats come from the package.
async function runInPage([script, setup]) {
  const source = setup.server ?? await (await import('/package/tubeteika.js')).load();
  source.addRig?.('hero', setup.rigText);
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
    site = await serveFiles(folder.path, { 'cache-control': 'max-age=600' });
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
        await page.goto(`${site.origin}/${index}.html`);
        const files = { sheet: urlOf(setup.sheet), descriptor: urlOf(setup.descriptor) };
        return (await page.evaluate(runInPage, [`/games/${game}.js`, { ...setup, ...files }])).map(decodeDataUrl);
      });
      testRecipe(set);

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
          ['?generator=3&views=8&seeds=3&names=0&styles=none&teams=0f4f9f']);
      });

      it('dresses a trimmed atlas, whose frames must grow', async () => {
        const files = { sheet: fromTop('tests/sheets/packed.png'), descriptor: fromTop('tests/sheets/packed.json') };
        const orders = { ...UNRIGGED, ...files, action: 'dressAtlas' };
        await assertDressed(set.service, orders, await set.play(orders));
        await assert.rejects(set.play({ ...CHARACTER, ...files, action: 'dressAtlas' }), says('use the library'));
      });

      it('reads a shared atlas with its own loader', async () => {
        const shots = await set.play({ action: 'loadAtlas', seed: '102', query: 'seeds=100..103&views=8&style=any&width=18&scale=2' });
        await assertWalk(set.service, { seed: '102', parameters: { generator: 1, style: 'any', width: 18, scale: 2 } }, shots);
      });

      if (game !== 'phaser') return;

      it('gives each frame its headroom', async () => {
        const orders = { ...UNRIGGED, parameters: { headroom: 3 } };
        await assertDressed(set.service, orders, await set.play(orders));
      });

      it('lights the sides of the hat that face the lamp', async () => {
        const parameters = { cloth: 'ddd', thread: 'ddd,ddd,ddd,ddd', curve: 2, height: 22 };
        const [x, y] = SCENE.position;
        const lamps = [[x - 500, y], [x + 500, y], [x, y - 500], [x, y + 500]];
        const [left, right, above, below] = await set.play({ action: 'light', seed: '42', parameters, lamps });
        const normals = await set.service.image(`/hat/42.png?generator=3&map=normal&${new URLSearchParams(parameters)}`);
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
