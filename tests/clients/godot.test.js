// The Godot add-on, on a screen.
import assert from 'node:assert/strict';
import { describe, it } from 'node:test';
import { GODOT, newProject, openProject } from './godot/project.js';
import { runGame, screen } from './program.js';
import { stage, testChange, testDefaults, testRecipe, UNRIGGED } from './recipe.js';
import { assertDressed } from './scene.js';

describe('Godot', () => {
  const project = openProject(newProject('tests/clients/godot/game.gd'));
  const display = screen();
  const set = stage((setup) => runGame(GODOT, ['--path', project.path, '--audio-driver', 'Dummy', '--script', 'game.gd'],
    { ...project.environment, ...display, SETUP: JSON.stringify(setup) }));
  testRecipe(set);
  testChange(set);
  testDefaults(set);

  // The frames are 24x36, and a flipped sprite is also centred.
  for (const [title, more] of [['a Sprite2D', {}], ['an AnimatedSprite2D', { action: 'animate' }], ['frames in files of their own', { action: 'animate', apart: true }]]) {
    it(`follows ${title} when flipped, and draws the headroom above it`, async () => {
      const orders = { ...UNRIGGED, ...more, flipped: true, parameters: { headroom: 3 } };
      await assertDressed(set.service, orders, await set.play(orders), (colorAt) => (x, y) => colorAt(11 - x, y + 18 + 3));
    });
  }

  it('stays on through pooling and a new texture, and comes off when hidden or freed', async () => {
    const shots = await set.play({ ...UNRIGGED, action: 'undress' });
    assert.deepEqual(shots.map(({ data }) => data.equals(shots[0].data)), [true, false, true, false, false, false, true]);
  });

  it('gets an answer when it asks whether a hat has changed', async () => {
    const { headers } = await fetch(`${set.service.origin}/hat/1.png`);
    await set.play({ action: 'revalidate', etag: headers.get('ETag') });
  });
});
