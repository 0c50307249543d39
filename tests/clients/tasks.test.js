// The curl and jq recipe, and the examples in docs/games.md.
import assert from 'node:assert/strict';
import { execFile } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { after, before, describe, it } from 'node:test';
import { promisify } from 'node:util';
import { fromTop, startService } from './support.js';

const TASKS = readFileSync(fromTop('docs/games.md'), 'utf8');
const examplesIn = (text) => text.match(/^\/\S+/gm);

describe('tasks', () => {
  let service;
  before(async () => { service = await startService(); });
  after(() => service.stop());

  const lobby = (...words) => promisify(execFile)(fromTop('docs/examples/lobby.sh'), [service.origin, ...words]);

  it('lobby.sh gives each player the number and the strip of their hat', async () => {
    const seeds = ['alice', '76561198000000001', 'Зарина & "co"/#1?', '7'];
    const players = JSON.parse((await lobby('style=any&width=18', ...seeds)).stdout);
    assert.deepEqual(players.map(({ seed }) => seed), seeds);
    for (const { seed, number, style, name, cloth, strip } of players) {
      const hat = await service.json(`/hat/${encodeURIComponent(seed)}.json?style=any&width=18`);
      assert.deepEqual([number, style, name, cloth], [hat.number, hat.style, hat.name, hat.cloth]);
      assert.deepEqual(await service.bytes(strip),
        await service.bytes(`/atlas.png?seeds=${encodeURIComponent(seed)}&views=8&style=${style}&width=18`));
    }
  });

  it('lobby.sh takes no parameters, and a player twice', async () => {
    assert.deepEqual(JSON.parse((await lobby('', '7', '7')).stdout).map(({ number }) => number), [7, 7]);
  });

  it('lobby.sh fails with the reason', async () => {
    const detail = await service.refusal('/hats.json?seeds=1&width=99');
    await assert.rejects(lobby('width=99', '1'), ({ code, stdout, stderr }) => code === 1 && !stdout && stderr.includes(detail));
    await assert.rejects(lobby('', 'smith, john'), /is a list/);
  });

  it('every example is answered', async () => {
    const examples = examplesIn(TASKS);
    assert.ok(examples.length >= 6);
    for (const target of examples) await service.bytes(target);
  });
});
