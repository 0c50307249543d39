// Copying a hat's address, and saving its files.
import assert from 'node:assert/strict';
import { describe } from 'node:test';
import { FAULTS } from './proxy.js';
import { LAPTOP, eventually, playground } from './support.js';

describe('exports', () => {
  const scenario = playground();
  const copied = (clipboard) => ({ told: 'Copied.', clipboard });

  scenario('are what the page shows', "?seed=o'neil&view=left&scale=3&cloth=%23123", async ({ user, service, proxy }) => {
    const bytes = await service.bytes("/hat/o'neil.png?view=left&scale=3&cloth=123");
    assert.deepEqual(await user.saves('Save PNG'), { name: 'hat-o-neil.png', bytes });
    const url = `${proxy.base}hat/o%27neil.png?view=left&scale=3&cloth=%23123`;
    assert.deepEqual(await user.copies('Copy URL'), copied(url));
    assert.deepEqual(await user.copies('Copy curl'), copied(`curl -f -o hat-o-neil.png '${url}'`));
  }, LAPTOP);

  scenario('are the hat that is shown, or nothing', '?seed=1', async ({ page, user, proxy, faults }) => {
    const slow = proxy.delay(/hat\/.*json/);
    await page.locator('#seed').fill('Alice');
    assert.deepEqual(await user.copies('Copy URL'), { told: 'Not copied. The new hat is still on its way.', clipboard: 'untouched' });
    assert.equal(await user.field('URL').inputValue(), `${proxy.base}hat/1.png`);
    slow.lift();
    await user.isReady();
    assert.deepEqual(await user.copies('Copy curl'), copied(`curl -f -o hat-Alice.png '${proxy.base}hat/Alice.png'`));

    await user.enters('Width', '99');
    await user.button('Check Width').waitFor();
    const reason = 'Width takes a whole number from 8 to 47.';
    for (const name of ['Copy URL', 'Copy curl']) {
      assert.deepEqual(await user.copies(name), { told: `Not copied. ${reason}`, clipboard: 'untouched' });
    }
    page.on('download', (file) => faults.push(file.suggestedFilename()));
    assert.equal(await user.isToldBy('Save PNG'), `Not saved. ${reason}`);
    await page.getByRole('link', { name: 'Dress your character' }).click();
    await page.locator('#parade canvas').first().waitFor();
    assert.equal(await user.isToldBy('Save layer'), `Not saved. ${reason}`);
  });

  scenario('are the slide that is shown, not the one on its way', '?seed=Alice&every=1', async ({ user, proxy }) => {
    const slow = proxy.delay(/hat\/\d+\.json/);
    await user.field('Slideshow').check();
    await eventually(() => assert.ok(slow.caught));
    assert.deepEqual(await user.copies('Copy URL'), copied(`${proxy.base}hat/Alice.png`));
    assert.deepEqual(await user.address(), { seed: 'Alice', every: '1' });
  });

  scenario('are a few Tabs away', '?seed=1', async ({ page, user, proxy }) => {
    for (let count = 0; count < 6; count++) await page.keyboard.press('Tab');
    assert.equal(await user.isToldAfter(() => page.keyboard.press('Enter')), 'Copied.');
    assert.equal(await page.evaluate(() => navigator.clipboard.readText()), `${proxy.base}hat/1.png`);
  }, LAPTOP);

  scenario('include the avatar, which is shown round', '?seed=Alice&style=chust&team=24a&width=18&tilt=5&scale=4', async ({ page, user, service, proxy }) => {
    const target = 'avatar/Alice.png?style=chust&generator=1&team=24a';
    await user.seesIn('#portrait', target);
    assert.equal(await page.locator('#portrait').evaluate((node) => getComputedStyle(node).borderRadius), '50%');
    assert.deepEqual(await user.saves('Save avatar'), { name: 'hat-Alice-avatar.png', bytes: await service.bytes(target) });
    assert.deepEqual(await user.copies('Copy the avatar’s URL'), copied(proxy.base + target));
  });

  scenario("keep a GIF's shadow, or say that it is lost", '?seed=7&shadow=true', async ({ user, service }) => {
    let file;
    assert.match(await user.isToldAfter(async () => { file = await user.saves('GIF'); }), /^Saved without the shadow.*Background keeps it/);
    assert.deepEqual(file.bytes, await service.bytes('/hat/7.gif'));
    await user.enters('Background', 'fff');
    assert.deepEqual((await user.saves('GIF')).bytes, await service.bytes('/hat/7.gif?shadow=true&background=fff'));
  });

  scenario('give an atlas at scale 1, named after the seed', '?seed=Doe,+Jane&scale=4&tilt=15&canvas=64', async ({ user, service }) => {
    const query = '?seed=Doe,+Jane&views=8&tilt=15&canvas=64';
    assert.deepEqual(await user.saves('Atlas PNG'), { name: 'hat-Doe-Jane-atlas.png', bytes: await service.bytes(`/atlas.png${query}`) });
    const { name, bytes } = await user.saves('Atlas JSON');
    const atlas = await service.json(`/atlas.json${query}`);
    assert.equal(name, 'hat-Doe-Jane-atlas.json');
    assert.ok('Doe, Jane/front' in atlas.frames);
    assert.deepEqual(JSON.parse(bytes), { ...atlas, meta: { ...atlas.meta, image: 'hat-Doe-Jane-atlas.png' } });

    await user.field('Scale atlases and sheets too').check();
    assert.deepEqual((await user.saves('Atlas PNG')).bytes, await service.bytes(`/atlas.png${query}&scale=4`));
    await user.enters('Scale', '32');
    await user.isReady();
    assert.equal(await user.isToldBy('Atlas PNG'), 'Not saved. This file is too large at that scale.');
  });

  scenario('include SVG, GIF and an icon', '?seed=7&view=left&scale=2&canvas=60&shadow=1&format=rgba', async ({ user, service }) => {
    assert.deepEqual(await user.saves('SVG'), { name: 'hat-7.svg', bytes: await service.bytes('/hat/7.svg?view=left&scale=2&canvas=60&shadow=1') });
    await user.enters('Icon size', '96');
    assert.ok(await user.field('Scale').isDisabled());
    assert.deepEqual((await user.saves('Save PNG')).bytes, await service.bytes('/hat/7.png?view=left&size=96&shadow=1&format=rgba'));
    await user.field('Icon size').fill('24');
    const { shape } = await service.json('/hat/7.json?view=left&size=24&shadow=1');
    await user.seesOnStage(`/hat/7.png?view=left&width=${shape.width}`);
    await user.field('Map').selectOption('normal');
    await user.isReady();
    assert.equal(await user.isToldBy('GIF'), 'Not saved. A GIF has too few colours for a normal map. Save the atlas instead.');
  });

  scenario('outlast an outage', '?seed=1&scale=2', async ({ user, service, proxy }) => {
    const broken = proxy.fail(/png.*scale=2/, FAULTS.badGateway);
    const saving = user.saves('Save PNG');
    await eventually(() => assert.ok(broken.caught));
    broken.lift();
    assert.deepEqual((await saving).bytes, await service.bytes('/hat/1.png?scale=2'));
  });
});
