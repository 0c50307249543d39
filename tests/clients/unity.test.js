// The Unity package, over the stand-in for Unity.
import { describe, it } from 'node:test';
import { UnityProject } from '../unity/project.js';
import { run } from './program.js';
import { stage, testChange, testRecipe, UNRIGGED } from './recipe.js';
import { assertDressed, drawScene } from './scene.js';
import { pixelAt } from './support.js';

function drawSprite(line) {
  const words = line.split(' ');
  const [width, left, top] = words.slice(0, 3).map(Number);
  const data = Buffer.from(words[3], 'base64');
  const sprite = { width, height: data.length / 4 / width, data };
  return drawScene((x, y) => pixelAt(sprite, x + left, y + top));
}

describe('Unity', () => {
  const project = new UnityProject('tests/unity/Game.cs');
  project.compile('Game.cs');

  const set = stage(async ({ walk, players = [], ...setup }) => {
    const typed = {
      walk: walk.map((step) => step.slice(0, 2)),
      players: players.map(({ seed, style = null, team = null }) => ({ seed: String(seed), style, team })),
    };
    const output = await run(project.dotnet, [project.at('game.dll')], { ...project.environment, LC_ALL: 'C.UTF-8', SETUP: JSON.stringify({ ...setup, ...typed }) });
    return output.trim().split('\n').map(drawSprite);
  });
  testRecipe(set);
  testChange(set);

  it('does not crop the cap of a sprite that is sliced close', async () => {
    await assertDressed(set.service, UNRIGGED, await set.play({ ...UNRIGGED, isSlicedClose: true }));
  });
});
