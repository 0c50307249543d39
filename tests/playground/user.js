import assert from 'node:assert/strict';
import { decode, holds } from './pixels.js';
import { becomes, eventually } from './waiting.js';

// What a user does and sees.
export function userOf(page, service, browser) {
  const pictureIn = async (selector) =>
    decode(Buffer.from((await page.locator(selector).evaluate((canvas) => canvas.toDataURL())).split(',')[1], 'base64'));
  const field = (label) => page.getByLabel(label, { exact: true });
  const button = (name) => page.getByRole('button', { name, exact: true });
  const linkOrButton = (name) => page.getByRole('link', { name, exact: true }).or(button(name));
  async function seesIn(selector, target) {
    const sprite = await service.image(target);
    await eventually(async () => assert.ok(holds(await pictureIn(selector), sprite), `${target} is not in ${selector}`));
  }
  // Gives the notice that `act` brings, which must be in sight. It is noted as it appears, for it soon goes.
  async function isToldAfter(act) {
    const noted = await page.evaluateHandle(() => {
      const notices = [];
      new MutationObserver((records) => {
        for (const notice of records.flatMap(({ addedNodes }) => [...addedNodes]).filter((node) => node.matches?.('.message[aria-hidden]'))) {
          const { top, bottom } = notice.getBoundingClientRect();
          notices.push({ text: notice.textContent, isInSight: top >= 0 && bottom > top && bottom <= innerHeight + 1 });
        }
      }).observe(document.body, { childList: true, subtree: true });
      return notices;
    });
    await act();
    await becomes(() => noted.evaluate((notices) => notices.map(({ isInSight }) => isInSight)), [true]);
    return noted.evaluate(([{ text }]) => text);
  }
  const isToldBy = (name) => isToldAfter(() => linkOrButton(name).click());
  const isReady = () => page.locator('main:not([inert]):not(:has([aria-busy]:not(#filters))) #facts:not(:empty)').waitFor();
  return {
    field,
    button,
    pictureIn,
    seesIn,
    seesOnStage: (target) => seesIn('#stage canvas', target),
    seesText: (selector, text) => becomes(async () => (await page.locator(selector).allTextContents()).join('|'), text),
    seesGrid: (numbers) => becomes(async () => (await page.locator('#grid button:visible').allTextContents()).map(Number), numbers),
    address: () => page.evaluate(() => Object.fromEntries(new URLSearchParams(location.search))),
    isReady,
    // Whether all of an element is in the window.
    canSee: (selector) => page.locator(selector).evaluate((node) => {
      const { top, left, bottom, right } = node.getBoundingClientRect();
      return bottom > top && top >= 0 && left >= 0 && bottom <= innerHeight + 1 && right <= innerWidth + 1;
    }),
    overflowsPhone: () => page.evaluate(() => document.documentElement.scrollWidth > document.documentElement.clientWidth || innerWidth > 360),
    async enters(label, value) {
      // As a paste does. In Firefox `fill` would type each letter.
      await field(label).evaluate((box, text) => {
        box.focus();
        box.select();
        document.execCommand(text ? 'insertText' : 'delete', false, text);
      }, value);
      await field(label).press('Enter');
    },
    async saves(name) {
      await isReady();
      return browser.download(page, () => linkOrButton(name).click());
    },
    // `files` are as `setInputFiles` takes them, and `type` is drop or paste.
    brings: (type, files, selector = 'body') => page.locator(selector).evaluate((target, given) => {
      const transfer = new DataTransfer();
      for (const { name, bytes } of given.files) transfer.items.add(new File([new Uint8Array(bytes)], name));
      const event = new Event(given.type, { bubbles: true, cancelable: true });
      target.dispatchEvent(Object.assign(event, { [given.type === 'drop' ? 'dataTransfer' : 'clipboardData']: transfer }));
    }, { type, files: files.map(({ name, buffer }) => ({ name, bytes: [...buffer] })) }),
    isToldAfter,
    isToldBy,
    async copies(name) {
      await page.evaluate(() => navigator.clipboard.writeText('untouched'));
      const told = await isToldBy(name);
      return { told, clipboard: await page.evaluate(() => navigator.clipboard.readText()) };
    },
    // From here on the page's timers run only in `page.clock.runFor`. Needs the option `clock`.
    async stopsClock() {
      await eventually(async () => page.clock.pauseAt(await page.evaluate(() => Date.now()) + 1000));
    },
  };
}
