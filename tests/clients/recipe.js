// The tests that every engine's helper must pass.
//
// An engine has a small game that uses the helper, with the library if `server` is null. `play(setup)` runs it and resolves to its screenshots,
// or rejects with what the helper reported. `setup.action` is one of:
//   walk     wears `seed`, and takes each step of `walk`
//   lobby    loads `players`, checks that they share a texture, and walks each
//   dress    dresses the file `sheet`, and shows each frame of `grid`; the library has the fitted rig `rigText` as hero
//   change   wears another hat, takes one step, and changes to `seed`; only where a node keeps a hat
import assert from 'node:assert/strict';
import { after, before, it } from 'node:test';
import { fitHero, HERO_SHEET, startOperatorService } from '../bindings/support.js';
import { assertDressed, assertHat, assertLobby, assertWalk, SCENE, toQuery, WALK } from './scene.js';
import { fromTop, startSite } from './support.js';

const ODD_SEED = 'Зарина, & "co"/#1?@2x';
const GRID = { w: 24, h: 36, columns: 4, rows: 4 };

// Centred, this hat's views have different pivots.
export const WEARER = {
  action: 'walk',
  seed: ODD_SEED,
  parameters: { generator: 2, style: 'topu', width: 18, tilt: 20, cloth: '#a23', scale: 2, canvas: '32x30', anchor: 'center' },
};
export const CHARACTER = { action: 'dress', seed: ODD_SEED, parameters: { rig: 'hero', team: '#a23', shadow: true }, sheet: fromTop(HERO_SHEET) };
export const UNRIGGED = { ...CHARACTER, server: null, parameters: {} };
export const LOBBY = {
  action: 'lobby',
  players: [{ seed: 7, style: 'chust', team: 'red' }, { seed: 7, team: '#2a4fb0' }, { seed: 'Зарина & co', style: 'iroqi' }],
  parameters: { generator: 3, style: 'any', width: 18, tilt: 15 },
};

// Starts the service for the suite that calls this. Gives it, and `play` with the setup's common part filled in.
export function stage(play) {
  const rigText = fitHero();
  const set = {
    play: (orders) => play({
      server: set.service.origin, scene: SCENE, walk: WALK, grid: GRID, rigText,
      query: toQuery(orders.parameters ?? {}), ...orders,
    }),
  };
  before(async () => { set.service = await startOperatorService(); });
  after(() => set.service?.stop());
  return set;
}

// Quotes may come escaped, or as apostrophes.
export function says(text) {
  const unquoted = (words) => words.replace(/\\?["']/g, '');
  return ({ message }) => unquoted(message).includes(unquoted(text));
}

export function testRecipe(set) {
  it('turns a hat as its wearer walks', async () => {
    const { frames } = await set.service.json(`/atlas.json?seed=${encodeURIComponent(ODD_SEED)}&views=8&${toQuery(WEARER.parameters)}`);
    assert.ok(new Set(Object.values(frames).map(({ pivot }) => JSON.stringify(pivot))).size > 1, 'the views share a pivot');
    for (const orders of [{ action: 'walk', seed: '42', parameters: { generator: 1, style: 'chust', width: 40 } }, WEARER]) {
      await assertWalk(set.service, orders, await set.play(orders));
    }
  });

  it('takes the library in place of a server', async () => {
    for (const [orders, check] of [[WEARER, assertWalk], [CHARACTER, assertDressed], [LOBBY, assertLobby]]) {
      await check(set.service, orders, await set.play({ ...orders, server: null }));
    }
    const detail = await set.service.refusal('/hat/1.json?width=99');
    await assert.rejects(set.play({ ...WEARER, server: null, parameters: { width: 99 } }), says(detail));
  });

  it("dresses every frame with a server's fitted layer and mask", async () => {
    await assertDressed(set.service, CHARACTER, await set.play(CHARACTER));
  });

  it('finds the heads with the library, and needs a rig with a server', async () => {
    await assertDressed(set.service, UNRIGGED, await set.play(UNRIGGED));
    await assert.rejects(set.play({ ...CHARACTER, parameters: {} }), says('a server needs a rig'));
  });

  it('never lays the mask of a rig of format 1 on a character', async () => {
    await assert.rejects(set.play({ ...CHARACTER, parameters: { rig: 'walker' } }), says('needs a rig of format 2'));
  });

  it('loads a mixed lobby as one texture', async () => {
    await assertLobby(set.service, LOBBY, await set.play(LOBBY));
  });

  it("refuses a sheet that is not the rig's size", async () => {
    await assert.rejects(set.play({ ...CHARACTER, parameters: { rig: 'lpc54' } }),
      says("the sheet is 96x144, and the hat's layer is 832x3456"));
  });

  it('passes on the reason for a refusal', async () => {
    const detail = await set.service.refusal('/hat/1.json?width=99');
    await assert.rejects(set.play({ ...WEARER, parameters: { width: 99 } }), says(detail));
  });

  for (const [status, orders] of [[200, WEARER], [502, CHARACTER]]) {
    it(`names the status when a proxy answers ${status} with a page of its own`, async (test) => {
      const proxy = await startSite((_, response) =>
        response.writeHead(status, { 'content-type': 'text/html', 'access-control-allow-origin': '*' }).end('<h1>Sign in</h1>'));
      test.after(proxy.stop);
      await assert.rejects(set.play({ ...orders, server: proxy.origin }), says(`tubeteika: HTTP ${status}`));
    });
  }
}

// For a helper that adds to the parameters it is given.
export function testDefaults(set) {
  it('wears generator 3 without being asked', async () => {
    const orders = { action: 'walk', seed: '42', parameters: { style: 'chust', width: 18 } };
    await assertWalk(set.service, orders, await set.play({ ...orders, server: null }));
  });
}

export function testChange(set) {
  it('keeps the facing when the hat changes, and wears the last that was asked for', async () => {
    const [shot] = await set.play({ ...WEARER, action: 'change', walk: [[-1, 0]] });
    await assertHat(set.service, WEARER, 'left', shot);
  });
}
