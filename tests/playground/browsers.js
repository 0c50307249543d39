// Debian's builds of the browsers. TEST_BROWSER names the one to use.
import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { mkdirSync, readFileSync, readdirSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import playwright from 'playwright-core';
import { eventually } from './waiting.js';

export const BROWSER = process.env.TEST_BROWSER ?? 'chromium';

const onPath = (name) => execFileSync('sh', ['-c', `command -v ${name}`]).toString().trim();

// Each gives `newPage`, `close`, and `download`, which gives the file that `act` has a page save.
const LAUNCHERS = {
  async chromium() {
    const browser = await playwright.chromium.launch({
      executablePath: process.env.CHROMIUM ?? onPath('chromium-headless-shell'), args: ['--disable-gpu'],
    });
    return {
      newPage: (options) => browser.newPage({ permissions: ['clipboard-read', 'clipboard-write'], ...options }),
      close: () => browser.close(),
      async download(page, act) {
        const [file] = await Promise.all([page.waitForEvent('download'), act()]);
        return { name: file.suggestedFilename(), bytes: readFileSync(await file.path()) };
      },
    };
  },

  // Playwright's usual driver needs a Firefox of its own; a stock one speaks WebDriver BiDi, which tells of no saved blob.
  async firefox(folder) {
    const downloads = join(folder, 'downloads');
    mkdirSync(downloads);
    const browser = await playwright._bidiFirefox.launch({
      executablePath: process.env.FIREFOX ?? onPath('firefox-esr'),
      firefoxUserPrefs: {
        'browser.download.dir': downloads,
        'browser.download.folderList': 2,
        'browser.download.alwaysOpenPanel': false,
        'dom.events.testing.asyncClipboard': true,
        'image.animation_mode': 'none',
        'dom.ipc.processPrelaunch.enabled': false,
        'fission.autostart': false,
      },
    });
    return {
      newPage: (options) => browser.newPage(options),
      close: () => browser.close(),
      async download(page, act) {
        await act();
        const file = await eventually(() => {
          const names = readdirSync(downloads);
          assert.ok(names.length === 1 && !names[0].endsWith('.part'), `the downloads are: ${names}`);
          const bytes = readFileSync(join(downloads, names[0]));
          assert.ok(bytes.length > 0);
          return { name: names[0], bytes };
        });
        rmSync(join(downloads, file.name));
        return file;
      },
    };
  },
};

export const launch = (folder) => LAUNCHERS[BROWSER](folder);
