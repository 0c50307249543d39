// A Phaser game that uses the helper, as recipe.js describes. Each action resolves to data URLs.
import * as Phaser from 'phaser';
import { addHat, dressSheet, loadLobby } from '/package/phaser.js';

const start = ({ scene: { size, backdrop } }, config, preload) => new Promise((resolve) => new Phaser.Game({
  type: Phaser.WEBGL,
  width: size,
  height: size,
  backgroundColor: `rgb(${backdrop})`,
  audio: { noAudio: true },
  scene: { preload, create() { resolve(this); } },
  ...config,
}));

async function wear(scene, { source, seed, parameters }, options) {
  const other = await addHat(scene, source, seed, parameters, options); // another player, same hat
  const hat = await addHat(scene, source, seed, parameters, options);
  if (hat.texture !== other.texture) throw new Error('one hat has two textures');
  other.destroy();
  return hat;
}

async function film(sprite, { scene: { position, zoom } }, steps, act) {
  sprite.setPosition(...position).setScale(zoom);
  const shots = [];
  for (const step of steps) {
    act(...step);
    shots.push(await new Promise((resolve) => sprite.scene.renderer.snapshot((image) => resolve(image.src))));
  }
  sprite.destroy();
  return shots;
}

export async function walk(setup) {
  const hat = await wear(await start(setup), setup);
  return film(hat, setup, setup.walk, hat.face);
}

export async function lobby(setup) {
  const crowd = await loadLobby(await start(setup), setup.source, setup.players, setup.parameters);
  const shots = [];
  for (const place of setup.players.keys()) {
    const hat = crowd.addHat(place);
    if (hat.texture.key !== crowd.key) throw new Error('the lobby has two textures');
    shots.push(...await film(hat, setup, setup.walk, hat.face));
  }
  return shots;
}

async function filmDressed(setup, preload, listFrames) {
  const scene = await start(setup, {}, preload);
  const { key } = await dressSheet(scene, setup.source, setup.seed, 'hero', setup.parameters);
  const hero = scene.add.sprite(0, 0, key).setOrigin(0);
  const { frames } = hero.anims.create({ key: 'all', frames: scene.anims[listFrames](key) });
  hero.play('all').anims.pause();
  return film(hero, setup, frames.map((frame) => [frame]), (frame) => hero.anims.setCurrentFrame(frame));
}

export const dress = (setup) => filmDressed(setup, function preload() {
  this.load.spritesheet('hero', setup.sheet, { frameWidth: setup.grid.w, frameHeight: setup.grid.h });
}, 'generateFrameNumbers');

export const dressAtlas = (setup) => filmDressed(setup, function preload() {
  this.load.atlas('hero', setup.sheet, setup.descriptor);
}, 'generateFrameNames');

export async function light(setup) {
  const scene = await start(setup);
  const hat = await wear(scene, setup, { lit: true });
  if (Phaser.VERSION.startsWith('3.')) hat.setPipeline('Light2D');
  else hat.setLighting(true);
  const lamp = scene.lights.enable().setAmbientColor(0).addLight(0, 0, 4000, 0xffffff, 1);
  return film(hat, setup, setup.lamps, (x, y) => lamp.setPosition(x, y));
}

// Without the helper: Phaser's own loader, on an atlas of many hats.
export async function loadAtlas(setup) {
  const { server, seed, query } = setup;
  const scene = await start(setup, { pixelArt: true }, function preload() {
    this.load.atlas('cast', `${server}/atlas.png?${query}`, `${server}/atlas.json?${query}`);
  });
  const hat = scene.add.image(0, 0, 'cast');
  return film(hat, setup, setup.walk, (dx, dy, view) => hat.setFrame(`${seed}/${view}`));
}
