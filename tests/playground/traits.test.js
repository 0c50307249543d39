// Finding hats: by their traits, and among styles and palettes.
import assert from 'node:assert/strict';
import { describe } from 'node:test';
import { PNG } from 'pngjs';
import { paint } from './pixels.js';
import { PHONE, becomes, numbersFrom, playground } from './support.js';

describe('traits, styles and palettes', () => {
  const scenario = playground();
  const search = (service, traits, from = 0) => service.json(`/search.json?style=any&traits=${traits}&limit=24&from=${from}`);

  scenario('are shown with the name, and find more like this one', '?seed=Alice&style=any', async ({ page, user, service }) => {
    const { name, traits } = await service.json('/hat/Alice.json?style=any');
    await user.seesText('#name', name);
    assert.deepEqual(await page.locator('.trait').evaluateAll((chips) => chips.map(({ value }) => value)), traits);

    await user.button('More like this one').click();
    const shared = ['style', 'cloth', 'motif'].map((kind) => traits.find((trait) => trait.startsWith(kind)));
    const { numbers } = await search(service, shared);
    await user.seesGrid(numbers);
    await user.seesIn('#grid button:nth-child(3) canvas', `/hat/${numbers[2]}.png?style=any`);
    await user.seesText('.pill b', shared.map((trait) => trait.split(':')[1].replaceAll('-', ' ')).join('|'));

    await page.locator(`.trait[value="${shared[0]}"][aria-pressed=true]`).click();
    await user.seesGrid((await search(service, shared.slice(1))).numbers);
    await user.button('Clear filters').click();
    await user.seesGrid(numbersFrom(0));
  });

  scenario('filter the grid page by page, and stay in the address', '?seed=1&style=any&from=480', async ({ page, user, service }) => {
    await user.field('Filter by style').selectOption('style:boysun');
    await user.field('Filter by cloth').selectOption('cloth:red');
    const pages = [await search(service, 'style:boysun,cloth:red')];
    await user.seesGrid(pages[0].numbers);
    for (let count = 0; count < 2; count++) {
      pages.push(await search(service, 'style:boysun,cloth:red', pages.at(-1).next));
      await user.button('Next').click();
      await user.seesGrid(pages.at(-1).numbers);
    }
    await user.button('Previous').click();
    await user.seesGrid(pages[1].numbers);
    await page.reload();
    await user.seesGrid(pages[1].numbers);

    await page.getByRole('radio', { name: 'ikat' }).check();
    await user.seesGrid((await service.json(`/search.json?style=ikat&traits=cloth:red&limit=24`)).numbers);
    await user.field('Cloth').fill('00f');
    await user.seesText('#overridden', 'Filters go by each number’s own cloth, which your settings replace.');
  });

  scenario('may be either, or ruled out', '?seed=1&style=any', async ({ page, user, service }) => {
    for (const cloth of ['red', 'navy', 'black']) {
      await user.field('Filter by cloth').dispatchEvent('pointerdown');
      await user.field('Filter by cloth').selectOption(`cloth:${cloth}`);
    }
    await user.field('Filter by style').selectOption('style:ikat');
    await user.field('Filter by style').selectOption('style:chust'); // as the arrows pass through a list
    await user.button('Not style chust').click();
    await user.button('Remove cloth navy').click();
    const traits = 'cloth:red|cloth:black,-style:chust';
    await user.seesGrid((await search(service, traits)).numbers);
    assert.equal((await user.address()).traits, traits);

    await page.reload();
    await user.button('Not style chust').click();
    await user.seesGrid((await search(service, 'cloth:red|cloth:black,style:chust')).numbers);
  });

  scenario('that are unknown, or that no hat has, are said to be so', '?seed=1&style=any&traits=cloth:plaid', async ({ page, user }) => {
    await page.locator('#remark.banner', { hasText: "The trait 'cloth:plaid' is not known" }).waitFor();
    await user.button('Remove cloth plaid').click();
    await user.field('Filter by style').selectOption('style:chust');
    await user.field('Filter by cloth').selectOption('cloth:gold');
    await becomes(async () => /^(No hat has all|None found)/.test(await page.locator('#remark').textContent()), true);
    await user.seesGrid([]);
  });

  scenario('are mixed at odds, which the address keeps', '?seed=3&style=any', async ({ page, user, service }) => {
    await page.getByText('Mix styles').click();
    for (const [name, odds] of Object.entries({ chust: '70', zardozi: '5', topu: '25' })) await user.enters(`Odds of ${name}`, odds);
    const style = 'chust:70,zardozi:5,topu:25';
    assert.equal((await user.address()).style, style);
    await page.reload();
    await user.seesText('#odds small:not(:empty)', '70%|5%|25%');
    await user.seesOnStage(`/hat/3.png?style=${style}`);
    await user.field('Filter by style').selectOption('style:zardozi');
    await user.seesGrid((await service.json(`/search.json?style=${style}&traits=style:zardozi&limit=24`)).numbers);
    await user.enters('Odds of topu', 'x');
    await page.locator('#style-mistake', { hasText: 'topu' }).waitFor();
  });

  scenario('warn that a number alone no longer gives a picked hat', '?seed=42&style=any', async ({ page, user }) => {
    assert.equal(await user.isToldAfter(() => page.getByRole('radio', { name: 'chust' }).check()),
      'The number alone, under “any”, gives another hat. To keep this one, keep style=chust with it.');
    await user.seesOnStage('/hat/42.png?style=chust');
    await page.getByRole('radio', { name: 'ikat' }).check();
    await user.seesText('.message', '');
  });

  scenario("take a palette's file", '?seed=5', async ({ user }) => {
    const colors = Array.from({ length: 256 }, (_, index) => [index, 255 - index, index * 7 % 256]);
    const hexOf = (color) => Buffer.from(color).toString('hex');
    const listOf = (count) => colors.slice(0, count).map(hexOf).join();
    const gimp = colors.map((color) => `${color.map((value) => String(value).padStart(3)).join(' ')}\tA name that is long enough\r\n`);
    for (const [name, content, count, target] of [
      ['ALL.GPL', `\ufeffGIMP Palette\r\nName: All\r\n#\r\n${gimp.join('')}`, 256],
      ['few.hex', listOf(5).replaceAll(',', '\n'), 5],
      ['few.pal', `JASC-PAL\n0100\n4\n${colors.slice(0, 4).map((color) => color.join(' ')).join('\n')}\n`, 4],
      ['strip.png', PNG.sync.write(paint(48, 8, (x) => [...colors[x >> 3], 255])), 6],
      ['few.png', PNG.sync.write(paint(2, 6, (_, y) => [...colors[y >> 1], 255])), 3, '#palette'],
    ]) {
      await user.brings('drop', [{ name, buffer: Buffer.from(content) }], target);
      await becomes(async () => (await user.address()).palette, listOf(count));
    }
    await user.seesOnStage(`/hat/5.png?palette=${listOf(3)}`);
    await user.brings('drop', [{ name: 'greys.txt', buffer: Buffer.from('000 333 666 999 fff') }]);
    await user.seesOnStage('/hat/5.png?palette=000,333,666,999,fff');
    assert.match(await user.isToldAfter(() => user.brings('drop', [{ name: '<b>.txt', buffer: Buffer.from('Dear diary') }])), /^“<b>.txt” is no palette\. /);
    assert.equal((await user.address()).palette, '000000,333333,666666,999999,ffffff');
  });

  scenario("answer a palette's file beside the stage on a phone", '?seed=5', async ({ page, user }) => {
    await user.isToldAfter(() => user.brings('drop', [{ name: 'two.hex', buffer: Buffer.from('000000\nffffff') }]));
    const [stage, notice, box] = await Promise.all(['#showcase', '.message', '#palette'].map((selector) => page.locator(selector).boundingBox()));
    assert.ok(notice.y >= stage.y + stage.height);
    assert.ok(box.width > 200);
  }, PHONE);
});
