// The LÖVE recipe, in LÖVE under Xvfb.
import assert from 'node:assert/strict';
import { execFile } from 'node:child_process';
import { after, before, describe, it } from 'node:test';
import { promisify } from 'node:util';
import { assertWalk, decodeDataUrl, fromTop, OUTFITS, SCENE, startService, startSite, WALK } from './support.js';

function toLua(value) {
  if (typeof value !== 'object') return JSON.stringify(value);
  const key = (name) => (Array.isArray(value) ? '' : `${name}=`);
  return `{${Object.entries(value).map(([name, item]) => key(name) + toLua(item))}}`;
}

async function play(server, outfit) {
  const setup = { recipe: fromTop('docs/clients/tubeteika.lua'), server, ...outfit, scene: SCENE, walk: WALK };
  const { stdout } = await promisify(execFile)('xvfb-run', ['--auto-servernum', 'love', fromTop('tests/clients/love')],
    { env: { ...process.env, SETUP: `return ${toLua(setup)}` } });
  return stdout.match(/^data:.*/gm).map(decodeDataUrl);
}

// xvfb-run may send a program's errors to either stream.
const failsWith = (message) => ({ stdout, stderr }) => (stdout + stderr).includes(message);

describe('LÖVE', () => {
  let service;
  before(async () => { service = await startService(); });
  after(() => service.stop());

  for (const outfit of OUTFITS) {
    it(`turns the hat of ${outfit.seed} as its wearer walks`, async () => {
      await assertWalk(service, outfit, await play(service.origin, outfit));
    });
  }

  it('passes on the reason for a refusal', async () => {
    const detail = await service.refusal('/hat/1.json?width=99');
    await assert.rejects(play(service.origin, { seed: '1', parameters: { width: 99 } }),
      failsWith(`tubeteika: ${detail.replaceAll('"', "'")}`));
  });

  it('names the status when a proxy answers instead', async (test) => {
    const proxy = await startSite((_, response) => response.writeHead(502).end('<h1>Bad Gateway</h1>'));
    test.after(proxy.stop);
    await assert.rejects(play(proxy.origin, OUTFITS[0]), failsWith('tubeteika: HTTP 502'));
  });
});
