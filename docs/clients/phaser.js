// A tubeteika for Phaser 3 or 4.
//
//   const hat = await addHat(this, 'http://localhost:8080', player.id, { width: 18 });
//   hat.setPosition(head.x, head.y).face(velocity.x, velocity.y);
import * as Phaser from 'phaser';

// Adds the hat to `scene`, with its origin at the centre of the rim. `parameters` are the
// service's. With `lit`, the texture has no baked light and carries a normal map.
export async function addHat(scene, server, seed, parameters = {}, { lit = false } = {}) {
  const query = new URLSearchParams({ ...parameters, seeds: seed, views: 8 });
  const png = `${server}/atlas.png?${query}`;
  const key = lit ? `${png}&map=flat` : png;
  const [atlas, colors, normals] = await Promise.all([
    get(`${server}/atlas.json?${query}`).then((response) => response.json()),
    getImage(key),
    lit ? getImage(`${png}&map=normal`) : undefined,
  ]);
  if (atlas.sprites.length !== 8) throw new Error(`tubeteika: "${seed}" is a list, not one seed`);
  if (!scene.textures.exists(key)) {
    scene.textures.addAtlas(key, colors, atlas, normals).setFilter(Phaser.Textures.FilterMode.NEAREST);
  }

  // Phaser takes the origin from each frame's pivot.
  const hat = scene.add.image(0, 0, key, atlas.sprites[0].name);
  // Turns toward a direction on the screen (y down). Standing still keeps the view.
  hat.face = (dx, dy) => {
    const eighth = Math.round(Math.atan2(dx, dy) / (Math.PI / 4)) & 7;
    return dx || dy ? hat.setFrame(atlas.sprites[eighth].name) : hat;
  };
  return hat;
}

async function getImage(url) {
  const image = new Image();
  image.src = URL.createObjectURL(await (await get(url)).blob());
  await image.decode();
  URL.revokeObjectURL(image.src);
  return image;
}

async function get(url) {
  const response = await fetch(url);
  if (response.ok) return response;
  const problem = await response.json().catch(() => ({})); // a proxy's error page is not JSON
  throw new Error(`tubeteika: ${problem.detail ?? `HTTP ${response.status}`}`);
}
