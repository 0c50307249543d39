// A tubeteika for PixiJS 8.
//
//   const hat = await loadHat('http://localhost:8080', player.id, { width: 18 });
//   character.addChild(hat).position.set(head.x, head.y);
//   hat.face(velocity.x, velocity.y);
import { Assets, Sprite, Spritesheet } from 'pixi.js';

// Resolves to a Sprite anchored at the centre of the rim. `parameters` are the service's.
export async function loadHat(server, seed, parameters = {}) {
  const query = new URLSearchParams({ ...parameters, seeds: seed, views: 8 });
  // Assets.load could read the descriptor too, but it would hide the server's message.
  const atlas = await getJson(`${server}/atlas.json?${query}`);
  if (atlas.sprites.length !== 8) throw new Error(`tubeteika: "${seed}" is a list, not one seed`);
  const texture = await Assets.load({
    src: `${server}/atlas.png?${query}`,
    data: { scaleMode: 'nearest', autoGenerateMipmaps: false, maxAnisotropy: 1 },
  });
  const frames = await new Spritesheet(texture, atlas).parse();
  const views = atlas.sprites.map(({ name }) => frames[name]);

  // PixiJS takes the anchor from the first frame.
  const hat = new Sprite(views[0]);
  // Turns toward a direction on the screen (y down). Standing still keeps the view.
  hat.face = (dx, dy) => {
    if (dx || dy) hat.texture = views[Math.round(Math.atan2(dx, dy) / (Math.PI / 4)) & 7];
  };
  return hat;
}

async function getJson(url) {
  const response = await fetch(url);
  if (response.ok) return response.json();
  const problem = await response.json().catch(() => ({})); // a proxy's error page is not JSON
  throw new Error(`tubeteika: ${problem.detail ?? `HTTP ${response.status}`}`);
}
