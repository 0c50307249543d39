// Values that the service refuses.
import assert from 'node:assert/strict';
import { describe } from 'node:test';
import { LAPTOP, PHONE, becomes, numbersFrom, playground } from './support.js';

describe('a mistake', () => {
  const scenario = playground();
  // The controls that the message lies on, and whatever lies on it.
  const overlapsOf = (page) => page.locator('.message').evaluate((message) => {
    const box = message.getBoundingClientRect();
    const meets = ({ left, right, top, bottom }) => left < box.right && right > box.left && top < box.bottom - 1 && bottom > box.top + 1;
    return [...document.querySelectorAll('input, select, button, a, #stage')]
      .filter((node) => node.checkVisibility() && meets(node.getBoundingClientRect())).map(({ outerHTML }) => outerHTML);
  });

  scenario("is shown by its field, in sight and in the page's terms", '?seed=1&canvas=200', async ({ page, user }) => {
    for (const [label, wrong, right, message] of [
      ['Seed: a number or a name', '1,2', '1', 'Give one seed at a time: this reads as a list or a range.'],
      ['Seed: a number or a name', '7e+16', '1', 'Write a number whole, with all its digits.'],
      ['Seed: a number or a name', 'x'.repeat(9000), '1', 'A seed is a number, or one line of text of up to 512 bytes.'],
      ['Width', '99', '18', 'Width takes a whole number from 8 to 47.'],
      ['Curve', 'flat', '', 'Curve takes a number from 1 to 6.'],
      ['Cloth', 'zz', '', 'Cloth takes a colour, such as a8232f, a23 or teal.'],
      ['Anchor', '300,1', '', 'Anchor takes center, or a place within the frame, such as 32,22.'],
      ['Scale', '30', '', 'This frame is too large at that scale. Lower one of them.'],
    ]) {
      await user.enters(label, wrong);
      await user.seesText('.message', message);
      assert.ok(await user.canSee('.message'), label);
      assert.equal(await user.field(label).getAttribute('aria-invalid'), 'true');
      const [field, bubble] = [await user.field(label).boundingBox(), await page.locator('.message').boundingBox()];
      assert.ok(Math.abs(bubble.y - field.y - field.height) < 12, label);
      assert.deepEqual(await overlapsOf(page), [], label);
      await user.enters(label, right);
      await user.seesText('.message', '');
      await user.isReady();
    }
    await user.seesOnStage('/hat/1.png?width=18');
  }, LAPTOP);

  scenario('in a seed is not behind the stage on a phone', '?seed=1', async ({ page, user }) => {
    await user.enters('Seed: a number or a name', '1,2');
    await user.seesText('.message', 'Give one seed at a time: this reads as a list or a range.');
    assert.ok(await user.canSee('.message'));
    assert.deepEqual(await overlapsOf(page), []);
  }, PHONE);

  scenario('does not move a button that is being pressed', '?seed=1&cloth=a23', async ({ user }) => {
    await user.stopsClock();
    await user.field('Roll').fill('99');
    await user.isReady();
    await user.button('Reset colours').click();
    await user.seesText('.message', 'Roll takes a whole number from -20 to 20.');
    assert.deepEqual(await user.address(), { seed: '1', roll: '99' });
  }, { clock: true });

  scenario('is not made of a value half typed', '?seed=1', async ({ page, user }) => {
    await user.stopsClock();
    for (const [label, start, rest, target] of [['Width', '1', '8', 'width=18'], ['Cloth', 'a2', '3', 'width=18&cloth=a23']]) {
      await user.field(label).pressSequentially(start);
      await page.clock.runFor(200);
      await user.isReady();
      await page.clock.runFor(1_000);
      assert.equal(await page.locator('.message, .mistaken').count(), 0);
      await page.keyboard.type(rest);
      await page.clock.runFor(200);
      await user.seesOnStage(`/hat/1.png?${target}`);
      await page.clock.runFor(5_000);
      assert.equal(await page.locator('.message, .mistaken').count(), 0);
    }
    await user.field('Depth').pressSequentially('1');
    await user.isReady();
    await page.clock.runFor(2_000);
    await user.seesText('.message', 'Depth takes a whole number from 8 to 47.');
  }, { clock: true });

  scenario('cannot be made with a slider', '?seed=1', async ({ page, user }) => {
    await user.field('Corners slider').press('End');
    await user.seesOnStage('/hat/1.png?corners=5.25');
    await user.field('Width slider').press('End');
    await user.seesOnStage('/hat/1.png?width=47&corners=3');
    for (const key of ['Home', 'End']) {
      for (const slider of await page.locator('#shape [type=range]').all()) {
        await slider.press(key);
        await user.isReady();
        assert.equal(await page.locator('.problem, .mistaken').count(), 0);
      }
    }
    await user.enters('Corners', '6');
    await page.locator('#corners-mistake', { hasText: '2.5' }).waitFor();
  });

  scenario('in the address leaves every picture, and the grid alive', '?seed=1..5&style=nope&width=99&tilt=10', async ({ page, user }) => {
    await user.seesText('#mistakes button', 'Check Width|Check Seed|Check Style');
    await user.seesIn('[title=back] canvas', '/hat/42.png?view=back&tilt=10');
    await user.button('Next').click();
    await user.seesGrid(numbersFrom(24));
    await user.seesIn('#grid [value="30"] canvas', '/hat/30.png?tilt=10');
    await user.button('30').click();
    await page.getByRole('radio', { name: 'chust' }).check();
    await user.button('Check Width').click();
    await page.keyboard.press('Control+a');
    await page.keyboard.type('18');
    await user.seesOnStage('/hat/30.png?style=chust&width=18&tilt=10');
    await becomes(() => page.locator('.message, .mistaken').count(), 0);
  });
});
