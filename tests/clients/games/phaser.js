// A Phaser game that uses the recipe. Each function resolves to screenshots, as data URLs.
import * as Phaser from 'phaser';
import { addHat } from '/docs/clients/phaser.js';

async function start({ server, seed, parameters, scene: { size, zoom, position, backdrop }, config }, options) {
  const scene = await new Promise((resolve) => new Phaser.Game({
    type: Phaser.WEBGL,
    width: size,
    height: size,
    backgroundColor: `rgb(${backdrop})`,
    audio: { noAudio: true },
    scene: { create() { resolve(this); } },
    ...config,
  }));
  (await addHat(scene, server, seed, parameters, options)).destroy(); // a second player, same hat
  const hat = await addHat(scene, server, seed, parameters, options);
  hat.setPosition(...position).setScale(zoom);
  const shoot = () => new Promise((resolve) => scene.renderer.snapshot((image) => resolve(image.src)));
  return { scene, hat, shoot };
}

export async function walk(setup) {
  const { hat, shoot } = await start(setup);
  const shots = [];
  for (const [dx, dy] of setup.walk) {
    hat.face(dx, dy);
    shots.push(await shoot());
  }
  return shots;
}

export async function light(setup) {
  const { scene, hat, shoot } = await start(setup, { lit: true });
  if (Phaser.VERSION.startsWith('3.')) hat.setPipeline('Light2D');
  else hat.setLighting(true);
  const lamp = scene.lights.enable().setAmbientColor(0).addLight(0, 0, 4000, 0xffffff, 1);
  const shots = [];
  for (const place of setup.lamps) {
    lamp.setPosition(...place);
    shots.push(await shoot());
  }
  return shots;
}
