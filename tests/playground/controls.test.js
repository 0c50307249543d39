// Opening the page, its address, and its controls.
import assert from 'node:assert/strict';
import { describe } from 'node:test';
import { decode, holds } from './pixels.js';
import { LAPTOP, PHONE, becomes, builtinStyle, eventually, numbersFrom, playground } from './support.js';

const MARKUP = '<img src=x onerror=alert(1)>';
const FIRST_SETTINGS = 'view=back-left&style=ikat&tilt=10&width=30&depth=26&height=14&curve=2.5&corners=3'
  + '&cloth=%23a23&thread=fff%2Cfc0&outline=false&map=flat&scale=3&background=123';

describe('the controls', () => {
  const scenario = playground({ files: { 'styles/mine.json': { ...builtinStyle('classic'), title: MARKUP, description: MARKUP } } });

  scenario('open on a turning hat of generator 3, with every style on offer', '', async ({ page, user, service }) => {
    const names = (await service.json('/styles.json')).styles.map(({ name }) => name);
    await user.seesText('#style label', ['any', ...names].join('|'));
    await user.seesIn('[title=chust] canvas', '/hat/42.png?style=chust&generator=3&tilt=20');
    await user.stopsClock(); // so that no frame can slip by unseen
    const sprites = await Promise.all(Array.from({ length: 24 }, (_, step) =>
      service.image(`/hat/42.png?style=any&generator=3&tilt=15&yaw=${15 * step}`)));
    const seen = new Set();
    await eventually(async () => {
      await page.clock.runFor(100);
      const stage = await user.pictureIn('#stage canvas');
      const step = sprites.findIndex((sprite) => holds(stage, sprite));
      if (step >= 0) seen.add(step);
      assert.ok(seen.size >= 3, `it shows only steps ${[...seen]} of a turn`);
    });
    await page.clock.resume();
    await page.getByRole('radio', { name: 'front', exact: true }).click();
    assert.equal(await user.field('Turn').isChecked(), false);
    await user.seesOnStage('/hat/42.png?style=any&generator=3&tilt=15');
    await user.field('Width').fill('12');
    await user.seesOnStage('/hat/42.png?style=any&generator=3&tilt=15&width=12');
  }, { clock: true });

  scenario('are followed by the hat, and brought back by the address', '?seed=1&head=1', async ({ page, user }) => {
    await page.locator('#seed').fill('Зарина & co/#1?');
    await page.getByRole('radio', { name: 'mine' }).check();
    await page.getByRole('radio', { name: 'back-left' }).check();
    await user.field('Width slider').fill('30');
    await user.field('Curve').fill('2,5');
    await user.field('Pick the cloth').fill('#aa2233');
    await user.field('Thread').fill('#fff, fc0');
    const target = `/hat/${encodeURIComponent('Зарина & co/#1?')}.png?style=mine&view=back-left&width=30&curve=2.5&cloth=a23&thread=fff,fc0`;
    await user.seesOnStage(target);

    await page.reload();
    await user.seesOnStage(target);
    assert.equal(await user.field('Width').inputValue(), '30');
    assert.equal(await user.field('Curve slider').inputValue(), '2.5');
    assert.ok(await page.getByRole('radio', { name: 'back-left' }).isChecked());

    const worn = await user.pictureIn('#stage canvas');
    await user.field('Head').uncheck();
    await eventually(async () => assert.ok(!(await user.pictureIn('#stage canvas')).data.equals(worn.data)));
  });

  scenario('reset colours and shape apart', '?seed=1&width=20&height=9&cloth=a23&thread=fff&outline=0', async ({ page, user }) => {
    await user.button('Reset colours').click();
    await user.seesOnStage('/hat/1.png?width=20&height=9');
    assert.deepEqual(await user.address(), { seed: '1', width: '20', height: '9' });
    await page.goBack();
    await user.seesOnStage('/hat/1.png?width=20&height=9&cloth=a23&thread=fff&outline=0');
    await user.button('Reset shape').click();
    await user.seesOnStage('/hat/1.png?cloth=a23&thread=fff&outline=0');
  });

  scenario('dress the hat for a team, and on each palette', '?seed=5&style=any', async ({ page, user }) => {
    await user.field('Pick the team').fill('#2244aa');
    await user.field('Hem').fill('fff');
    await user.seesOnStage('/hat/5.png?style=any&team=24a&hem=fff');
    for (const palette of ['pico8', 'db32', 'endesga32']) {
      await user.field('Pick a palette').selectOption(palette);
      await user.seesOnStage(`/hat/5.png?style=any&team=24a&hem=fff&palette=${palette}`);
    }
    await user.field('Palette').fill('000,555,aaa,fff');
    await user.seesOnStage('/hat/5.png?style=any&team=24a&hem=fff&palette=000,555,aaa,fff');
    assert.equal(await page.locator('[name=palette] :checked').textContent(), 'Your own');
  });

  scenario('take a yaw in place of the view, or with the top', '?seed=1&view=left&turn=1', async ({ page, user }) => {
    await user.field('Yaw slider').fill('100');
    await user.seesOnStage('/hat/1.png?yaw=100');
    assert.equal(await page.locator('#view :checked').count(), 0);
    await user.field('Yaw').fill('-45');
    await user.seesOnStage('/hat/1.png?view=front-left');
    assert.equal(await page.locator('#view :checked').inputValue(), 'front-left');
    await page.getByRole('radio', { name: 'top', exact: true }).check();
    await user.field('Yaw').fill('30');
    await user.seesOnStage('/hat/1.png?view=top&yaw=30');
  });

  scenario('take their limits from the OpenAPI document', null, async ({ user, service, proxy, open }) => {
    const document = await service.json('/openapi.json');
    document.components.parameters.width.schema.maximum = 31;
    proxy.fail(/openapi/, (response) => response.end(JSON.stringify(document)));
    await open('?seed=1&width=99');
    await user.seesText('.message', 'Width takes a whole number from 8 to 31.');
    assert.equal(await user.field('Width slider').getAttribute('max'), '31');
  });

  scenario('are made for parameters that the page has never heard of', null, async ({ page, user, service, proxy, open }) => {
    const document = await service.json('/openapi.json');
    const like = (model, name, group) => ({ ...document.components.parameters[model], name, 'x-group': group });
    document.paths['/hat/{seed}.png'].get.parameters.push(like('pitch', 'sag', 'shape'), like('hem', 'tassel', 'colors'),
      like('shadow', 'worn-out', 'wear'), like('map', 'weave', 'wear'), like('anchor', 'pin', 'file'));
    proxy.fail(/openapi/, (response) => response.end(JSON.stringify(document)));
    proxy.fail(/sag=/, (_, forward, target) => forward(target.replace(/(sag|tassel|worn-out|weave|pin)=[^&]*/g, '')));
    await open('?seed=1&sag=-3&weave=Normal_DX&pin=1,2');
    await user.isReady();
    assert.equal(await page.locator('#shape #sag-slider').inputValue(), '-3');
    assert.equal(await user.field('Weave').inputValue(), 'normal-dx');
    assert.equal(await user.field('Pin').inputValue(), '1,2');
    await user.field('Pick the tassel').fill('#aa2233');
    await page.locator('section', { hasText: 'Wear' }).getByLabel('Worn out').check();
    await becomes(user.address, { seed: '1', sag: '-3', tassel: 'aa2233', 'worn-out': 'true', weave: 'normal-dx', pin: '1,2' });
    await eventually(() => assert.ok(proxy.requests.some((target) => /^\/atlas.*sag=-3&tassel=aa2233&worn-out=true/.test(target))));
  });

  scenario('lean the hat, and know each name of a view', '?seed=1&head=1&view=North+East', async ({ page, user }) => {
    assert.equal(await page.locator('#view :checked').inputValue(), 'back-right');
    await user.field('Pitch slider').fill('13');
    await user.field('Roll').fill('-8');
    await user.seesOnStage('/hat/1.png?view=back-right&pitch=13&roll=-8');
    await user.seesIn('#grid [value="2"] canvas', '/hat/2.png?view=back-right&pitch=13&roll=-8');
    await user.enters('Roll', '-21');
    await user.seesText('.message', 'Roll takes a whole number from -20 to 20.');
  });

  scenario("open as usual at an address with only others' parameters", '?utm_source=x', async ({ user }) => {
    assert.deepEqual(await user.address(), { seed: '42', tilt: '15', style: 'any', generator: '3', scale: '4', head: '1', turn: '1' });
  });

  scenario('keep still for those who ask their browser for that', null, async ({ page, user, open }) => {
    await page.addInitScript(() => { window.matchMedia = (query) => ({ matches: query.includes('reduced-motion') }); });
    await open('');
    await user.isReady();
    assert.deepEqual([await user.field('Turn').isChecked(), await user.field('Move').isChecked()], [false, false]);
  });

  scenario('read an address that was copied from HTML', '?seed=alice&amp;style=chust&amp;amp;width=18', async ({ user }) => {
    assert.deepEqual(await user.address(), { seed: 'alice', style: 'chust', width: '18' });
    await user.seesOnStage('/hat/alice.png?style=chust&width=18');
  });

  scenario('keep the hat of an address without a generator', '?seed=42&style=any&tilt=15&scale=4&head=1', async ({ user }) => {
    await user.seesOnStage('/hat/42.png?style=any&tilt=15&generator=1');
    await user.field('Generator').selectOption('2');
    await user.seesOnStage('/hat/42.png?style=any&tilt=15&generator=2');
  });

  scenario('keep every setting of an address that the first playground wrote',
    `?seed=Alice+B&${FIRST_SETTINGS}&head=1&every=10&from=48`, async ({ user, service }) => {
      assert.deepEqual((await user.saves('Save PNG')).bytes, await service.bytes(`/hat/Alice%20B.png?${FIRST_SETTINGS}`));
      await user.seesOnStage(`/hat/Alice%20B.png?${FIRST_SETTINGS.replace(/&scale.*/, '')}`);
      await user.seesGrid(numbersFrom(48));
    });

  scenario('read an address as the service would',
    '?Seed=7&turn=0&head=FALSE&view=side&style=Chust&map=Flat&every=3&generator=1&canvas=64x48&anchor=32,30', async ({ page, user, service }) => {
      assert.deepEqual(await page.locator('.column input:checked').evaluateAll((inputs) => inputs.map(({ value }) => value)), ['right', 'chust']);
      assert.deepEqual(await page.locator('#studio select[name] :checked').allTextContents(), ['3 s', '1', 'None', 'flat', 'indexed']);
      assert.ok(await user.field('Frame').isVisible());
      await user.seesOnStage('/hat/7.png?style=chust&view=side&map=flat');
      assert.deepEqual((await user.saves('Save PNG')).bytes, await service.bytes('/hat/7.png?style=chust&view=side&map=flat&canvas=64x48&anchor=32,30'));
    });

  scenario('keep seeds, styles and messages as text', `?style=mine&seed=${encodeURIComponent(MARKUP)}`, async ({ page, user, open }) => {
    await user.seesText('#about', `${MARKUP}. ${MARKUP}`);
    assert.equal(await page.title(), `${MARKUP} · tubeteika`);
    assert.equal(await page.locator('img').count(), 0);
    await open(`?style=${encodeURIComponent(MARKUP)}`);
    await user.seesText('.message', `There is no style “${MARKUP}”. Pick one of these.`);
    assert.equal(await page.locator('img').count(), 0);
  });

  scenario('run no script but their own', '?seed=1', async ({ page, faults }) => {
    assert.equal(await page.evaluate(() => {
      document.body.append(Object.assign(document.createElement('script'), { textContent: 'window.ran = true' }));
      return window.ran;
    }), undefined);
    await eventually(() => assert.match(faults.join(), /Content.Security.Policy|blocked an inline script/));
    await page.evaluate(() => {}); // by now, each policy in force has had its say
    faults.length = 0;
  });

  scenario('work by keyboard alone', '?seed=100', async ({ page, user }) => {
    const tabTo = async (selector) => {
      for (let presses = 0; presses < 100; presses++) {
        await page.keyboard.press('Tab');
        if (await page.evaluate((wanted) => document.activeElement.matches(wanted), selector)) return;
      }
      assert.fail(`Tab never reaches ${selector}`);
    };
    await tabTo('#seed');
    await page.keyboard.type('bob');
    await tabTo('#view input');
    await page.keyboard.press('ArrowRight');
    await tabTo('#tilt-slider');
    await page.keyboard.press('End');
    await user.seesOnStage('/hat/bob.png?view=front-right&tilt=30');
    await tabTo('#grid button');
    for (const key of ['ArrowRight', 'ArrowDown', 'ArrowRight', 'Enter']) await page.keyboard.press(key);
    await user.seesOnStage('/hat/10.png?view=front-right&tilt=30');
    await page.keyboard.press('Tab');
    await page.keyboard.press('Tab');
    await page.keyboard.press('Enter'); // See it worn: the grid was one stop
    await becomes(() => user.canSee('#showcase'), true);
    await page.goBack(); // and the link no step
    await user.seesOnStage('/hat/bob.png?view=front-right&tilt=30');
  });

  scenario('lead the keyboard to the fitting room', '?seed=1', async ({ page, user }) => {
    assert.ok(await user.canSee('nav [href="#fitting"]'));
    for (const key of ['Tab', 'Tab', 'Tab', 'Enter']) await page.keyboard.press(key);
    await becomes(() => user.canSee('#parade'), true);
    await page.keyboard.press('Tab');
    assert.equal(await page.evaluate(() => document.activeElement.id), 'character');
  }, LAPTOP);

  scenario('fit a phone, with the hat in sight and sharp', '?seed=1&head=1', async ({ page, user, service }) => {
    await user.button('23').click();
    await user.seesOnStage('/hat/23.png');
    assert.equal(await user.overflowsPhone(), false);
    const zoom = await page.locator('#stage canvas').evaluate((canvas) => Math.round(3 * canvas.getBoundingClientRect().width / canvas.width));
    assert.ok(zoom >= 3);
    const sprite = await service.image('/hat/23.png');
    await eventually(async () => assert.ok(holds(decode(await page.screenshot({ caret: 'initial' })), sprite, zoom)));
  }, PHONE);
});
