// The operator's files: chosen rigs on a server that takes no uploads, restarts, and `serve --watch`.
import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe } from 'node:test';
import { deflateSync } from 'node:zlib';
import crc from 'pngjs/lib/crc.js';
import { paint, pixelAt } from './pixels.js';
import { SMALL, assertSamePixels, dressedByCommand, enterRoom, fileOf, hero } from './sheets.js';
import { PROGRAM, becomes, builtinStyle, fromTop, playground } from './support.js';

// A PNG of any colour type and depth, whose filters and bytes are noise.
function noise(type, depth, isInterlaced, extra) {
  let state = type * 17 + depth;
  const bytes = (count) => Buffer.from(Array.from({ length: count }, () => (state = (state * 75 + 74) % 65537) >> 3));
  const chunk = (name, content) => {
    const framed = Buffer.concat([Buffer.alloc(4), Buffer.from(name), content, Buffer.alloc(4)]);
    framed.writeUInt32BE(content.length);
    framed.writeInt32BE(crc.crc32(framed.subarray(4, -4)), framed.length - 4);
    return framed;
  };
  const passes = isInterlaced ? [[8, 8], [8, 8], [16, 8], [16, 16], [32, 16], [32, 32], [64, 32]] : [[64, 64]];
  const bits = depth * { 0: 1, 2: 3, 3: 1, 4: 2, 6: 4 }[type];
  const rows = passes.flatMap(([w, h]) => Array.from({ length: h }, (_, y) => Buffer.concat([Buffer.of(y % 5), bytes(w * bits / 8)])));
  return Buffer.concat([
    Buffer.from('\x89PNG\r\n\x1a\n', 'latin1'),
    chunk('IHDR', Buffer.of(0, 0, 0, 64, 0, 0, 0, 64, depth, type, 0, 0, Number(isInterlaced))),
    chunk('gAMA', Buffer.of(0, 1, 0, 0)),
    ...(type === 3 ? [chunk('PLTE', bytes(3 << depth))] : []),
    ...(extra ? [chunk('tRNS', Buffer.from(extra))] : []),
    chunk('IDAT', deflateSync(Buffer.concat(rows))),
    chunk('IEND', Buffer.alloc(0)),
  ]);
}

describe('without --uploads', () => {
  const scenario = playground({ files: { 'rigs/small.json': SMALL, 'styles/mine.json': builtinStyle('classic') } });
  const HAT = ['--seed', 'Alice', '--style', 'classic', '--generator', '3', '--shadow'];

  scenario('the flag is named, and the figure is dressed all the same', '?seed=1', async (context) => {
    const { page, user, folder } = context;
    await enterRoom(context);
    assert.equal(await page.locator('#parade canvas').count(), 4);
    assert.equal(await page.locator('#frames button').count(), 36);
    assert.match(await page.locator('#fitting').innerText(), /start the server with --uploads/);
    assert.match(await page.locator('#report').innerText(), /caps cannot be moved here/);
    assert.equal(await user.field('Cap width').getAttribute('placeholder'), '20');
    assert.ok(await user.field('Hair').isHidden(), 'this rig knows nothing of hair');
    assert.match(await page.locator('#sheet-png').getAttribute('title'), /“lpc”/);
    const figure = { name: 'figure.png', buffer: readFileSync(fromTop('service/web/figure.png')) };
    assertSamePixels(await user.saves('Save mask'), dressedByCommand(folder, [figure], '--rig', 'lpc', '--seed', '1', '--map', 'mask'));

    await enterRoom(context, fileOf('wide.png', paint(96, 64, () => [1, 2, 3, 255])));
    await page.locator('#fitting-problem', { hasText: /No rig here is for 96×64 pixels.*--uploads/ }).waitFor();
    assert.ok(await user.button('Save dressed sheet').isDisabled());
    await user.field('Rig').selectOption('small');
    await user.seesText('#fitting-problem', '“wide.png” is 96×64 pixels, and Two by two is for 64×64. Choose another rig.');
  });

  scenario("a rig of dots removes nothing, and every kind of PNG gets the command's pixels", '?seed=Alice&generator=3&shadow=1', async (context) => {
    const { user, proxy, folder } = context;
    const kinds = [[6, 8, false], [6, 16, true], [2, 8, true], [4, 8, false], [3, 4, true, [0, 9, 130]], [3, 8, false], [0, 2, false, [0, 1]], [0, 16, false]];
    const command = (file, ...flags) => dressedByCommand(folder, [file], '--rig', 'rigs/small.json', ...HAT, ...flags);
    let file;
    for (const kind of kinds) {
      file = { ...fileOf(`${kind.slice(0, 2).join('-')}.png`, {}), buffer: noise(...kind) };
      await enterRoom(context, file);
      assertSamePixels(await user.saves('Save dressed sheet'), command(file));
    }
    assertSamePixels(await user.saves('Save layer'), command(file, '--layer'));
    assertSamePixels(await user.saves('Save mask'), command(file, '--map', 'mask'));
    assert.deepEqual(proxy.requests.filter((target) => /^\/(fit|dress)/.test(target)), []);
  });

  scenario('a fitted rig tucks hair as the command does, also on a flat background', '?seed=Alice&generator=3&shadow=1', async (context) => {
    const { page, user, service, folder } = context;
    const tuft = (x, y) => (y % 64 > 5 && y % 64 < 18 && x % 64 > 27 && x % 64 < 36 ? [0x4d, 0x38, 0x40, 255] : undefined);
    const clear = hero(tuft);
    const flat = paint(192, 256, (x, y) => (pixelAt(clear, x, y)[3] === 255 ? pixelAt(clear, x, y) : [255, 0, 255, 255]));
    const sheets = { clear: fileOf('clear.png', clear), flat: fileOf('flat.png', flat) };
    for (const [name, { buffer }] of Object.entries(sheets)) {
      writeFileSync(join(folder, 'in.png'), buffer);
      execFileSync(PROGRAM, ['fit', 'in.png', '-o', `rigs/${name}.json`], { cwd: folder, stdio: 'pipe' });
    }
    await service.stop();
    await service.start();
    await page.reload(); // new rigs are listed at once
    await user.isReady();
    for (const [name, file] of Object.entries(sheets)) {
      await enterRoom(context, file);
      await user.field('Rig').selectOption(name);
      const command = (...flags) => dressedByCommand(folder, [file], '--rig', `rigs/${name}.json`, ...HAT, ...flags);
      assertSamePixels(await user.saves('Save dressed sheet'), command());
      assertSamePixels(await user.saves('Save mask'), command('--map', 'mask'));
      assert.ok(command('--map', 'mask').data.some(Boolean), 'no hair is tucked');
      await user.field('Hair').selectOption('keep');
      await user.enters('Cap width', '14');
      assertSamePixels(await user.saves('Save dressed sheet'), command('--hair', 'keep', '--width', '14'));
    }
  });

  scenario('a restart shows new and changed styles on a reload', '?seed=1&style=mine&rig=small&depth=9&height=20', async ({ page, user, service, write }) => {
    write('styles/mine.json', builtinStyle('ikat'));
    write('styles/fresh.json', builtinStyle('chust'));
    await service.stop();
    await service.start();
    await page.reload();
    await page.getByRole('radio', { name: 'fresh' }).waitFor();
    await user.seesOnStage('/hat/1.png?style=mine&depth=9&height=20');

    const sheet = '/sheet/1.png?rig=small&style=mine&generator=1';
    assert.deepEqual(await user.saves('Sheet PNG'), { name: 'hat-1-small.png', bytes: await service.bytes(sheet) });
    assert.deepEqual(JSON.parse((await user.saves('Sheet JSON')).bytes), { ...await service.json(sheet.replace('.png', '.json')), image: 'hat-1-small.png' });
  });
});

describe('under --watch', () => {
  const scenario = playground({ files: { 'styles/mine.json': builtinStyle('classic'), 'rigs/small.json': SMALL }, flags: ['--watch'] });

  scenario('an edit across a restart is redrawn', '?seed=1&style=mine', async ({ user, service, proxy, write }) => {
    const unnoticed = proxy.delay(/watch/);
    await service.stop();
    write('styles/mine.json', builtinStyle('tahya'));
    await service.start();
    unnoticed.lift();
    await user.seesOnStage('/hat/1.png?style=mine');
  });

  scenario('a saved style or rig is redrawn, and a mistake shown with its place', '?seed=1&style=mine&rig=small', async (context) => {
    const { page, user, service, write } = context;
    write('styles/mine.json', { ...builtinStyle('ikat'), title: 'Changed' });
    await page.locator('#about', { hasText: 'Changed' }).waitFor();
    await user.seesOnStage('/hat/1.png?style=mine');
    await user.seesIn('#grid [value="2"] canvas', '/hat/2.png?style=mine');

    write('styles/mine.json', '{\n"format": 1,\n"title": oops}');
    await page.locator('#file-mistake', { hasText: /mine\.json\D+3\D/ }).waitFor();
    await user.seesText('#file-mistake', (await service.json('/watch.json')).error);
    assert.ok(await user.canSee('#file-mistake'));
    write('styles/mine.json', builtinStyle('chust'));
    await user.seesText('#file-mistake', '');

    await enterRoom(context);
    const frameCount = () => page.locator('#frames button').count();
    await becomes(frameCount, 3);
    write('rigs/small.json', { ...SMALL, frames: SMALL.frames.slice(0, 2) });
    await becomes(frameCount, 2);
    write('rigs/small.json', { ...SMALL, frames: [SMALL.frames[0], { view: 'sideways', x: 1, y: 1 }] });
    await page.locator('#file-mistake', { hasText: 'small.json: $.frames[1].view' }).waitFor();
    assert.ok(await user.canSee('#file-mistake'));
    assert.equal(await frameCount(), 2);
  });
});
