// A PixiJS game. Each exported function resolves to screenshots, as data URLs.
import { Application, Assets, Sprite } from 'pixi.js';
import { loadHat } from '/docs/clients/pixi.js';

async function film(hat, { walk: steps, scene: { size, zoom, position, backdrop } }, act) {
  const app = new Application();
  await app.init({ width: size, height: size, background: `rgb(${backdrop})`, preference: 'webgl', autoStart: false });
  app.stage.addChild(hat).position.set(...position);
  hat.scale.set(zoom);
  return steps.map((step) => {
    act(...step);
    app.render();
    return app.canvas.toDataURL();
  });
}

export async function walk(setup) {
  const { server, seed, parameters } = setup;
  (await loadHat(server, seed, parameters)).destroy(); // another player, same hat
  const hat = await loadHat(server, seed, parameters);
  return film(hat, setup, hat.face);
}

// Without the recipe: PixiJS's own loader, on an atlas of many hats.
export async function loadAtlas(setup) {
  const { server, seed, query } = setup;
  const { textures, textureSource } = await Assets.load(`${server}/atlas.json?${query}`);
  textureSource.scaleMode = 'nearest';
  const hat = new Sprite(textures[`${seed}/front`]);
  return film(hat, setup, (dx, dy, view) => { hat.texture = textures[`${seed}/${view}`]; });
}
