// The Phaser and PixiJS recipes, in Chromium, from another origin than the service's.
import assert from 'node:assert/strict';
import { readFile } from 'node:fs/promises';
import { after, before, describe, it } from 'node:test';
import {
  assertWalk, decodeDataUrl, fromTop, OUTFITS, pixelAt, SCENE, startChromium, startService, startSite, WALK,
} from './support.js';

const ENGINES = [
  { title: 'Phaser 3', game: 'phaser', imports: { phaser: 'phaser3/dist/phaser.esm.min.js' } },
  { title: 'Phaser 4', game: 'phaser', imports: { phaser: 'phaser/dist/phaser.esm.min.js' } },
  { title: 'PixiJS 8', game: 'pixi', imports: { 'pixi.js': 'pixi.js/dist/pixi.min.mjs' } },
];

// The checkout's scripts by their paths; /N is an empty page with the import map of engine N.
function serveGames({ url }, response) {
  const engine = ENGINES[url.slice(1)];
  if (engine) {
    const imports = JSON.stringify(engine.imports).replace(':"', ':"/tests/clients/node_modules/');
    response.writeHead(200, { 'content-type': 'text/html' }).end(`<script type="importmap">{"imports":${imports}}</script>`);
  } else {
    readFile(fromTop(url.slice(1))).then(
      (script) => response.writeHead(200, { 'content-type': 'text/javascript' }).end(script),
      () => response.writeHead(404).end());
  }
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

describe('browser engines', { timeout: 600_000 }, () => {
  let service, site, browser, page;
  before(async () => {
    service = await startService();
    site = await startSite(serveGames);
    browser = await startChromium();
    page = await browser.newPage();
  });
  after(async () => {
    service?.stop();
    site?.stop();
    await browser?.close();
  });

  for (const [index, { title, game }] of ENGINES.entries()) {
    async function play(action, orders) {
      await page.goto(`${site.origin}/${index}`);
      const shots = await page.evaluate(async ([script, name, setup]) => (await import(script))[name](setup),
        [`/tests/clients/games/${game}.js`, action, { server: service.origin, scene: SCENE, walk: WALK, ...orders }]);
      return shots.map(decodeDataUrl);
    }

    for (const outfit of OUTFITS) {
      it(`${title} turns the hat of ${outfit.seed} as its wearer walks`, async () => {
        await assertWalk(service, outfit, await play('walk', outfit));
      });
    }

    it(`${title} passes on the reason for a refusal, and refuses a list`, async () => {
      const detail = await service.refusal('/hat/1.json?width=99');
      await assert.rejects(play('walk', { seed: '1', parameters: { width: 99 } }), ({ message }) => message.includes(detail));
      await assert.rejects(play('walk', { seed: '1..2' }), /is a list/);
    });

    it(`${title} reads a shared atlas with its own loader`, async () => {
      const shots = await play('loadAtlas', { seed: '102', query: 'seeds=100..103&views=8&style=any&width=18&scale=2' });
      await assertWalk(service, { seed: '102', parameters: { style: 'any', width: 18, scale: 2 } }, shots);
    });

    if (game !== 'phaser') continue;

    it(`${title} lights the sides of the hat that face the lamp`, async () => {
      const parameters = { cloth: 'ddd', thread: 'ddd,ddd,ddd,ddd', curve: 2, height: 22 };
      const [x, y] = SCENE.position;
      const lamps = [[x - 500, y], [x + 500, y], [x, y - 500], [x, y + 500]];
      const [left, right, above, below] = await play('light', { seed: '42', parameters, lamps });
      const normals = await service.image(`/hat/42.png?map=normal&${new URLSearchParams(parameters)}`);
      const { anchor } = await service.json('/hat/42.json');
      const gains = [
        gain(left, right, normals, anchor, ([red]) => red < 64),
        gain(right, left, normals, anchor, ([red]) => red > 192),
        gain(above, below, normals, anchor, ([, green]) => green > 192),
      ];
      assert.ok(gains.every((value) => value > 50), `gains of ${gains}, out of 255`);
    });
  }
});
