// A Phaser game. Each exported function resolves to screenshots, as data URLs.
import * as Phaser from 'phaser';
import { addHat } from '/docs/clients/phaser.js';

const start = ({ scene: { size, backdrop } }, config, preload) => new Promise((resolve) => new Phaser.Game({
  type: Phaser.WEBGL,
  width: size,
  height: size,
  backgroundColor: `rgb(${backdrop})`,
  audio: { noAudio: true },
  scene: { preload, create() { resolve(this); } },
  ...config,
}));

async function wear(scene, { server, seed, parameters }, options) {
  (await addHat(scene, server, seed, parameters, options)).destroy(); // another player, same hat
  return addHat(scene, server, seed, parameters, options);
}

async function film(hat, { scene: { position, zoom } }, steps, act) {
  hat.setPosition(...position).setScale(zoom);
  const shots = [];
  for (const step of steps) {
    act(...step);
    shots.push(await new Promise((resolve) => hat.scene.renderer.snapshot((image) => resolve(image.src))));
  }
  return shots;
}

export async function walk(setup) {
  const hat = await wear(await start(setup), setup);
  return film(hat, setup, setup.walk, hat.face);
}

export async function light(setup) {
  const scene = await start(setup);
  const hat = await wear(scene, setup, { lit: true });
  if (Phaser.VERSION.startsWith('3.')) hat.setPipeline('Light2D');
  else hat.setLighting(true);
  const lamp = scene.lights.enable().setAmbientColor(0).addLight(0, 0, 4000, 0xffffff, 1);
  return film(hat, setup, setup.lamps, (x, y) => lamp.setPosition(x, y));
}

// Without the recipe: Phaser's own loader, on an atlas of many hats.
export async function loadAtlas(setup) {
  const { server, seed, query } = setup;
  const scene = await start(setup, { pixelArt: true }, function preload() {
    this.load.atlas('cast', `${server}/atlas.png?${query}`, `${server}/atlas.json?${query}`);
  });
  const hat = scene.add.image(0, 0, 'cast');
  return film(hat, setup, setup.walk, (dx, dy, view) => hat.setFrame(`${seed}/${view}`));
}
