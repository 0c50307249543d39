// No hat is lost: Back, the slideshow, and picking from the grid.
import assert from 'node:assert/strict';
import { describe } from 'node:test';
import { LAPTOP, PHONE, becomes, eventually, numbersFrom, playground } from './support.js';

describe('a hat', () => {
  const scenario = playground();
  const seedOf = (page) => page.locator('#seed').inputValue();

  scenario('comes back with Back, and the grid with it', '?seed=1', async ({ page, user }) => {
    await page.locator('#seed').selectText();
    await user.stopsClock();
    for (const letters of ['A', 'li', 'ce']) {
      await page.keyboard.type(letters);
      await page.clock.runFor(5_000);
    }
    await page.clock.resume();
    await user.button('Next').click();
    await user.button('Next').click();
    await user.seesIn('#grid [value="66"] canvas', '/hat/66.png');
    await user.button('66').click();
    await user.seesOnStage('/hat/66.png');

    await page.goBack();
    await user.seesOnStage('/hat/Alice.png');
    assert.equal(await seedOf(page), 'Alice');
    await user.seesGrid(numbersFrom(48));
    await page.goBack(); // a whole word is one step, however slowly it was typed
    await user.seesOnStage('/hat/1.png');
    await page.goForward();
    await page.goForward();
    await user.seesOnStage('/hat/66.png');
  }, { clock: true });

  scenario('comes back after another name, Random, a style and a drag', '?seed=1', async ({ page, user }) => {
    await user.stopsClock();
    for (const name of ['Alice', 'Bob']) {
      await page.locator('#seed').fill(name);
      await page.clock.runFor(2_000);
    }
    await user.button('Random').click();
    const first = await seedOf(page);
    await user.button('Random').click();
    const second = await seedOf(page);
    await page.getByRole('radio', { name: 'ikat' }).check();
    for (const width of ['30', '31', '32']) {
      await user.field('Width slider').fill(width);
      await page.clock.runFor(5_000);
    }
    await user.seesOnStage(`/hat/${second}.png?style=ikat&width=32`);
    for (const address of [{ seed: second, style: 'ikat' }, { seed: second }, { seed: first }, { seed: 'Bob' }, { seed: 'Alice' }]) {
      await page.goBack();
      await becomes(user.address, address);
    }
    await user.seesOnStage('/hat/Alice.png');
  }, { clock: true });

  scenario('has its whole interval in a slideshow, and comes back after two', '?seed=Alice&every=10', async ({ page, user }) => {
    await user.stopsClock();
    const seeds = ['Alice'];
    async function watchSlides(count) {
      await user.field('Slideshow').check();
      for (let slide = 0; slide < count; slide++) {
        await page.clock.runFor(slide ? 9_700 : 9_900);
        assert.equal(await seedOf(page), seeds.at(-1));
        await page.clock.runFor(500);
        seeds.push(await seedOf(page));
        await user.seesOnStage(`/hat/${seeds.at(-1)}.png`);
      }
    }
    await watchSlides(3);
    assert.equal(new Set(seeds).size, 4);
    await page.goBack(); // the slides that went by were not chosen
    await becomes(user.address, { seed: 'Alice', every: '10' });
    await page.goForward();
    await user.seesOnStage(`/hat/${seeds[3]}.png`);

    await user.button('The slide before').click();
    seeds.pop();
    await user.seesOnStage(`/hat/${seeds[2]}.png`);
    await watchSlides(1);
    await user.button('Back to Alice').click();
    await user.seesOnStage('/hat/Alice.png');
    await page.clock.runFor(30_000);
    assert.equal(await seedOf(page), 'Alice');
  }, { clock: true });

  scenario('stays when the slideshow is stopped late', '?seed=Alice&every=1', async ({ page, user, proxy }) => {
    await user.stopsClock();

    // The slide is due between the press and the release.
    await user.field('Slideshow').check();
    await page.clock.runFor(950);
    await page.mouse.down();
    await page.clock.runFor(150);
    assert.equal(await seedOf(page), 'Alice');
    await page.mouse.up();
    await page.clock.runFor(5_000);
    assert.deepEqual(await user.address(), { seed: 'Alice', every: '1' });

    // The next hat has been asked for, and has not come.
    for (const pattern of [/hat\/\d+\.json/, /hat\/\d+\.png/]) {
      await user.isReady();
      const slow = proxy.delay(pattern);
      await user.field('Slideshow').check();
      await page.clock.runFor(1_000);
      await eventually(() => assert.ok(slow.caught));
      await user.field('Slideshow').uncheck();
      slow.lift();
      await user.isReady();
      assert.deepEqual(await user.address(), { seed: 'Alice', every: '1' });
      await user.seesOnStage('/hat/Alice.png');
    }
  }, { clock: true });

  scenario('being typed is safe from the slideshow', '?seed=1&every=1', async ({ page, user }) => {
    await user.stopsClock();
    await user.field('Slideshow').check();
    await page.locator('#seed').click();
    await page.keyboard.press('Control+a');
    await page.clock.runFor(3_000);
    await page.keyboard.type('Alice');
    await page.clock.runFor(3_000);
    assert.deepEqual(await user.address(), { seed: 'Alice', every: '1' });
  }, { clock: true });

  for (const [device, options] of Object.entries({ laptop: LAPTOP, phone: PHONE })) {
    scenario(`picked on a ${device} stays under the finger, with Next in reach`, '?seed=1&style=any', async ({ page, user }) => {
      // Not every browser makes up for changes above the window.
      await page.evaluate(() => { document.documentElement.style.overflowAnchor = 'none'; });
      for (const number of ['3', '18', '23']) {
        const tile = user.button(number);
        await tile.evaluate((node) => scrollBy(0, node.getBoundingClientRect().bottom - innerHeight + 100));
        const box = await tile.boundingBox();
        for (let tap = 0; tap < 2; tap++) {
          await page.mouse.click(box.x + box.width / 2, box.y + box.height / 2);
          await user.seesText('#grid [aria-current]', number);
          await user.isReady();
          assert.deepEqual(await tile.boundingBox(), box);
        }
        assert.ok(await user.canSee('#later'));
      }
    }, options);
  }

  scenario('of another style is sought from the first page', '?seed=1&from=48', async ({ page, user }) => {
    await page.getByRole('radio', { name: 'ikat' }).check();
    await user.seesGrid(numbersFrom(0));
    assert.deepEqual(await user.address(), { seed: '1', style: 'ikat' });
  });

  scenario('is the last of the grid at the last number', '?seed=1&from=9999999999', async ({ user }) => {
    await user.seesGrid(numbersFrom(2147483624));
    assert.ok(await user.button('Next').isDisabled());
    await user.button('Previous').click();
    await user.seesGrid(numbersFrom(2147483600));
  });
});
