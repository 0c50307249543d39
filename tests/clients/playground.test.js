// The playground in Chromium, behind a proxy that serves it under a path prefix.
import assert from 'node:assert/strict';
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { get } from 'node:http';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { after, before, describe, it } from 'node:test';
import { setTimeout as pause } from 'node:timers/promises';
import { PNG } from 'pngjs';
import { decodeDataUrl, fromTop, pixelAt, startChromium, startService, startSite } from './support.js';

const PREFIX = '/some/prefix';
const MARKUP = '<img src=x onerror=alert(1)>';

// Repeats `check` until it stops throwing.
async function eventually(check) {
  for (const deadline = Date.now() + 30_000; ; await pause(50)) {
    try {
      return await check();
    } catch (error) {
      if (Date.now() > deadline) throw error;
    }
  }
}

// Whether `picture` holds all of `sprite`'s opaque pixels somewhere, each as a `zoom`-wide square.
function holds(picture, sprite, zoom = 1) {
  const wanted = [];
  for (let y = 0; y < sprite.height * zoom; y++) {
    for (let x = 0; x < sprite.width * zoom; x++) {
      const color = pixelAt(sprite, Math.floor(x / zoom), Math.floor(y / zoom));
      if (color[3]) wanted.push([y * picture.width + x, Buffer.from(color).readUInt32BE()]);
    }
  }
  const last = picture.width * picture.height - wanted.at(-1)[0];
  for (let start = -wanted[0][0]; start < last; start++) {
    if (wanted.every(([offset, color]) => picture.data.readUInt32BE(4 * (start + offset)) === color)) return true;
  }
  return false;
}

describe('playground', () => {
  let styles, service, proxy, browser;
  before(async () => {
    styles = mkdtempSync(join(tmpdir(), 'tubeteika-'));
    const classic = JSON.parse(readFileSync(fromTop('core/styles/classic.json')));
    writeFileSync(join(styles, 'mine.json'), JSON.stringify({ ...classic, title: MARKUP, description: MARKUP }));
    service = await startService('--styles', styles);
    proxy = await startSite(({ url }, response) => {
      if (!url.startsWith(`${PREFIX}/`)) return response.writeHead(404).end();
      return get(service.origin + url.slice(PREFIX.length), (answer) => {
        answer.pipe(response.writeHead(answer.statusCode, answer.headers));
      }).on('error', () => response.destroy());
    });
    browser = await startChromium();
  });
  after(async () => {
    await browser?.close();
    proxy?.stop();
    service?.stop();
    rmSync(styles, { recursive: true });
  });

  // Runs `visit` on the page at `query`. No script error, breach of its policy or stray request may occur.
  function scenario(title, query, visit, options) {
    it(title, async (test) => {
      const page = await browser.newPage({ permissions: ['clipboard-read', 'clipboard-write'], ...options });
      test.after(() => page.close());
      const faults = [];
      page.on('pageerror', (error) => faults.push(error.message));
      page.on('console', (message) => /Content.Security.Policy/.test(message.text()) && faults.push(message.text()));
      page.on('request', (request) => request.url().startsWith(`${proxy.origin}${PREFIX}/`) || faults.push(request.url()));
      await page.goto(`${proxy.origin}${PREFIX}/${query}`);
      await page.locator('#styles input').first().waitFor();
      await visit(page);
      assert.deepEqual(faults, []);
    });
  }

  const stageOf = async (page) => decodeDataUrl(await page.locator('#stage canvas').evaluate((canvas) => canvas.toDataURL()));
  const addressOf = (page) => Object.fromEntries(new URL(page.url()).searchParams);

  async function expectOnStage(page, target) {
    const sprite = await service.image(target);
    await eventually(async () => assert.ok(holds(await stageOf(page), sprite), `${target} is not on the stage`));
  }

  async function download(page, name) {
    const [file] = await Promise.all([page.waitForEvent('download'), page.getByRole('link', { name, exact: true }).click()]);
    return readFileSync(await file.path());
  }

  scenario('opens on a turning hat, with every style on offer', '', async (page) => {
    const names = (await service.json('/styles.json')).styles.map(({ name }) => name);
    assert.deepEqual(await page.locator('#styles label').allTextContents(), ['any', ...names]);
    // The page's clock is stepped by hand, so that no frame can slip by unseen.
    await page.clock.install();
    await page.reload();
    await page.locator('#png[href]').waitFor();
    await page.clock.pauseAt(Date.now() + 600_000);
    for (const yaw of [90, 195]) {
      const sprite = await service.image(`/hat/42.png?style=any&tilt=15&yaw=${yaw}`);
      await eventually(async () => {
        await page.clock.runFor(100);
        assert.ok(holds(await stageOf(page), sprite), `never turned to ${yaw}`);
      });
    }
  });

  scenario('follows its controls, and its address brings them back', '?seed=1&turn=1&head=1', async (page) => {
    await page.getByLabel('Seed').fill('Зарина & co/#1?');
    await page.getByRole('radio', { name: 'mine' }).check();
    await page.getByRole('radio', { name: 'back-left' }).check();
    await page.getByLabel('Width slider').fill('30');
    await page.getByLabel('Curve', { exact: true }).fill('2,5');
    await page.getByLabel('Pick the cloth').fill('#aa2233');
    await page.getByLabel('Thread', { exact: true }).fill('#fff, fc0');
    const target = `/hat/${encodeURIComponent('Зарина & co/#1?')}.png?style=mine&view=back-left&width=30&curve=2.5&cloth=a23&thread=fff,fc0`;
    await expectOnStage(page, target);

    await page.reload();
    await expectOnStage(page, target);
    assert.equal(await page.getByLabel('Width', { exact: true }).inputValue(), '30');
    assert.ok(await page.getByRole('radio', { name: 'back-left' }).isChecked());

    const worn = await stageOf(page);
    await page.getByLabel('Head').uncheck();
    await eventually(async () => assert.ok(!(await stageOf(page)).data.equals(worn.data)));
    await page.getByRole('button', { name: 'Reset' }).click();
    await expectOnStage(page, target.split('&width')[0]);
  });

  scenario('copies and downloads what it shows', "?seed=o'neil&view=left&scale=3&cloth=%23123", async (page) => {
    const png = await service.bytes("/hat/o'neil.png?view=left&scale=3&cloth=123");
    assert.deepEqual(await download(page, 'Save PNG'), png);
    const { number } = await service.json("/hat/o'neil.json");
    const strip = `?seeds=${number}&views=8&scale=3&cloth=123`;
    assert.deepEqual(await download(page, 'Atlas PNG'), await service.bytes(`/atlas.png${strip}`));
    assert.deepEqual(JSON.parse(await download(page, 'Atlas JSON')).frames, (await service.json(`/atlas.json${strip}`)).frames);

    const copied = async (name) => {
      await page.getByRole('button', { name }).click();
      return page.evaluate(() => navigator.clipboard.readText());
    };
    const url = await copied('Copy URL');
    assert.ok(url.startsWith(`${proxy.origin}${PREFIX}/hat/o%27neil.png?`), url);
    assert.deepEqual(await service.bytes(url), png);
    assert.equal(await copied('Copy curl'), `curl -f -o hat-${number}.png '${url}'`);
  });

  scenario('offers an atlas that fits at every scale', '?seed=1&scale=32', async (page) => {
    for (const scale of ['32', '25', '24', '10', '9']) {
      await page.getByLabel('Scale', { exact: true }).fill(scale);
      await eventually(async () => assert.ok((await page.locator('#url').inputValue()).endsWith(`scale=${scale}`)));
      const { sprites } = await service.json(await page.locator('#atlas-json').evaluate(({ href }) => href));
      assert.equal(sprites.length, 8);
    }
  });

  scenario("shows the service's message at a wrong value, and recovers", '?seed=1&style=nope', async (page) => {
    const expectProblem = (text) => eventually(async () => assert.equal(await page.getByRole('alert').textContent(), text));
    await expectProblem(await service.refusal('/hat/1.json?style=nope'));
    await page.getByRole('radio', { name: 'classic' }).check();
    await page.getByLabel('Width', { exact: true }).fill('99');
    await expectProblem(await service.refusal('/hat/1.json?width=99'));
    assert.equal(await page.locator('[aria-invalid=true]').getAttribute('name'), 'width');
    assert.equal(await page.locator('#export a[href]').count(), 0);
    await page.getByLabel('Width', { exact: true }).fill('18');
    await expectProblem('');
    await expectOnStage(page, '/hat/1.png?width=18');

    await page.context().setOffline(true);
    await page.getByRole('button', { name: 'Random' }).click();
    await expectProblem('The service does not answer.');
  });

  scenario('keeps seeds, styles and messages as text', `?style=mine&seed=${encodeURIComponent(MARKUP)}`, async (page) => {
    await eventually(async () => assert.equal(await page.locator('#about').textContent(), `${MARKUP}. ${MARKUP}`));
    assert.equal(await page.title(), `${MARKUP} · tubeteika`);
    await page.getByLabel('Cloth', { exact: true }).fill(MARKUP);
    const detail = await service.refusal(`/hat/1.json?cloth=${encodeURIComponent(MARKUP)}`);
    await eventually(async () => assert.equal(await page.getByRole('alert').textContent(), detail));
    assert.equal(await page.locator('img[src=x]').count(), 0);
  });

  it('runs no script but its own', async (test) => {
    const page = await browser.newPage();
    test.after(() => page.close());
    await page.goto(service.origin);
    assert.equal(await page.evaluate(() => {
      document.body.append(Object.assign(document.createElement('script'), { textContent: 'window.ran = true' }));
      return window.ran;
    }), undefined);
  });

  scenario('browses a grid of seeds', '?seed=1&tilt=10', async (page) => {
    await page.getByRole('button', { name: 'Next' }).click();
    const tile = page.getByRole('button', { name: '46', exact: true });
    const sprite = await service.image('/hat/46.png?tilt=10');
    await eventually(async () => assert.ok(holds(PNG.sync.read(await tile.screenshot()), sprite, 2)));
    await tile.click();
    await expectOnStage(page, '/hat/46.png?tilt=10');
    assert.deepEqual(addressOf(page), { seed: '46', tilt: '10', from: '24' });
  });

  scenario('changes hats at the chosen interval, until stopped', '?seed=first', async (page) => {
    await page.clock.install();
    await page.clock.pauseAt(Date.now() + 600_000);
    let draws = 0;
    page.on('request', (request) => { draws += request.url().endsWith('random.json'); });
    await page.getByLabel('Slideshow interval').selectOption('10');
    await page.getByLabel('Slideshow', { exact: true }).check();
    await page.clock.runFor(9_000);
    assert.equal(draws, 0);
    await page.clock.runFor(1_000);
    await eventually(async () => {
      await page.clock.runFor(10);
      assert.match(addressOf(page).seed, /^\d+$/);
    });
    await expectOnStage(page, `/hat/${addressOf(page).seed}.png`);
    await page.clock.runFor(10_000);
    await eventually(() => assert.equal(draws, 2));
    await page.getByLabel('Slideshow', { exact: true }).uncheck();
    await page.clock.runFor(60_000);
    assert.equal(draws, 2);
  });

  scenario('works by keyboard alone', '?seed=1', async (page) => {
    await page.locator('#png[href]').waitFor();
    const tabTo = async (selector) => {
      for (let presses = 0; presses < 100; presses++) {
        await page.keyboard.press('Tab');
        if (await page.locator(`${selector}:focus`).count()) return;
      }
      assert.fail(`Tab never reaches ${selector}`);
    };
    await tabTo('#seed');
    await page.keyboard.type('bob');
    await tabTo('#views input');
    await page.keyboard.press('ArrowRight');
    await tabTo('#tilt-slider');
    await page.keyboard.press('End');
    await expectOnStage(page, '/hat/bob.png?view=front-right&tilt=30');
    await tabTo('#grid [value="2"]');
    await page.keyboard.press('Enter');
    await expectOnStage(page, '/hat/2.png?view=front-right&tilt=30');
  });

  scenario('fits a phone, with the hat in sight and sharp', '?seed=1&head=1', async (page) => {
    await page.getByRole('button', { name: '23', exact: true }).tap();
    await expectOnStage(page, '/hat/23.png');
    assert.equal(await page.evaluate(() => document.documentElement.scrollWidth), 360);
    const zoom = await page.locator('#stage canvas').evaluate((canvas) => Math.round(3 * canvas.getBoundingClientRect().width / canvas.width));
    assert.ok(zoom >= 3);
    assert.ok(holds(PNG.sync.read(await page.screenshot()), await service.image('/hat/23.png'), zoom));
  }, { viewport: { width: 360, height: 640 }, deviceScaleFactor: 3, isMobile: true, hasTouch: true });
});
