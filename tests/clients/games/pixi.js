// A PixiJS game that uses the recipe. Resolves to screenshots, as data URLs.
import { Application } from 'pixi.js';
import { loadHat } from '/docs/clients/pixi.js';

export async function walk({ server, seed, parameters, walk: steps, scene: { size, zoom, position, backdrop } }) {
  const app = new Application();
  await app.init({ width: size, height: size, background: `rgb(${backdrop})`, preference: 'webgl', autoStart: false });
  (await loadHat(server, seed, parameters)).destroy(); // a second player, same hat
  const hat = app.stage.addChild(await loadHat(server, seed, parameters));
  hat.position.set(...position);
  hat.scale.set(zoom);
  return steps.map(([dx, dy]) => {
    hat.face(dx, dy);
    app.render();
    return app.canvas.toDataURL();
  });
}
