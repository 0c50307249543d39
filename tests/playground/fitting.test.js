// The fitting room, on a server that takes uploads.
import assert from 'node:assert/strict';
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe } from 'node:test';
import { decode, holds, paint, pixelAt } from './pixels.js';
import { SMALL, assertSamePixels, dressedByCommand, enterRoom, fileOf, hero } from './sheets.js';
import { LAPTOP, PHONE, becomes, eventually, playground } from './support.js';

const HAT = '?seed=Alice&style=any&generator=3';
const HERO = fileOf('hero.png', hero());
const frameOf = (sheet, column, row) => paint(64, 64, (x, y) => pixelAt(sheet, 64 * column + x, 64 * row + y));

describe('the fitting room', () => {
  const scenario = playground({ flags: ['--uploads'], files: { 'rigs/small.json': SMALL } });
  const savedRig = async (user) => JSON.parse((await user.saves('Save rig')).bytes);
  const movesIn = ({ frames }) => Object.fromEntries(frames.flatMap(({ dx = 0, dy = 0 }, index) => (dx || dy ? [[index, [dx, dy]]] : [])));

  scenario('offers a figure, then shows a dropped sheet walking, large', HAT, async (context) => {
    const { page, user, folder } = context;
    await enterRoom(context);
    assert.equal(await page.locator('#parade canvas').count(), 4);
    assert.match(await page.locator('#fitting').innerText(), /It is sent to this server, which does not keep it/);
    await page.evaluate(() => scrollTo(0, 0));

    await user.brings('drop', [HERO]);
    await page.locator('#report', { hasText: /^Found 12 frames/ }).waitFor();
    assert.ok(await user.canSee('#parade'));
    assert.ok((await page.locator('#parade canvas').first().boundingBox()).height > 200);
    const dressed = dressedByCommand(folder, [HERO], '--seed', 'Alice');
    await user.stopsClock();
    for (const column of [1, 2, 0]) {
      await eventually(async () => {
        await page.clock.runFor(130);
        assert.ok(holds(frameOf(dressed, column, 3), await user.pictureIn('#parade :last-child')), `step ${column}`);
      });
    }
  }, { clock: true, ...LAPTOP });

  scenario("saves the command's own pixels, whatever the stage's shape", `${HAT}&team=24a&shadow=true&width=40&depth=12&height=25&tilt=30&background=fff`, async (context) => {
    const { user, folder } = context;
    await user.brings('paste', [HERO]);
    await user.seesText('#character-name', 'hero.png');
    await enterRoom(context);
    assertSamePixels(await user.saves('Save dressed sheet'), dressedByCommand(folder, [HERO], '--seed', 'Alice', '--team', '24a', '--shadow'));

    await user.button('Move left').click();
    await user.enters('Cap width', '16');
    await user.enters('Headroom', '3');
    const rig = await user.saves('Save rig');
    assert.equal(rig.name, 'hero-rig.json');
    for (const [button, name, ...flags] of [
      ['Save dressed sheet', 'hero-hat-Alice.png'], ['Save layer', 'hero-hat-Alice-layer.png', '--layer'], ['Save mask', 'hero-hat-Alice-mask.png', '--map', 'mask'],
    ]) {
      const file = await user.saves(button);
      assert.equal(file.name, name);
      assertSamePixels(file, dressedByCommand(folder, [HERO, rig], '--seed', 'Alice', '--rig', rig.name, ...flags));
    }
    assert.deepEqual(pixelAt(decode((await user.saves('Save dressed sheet')).bytes), 44, 63), pixelAt(hero(), 44, 60));
  });

  scenario('moves caps by a drag and the arrows, undoes that, and keeps it for another hat', HAT, async (context) => {
    const { page, user, folder } = context;
    await enterRoom(context, HERO);
    await user.button('Row 2, column 2').click();
    await page.locator('#bench').scrollIntoViewIfNeeded();
    const box = await page.locator('#bench canvas').boundingBox();
    const step = box.width / (await user.pictureIn('#bench canvas')).width;
    await page.mouse.move(Math.round(box.x + 100), Math.round(box.y + 100));
    await page.mouse.down();
    await page.mouse.move(Math.round(box.x + 100 + 3 * step), Math.round(box.y + 100 - 2 * step), { steps: 3 });
    await page.mouse.up();
    await page.keyboard.press('ArrowLeft');
    assert.deepEqual(movesIn(await savedRig(user)), { 4: [2, -2] });

    await user.field('Change').selectOption('head');
    await page.locator('#bench').press('ArrowDown');
    await page.locator('#bench').press('ArrowDown');
    await page.keyboard.press('Control+z');
    await user.field('Seed of the worn hat').fill('Bob');
    await user.field('Style of the worn hat').selectOption('chust');
    const rig = await user.saves('Save rig');
    assert.deepEqual(movesIn(JSON.parse(rig.bytes)), { 3: [0, 1], 4: [2, -1], 5: [0, 1] });
    const dressed = dressedByCommand(folder, [HERO, rig], '--rig', rig.name, '--seed', 'Bob', '--style', 'chust');
    assert.ok(holds(frameOf(dressed, 1, 1), await user.pictureIn('#bench canvas')));

    for (const name of ['Undo', 'Undo', 'Undo', 'Redo']) await user.button(name).click();
    assert.deepEqual(movesIn(await savedRig(user)), { 4: [3, -2] }); // the drag was one step

    await enterRoom(context, fileOf('other.png', hero()), { ...HERO, name: rig.name, buffer: rig.bytes });
    assertSamePixels(await user.saves('Save dressed sheet'), dressed);
  });

  scenario("takes a rig by name or as a file, whose background hides nothing, and resizes each of its caps", '?seed=Alice&style=any&rig=small', async (context) => {
    const { user, folder } = context;
    const file = fileOf('small.png', frameOf(hero(), 0, 2));
    await enterRoom(context, file);
    await user.button('Use the latest, which is cut to be worn').click();
    const hat = ['--seed', 'Alice', '--style', 'any', '--generator', '3'];
    assertSamePixels(await user.saves('Save dressed sheet'), dressedByCommand(folder, [file], ...hat, '--rig', 'rigs/small.json'));

    const rig = fileOf('mixed.json', {
      ...SMALL,
      format: 2,
      defaults: { width: 12, depth: 12, height: 5 },
      heads: { comment: 'Three sizes', large: { width: 18, depth: 18, height: 7 } },
      frames: [{ x: 16, y: 16 }, { head: 'large', x: 16, y: 16 }, { x: 16, y: 16, width: 9 }],
    });
    await user.brings('drop', [rig]);
    await user.button('Save rig').waitFor();
    await user.enters('Cap width', '15');
    assertSamePixels(await user.saves('Save dressed sheet'), dressedByCommand(folder, [file, rig], ...hat, '--rig', rig.name, '--width', '15'));
  });

  scenario('marks a doubted frame, which a nudge or a click dresses', HAT, async (context) => {
    const { page, user } = context;
    const bar = (x, y) => (y % 64 > 54 && y % 64 < 60 && x % 64 > 4 && x % 64 < 60 ? [90, 200, 40, 255] : [0, 0, 0, 0]);
    await enterRoom(context, fileOf('odd.png', hero((x, y) => (x >= 128 && y >= 192 ? bar(x, y) : undefined))));
    assert.deepEqual(await page.locator('#frames .doubted').evaluateAll((tiles) => tiles.map(({ title }) => title)), ['Row 4, column 3: bare']);
    await user.button('Go to the bare frame').click();
    const bare = await user.pictureIn('#bench canvas');
    await page.keyboard.press('ArrowUp');
    await becomes(() => page.locator('#frames .doubted').count(), 0);
    assert.notDeepEqual((await user.pictureIn('#bench canvas')).data, bare.data);

    await user.button('Undo').click();
    await becomes(() => page.locator('#frames .doubted').count(), 1);
    const { width } = await page.locator('#bench canvas').boundingBox();
    await page.locator('#bench canvas').click({ position: { x: width * 20 / 64, y: width * 30 / 64 } });
    const { x, y, dx = 0, dy = 0 } = (await savedRig(user)).frames[11];
    assert.deepEqual([x + dx, y + dy], [20, 30]);

    await user.button('Row 1, column 1').click();
    await user.field('Wears it').uncheck();
    assert.deepEqual((await savedRig(user)).frames.flatMap(({ doubt }, index) => (doubt ? index : [])), [0]);
  });

  scenario('takes corrections of the grid and the directions', HAT, async (context) => {
    const { page, user, folder } = context;
    await enterRoom(context, HERO);
    assert.deepEqual(await Promise.all(['Frame size', 'Margin', 'Spacing'].map((label) => user.field(label).getAttribute('placeholder'))), ['64x64', '0', '0']);
    await user.enters('Frame size', '64x');
    await page.locator('#room-options .message', { hasText: /^frame / }).waitFor();
    assert.match(await user.isToldBy('Save layer'), /^Not saved\. frame /);
    await user.enters('Frame size', '64x64');
    await user.enters('Directions', 'down, up');
    await user.field('Directions by').fill('column');
    await user.field('Hair').focus();
    await user.field('Hair').selectOption('keep');
    assertSamePixels(await user.saves('Save dressed sheet'),
      dressedByCommand(folder, [HERO], '--seed', 'Alice', '--frame', '64x64', '--views', 'down,up', '--views-by', 'column', '--hair', 'keep'));

    await user.button('Row 1, column 2').click();
    await user.field('Faces').selectOption('back-left');
    assert.equal((await savedRig(user)).frames[1].view, 'back-left');
  });

  scenario('packs a sheet again, with its descriptor', HAT, async (context) => {
    const { page, user, folder } = context;
    const sheet = hero();
    const names = ['up', 'left', 'down', 'right'].flatMap((view) => [0, 1, 2].map((step) => `<i>walk-${view}-${step}`));
    const descriptor = fileOf('hero.json', {
      frames: Object.fromEntries(names.map((name, index) => [name, {
        frame: { x: index % 3 * 64 + 16, y: Math.floor(index / 3) * 64 + 15, w: 32, h: 49 },
        rotated: false, trimmed: true, spriteSourceSize: { x: 16, y: 15, w: 32, h: 49 }, sourceSize: { w: 64, h: 64 },
      }])),
      meta: { image: 'hero.png', size: { w: sheet.width, h: sheet.height } },
    });
    await enterRoom(context, HERO);
    await user.enters('Frame size', '64x64');
    await user.brings('drop', [descriptor]); // which takes the place of that grid
    await user.seesText('#frame-title', '<i>walk-down-0');
    assert.ok(await user.field('Frame size').isHidden());
    const dressed = dressedByCommand(folder, [HERO, descriptor], '--seed', 'Alice');
    assertSamePixels(await user.saves('Save dressed sheet'), dressed);
    const { name, bytes } = await user.saves('Save descriptor');
    const expected = JSON.parse(readFileSync(join(folder, 'out.json')));
    assert.equal(name, 'hero-hat-Alice.json');
    assert.deepEqual(JSON.parse(bytes), { ...expected, meta: { ...expected.meta, image: 'hero-hat-Alice.png' } });
    assert.ok(holds(dressed, await user.pictureIn('#bench canvas')));
    assert.equal(await page.locator('i').count(), 0);
  });

  scenario("plays the walk that Aseprite's tags name, in each direction", HAT, async (context) => {
    const { page, user } = context;
    const rows = ['up', 'left', 'down', 'right'];
    const frames = Array.from({ length: 12 }, (_, index) => ({
      filename: `hero ${index}.aseprite`, frame: { x: index % 3 * 64, y: Math.floor(index / 3) * 64, w: 64, h: 64 },
    }));
    const frameTags = rows.flatMap((view, row) => [
      { name: view, from: 3 * row, to: 3 * row + 2 },
      { name: `idle_${view}`, from: 3 * row, to: 3 * row },
      { name: `walk_${view}`, from: 3 * row + 1, to: 3 * row + 2 },
    ]);
    await enterRoom(context, HERO, fileOf('hero.json', { frames, meta: { frameTags } }));
    await user.seesText('#frame-title', 'walk_down, frame 8');
    assert.deepEqual(await page.locator('#frames > div').evaluateAll((lines) => lines.map(({ children }) => children.length)), [1, 2, 1, 2, 1, 2, 1, 2]);
    assert.equal(await page.locator('#parade canvas').count(), 4);
  });

  scenario('shows a character on a flat background as large as any', HAT, async (context) => {
    const { page, user } = context;
    const clear = hero((_, y) => (y % 64 >= 58 ? [0, 0, 0, 0] : undefined));
    const flat = paint(192, 256, (x, y) => (pixelAt(clear, x, y)[3] ? pixelAt(clear, x, y) : [255, 0, 255, 255]));
    await enterRoom(context, fileOf('flat.png', flat));
    await page.locator('#report', { hasText: '#ff00ff' }).waitFor();
    const { width, height } = await user.pictureIn('#parade :first-child');
    assert.ok(width < 40 && height < 58, `${width}×${height} of the frame is shown`);
  });

  scenario('gives the arrows to the frame that was picked, and resets every correction', HAT, async (context) => {
    const { page, user } = context;
    await enterRoom(context, HERO);
    await user.enters('Cap width', '14');
    await user.button('Row 2, column 2').click();
    await page.keyboard.press('ArrowRight');
    const corrected = await savedRig(user);
    assert.deepEqual([movesIn(corrected), corrected.defaults.width], [{ 4: [1, 0] }, 14]);

    await user.button('Reset').click();
    const plain = await savedRig(user);
    assert.deepEqual(movesIn(plain), {});
    assert.notEqual(plain.defaults.width, 14);
    assert.ok(await user.button('Reset').isDisabled());
    await user.button('Undo').click();
    assert.deepEqual(await savedRig(user), corrected);
  });

  scenario('leaves a chosen rig for a sheet that it does not fit, and undoes the choice of one', `${HAT}&rig=small`, async (context) => {
    const { page, user } = context;
    await enterRoom(context, HERO);
    await page.locator('#report', { hasText: /^Found 12 frames/ }).waitFor();
    await user.field('Rig').selectOption('lpc');
    await page.locator('#fitting-problem', { hasText: 'Choose another rig' }).waitFor();
    for (const rig of [undefined, 'small']) {
      await user.button('Undo').click();
      assert.equal((await user.address()).rig, rig);
    }
  });

  scenario("answers in the room for a bad seed and a palette, and leaves no notice over a new sheet's report", HAT, async (context) => {
    const { page, user } = context;
    await enterRoom(context);
    await user.enters('Seed of the worn hat', '1,2');
    await user.seesText('#worn-mistake', 'Give one seed at a time: this reads as a list or a range.');
    assert.ok(await user.canSee('#worn-mistake'));
    await user.enters('Seed of the worn hat', '1');
    await user.seesText('#worn-mistake', '');

    await user.stopsClock();
    await user.isToldAfter(() => user.brings('drop', [{ name: 'two.hex', buffer: Buffer.from('000000\nffffff') }], '#parade'));
    assert.ok(await user.canSee('#parade'));
    await user.brings('drop', [HERO]);
    await page.locator('#report', { hasText: /^Found 12 frames/ }).waitFor();
  }, { clock: true, ...LAPTOP });

  scenario('says what is wrong with a file, and loses nothing', HAT, async (context) => {
    const { page, user, folder } = context;
    writeFileSync(join(folder, 'huge.png'), Buffer.concat([HERO.buffer, Buffer.alloc(17 << 20)]));
    await enterRoom(context, HERO);
    await user.button('Move up').click();
    const drop = (...files) => user.isToldAfter(() => user.brings('drop', files));
    assert.equal(await drop({ name: '<b>.gif', buffer: Buffer.from('GIF89a') }), '“<b>.gif” was not taken. It is not a PNG. Export it as one.');
    assert.equal(await drop({ name: 'a.json', buffer: Buffer.from('{') }), '“a.json” was not taken. It is not JSON.');
    assert.equal(await drop(HERO, HERO), 'Give one sheet at a time, with its descriptor or its rig.');

    for (const [file, cause] of [
      [fileOf('rig.json', { format: 2, frames: 7 }), /The rig cannot be used/],
      [fileOf('empty.png', paint(64, 64, () => [0, 0, 0, 0])), /empty/i],
      [{ ...HERO, name: 'cut.png', buffer: HERO.buffer.subarray(0, 200) }, /PNG|sheet/],
      [join(folder, 'huge.png'), /16 MiB/],
    ]) {
      await page.locator('#character').setInputFiles(file);
      await page.locator('#fitting-problem', { hasText: cause }).waitFor();
      await user.button('Undo').click();
      await user.seesText('#fitting-problem', '');
    }
    await enterRoom(context, HERO); // as when it has been mended
    assert.deepEqual(Object.values(movesIn(await savedRig(user))), [[0, -1]]);
  });

  scenario('saves no earlier sheet while a new one is slow', HAT, async (context) => {
    const { user, proxy } = context;
    await enterRoom(context, HERO);
    const slow = proxy.delay(/dress/);
    await user.button('Move up').click();
    assert.equal(await user.isToldBy('Save rig'), 'Not saved. The new hat is still on its way.');
    slow.lift();
    assert.equal(Object.keys(movesIn(await savedRig(user))).length, 1);
  });

  scenario('fits a phone', HAT, async (context) => {
    const { page, user } = context;
    assert.ok(await user.canSee('nav [href="#fitting"]'));
    await enterRoom(context);
    await user.field('Seed of the worn hat').focus();
    await page.keyboard.type('s');
    assert.ok(await user.canSee('#parade'), 'typing a seed scrolls the character away');
    await enterRoom(context, { ...HERO, name: `${'long'.repeat(40)}.png` });
    assert.ok(await user.canSee('#room-bar'));
    assert.ok(await user.canSee('#parade'));
    await user.button('Move down').click();
    await page.locator('#frame-title', { hasText: '1 down' }).waitFor();
    assert.ok(await user.canSee('#bench'));
    assert.equal(await user.overflowsPhone(), false);

    await user.enters('Directions', 'down, lft');
    await page.locator('#room-options .message').waitFor();
    assert.ok(await user.canSee('#room-options .message'));
    assert.ok(await user.canSee('#parade'), 'the character is out of sight of the fields');
  }, PHONE);
});
