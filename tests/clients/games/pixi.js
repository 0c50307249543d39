// A PixiJS game that uses the helper, as recipe.js describes. Each action resolves to data URLs.
import { AnimatedSprite, Application, Assets, Rectangle, Sprite, Texture } from 'pixi.js';
import { dressSheet, loadHat, loadLobby } from '/package/pixi.js';

// Resolves to a function that shows a sprite after each of some steps.
async function start({ scene: { size, zoom, position, backdrop } }) {
  const app = new Application();
  await app.init({ width: size, height: size, background: `rgb(${backdrop})`, preference: 'webgl', autoStart: false });
  return (sprite, steps, act) => {
    app.stage.removeChildren();
    app.stage.addChild(sprite).position.set(...position);
    sprite.scale.set(zoom);
    return steps.map((step) => {
      act(...step);
      app.render();
      return app.canvas.toDataURL();
    });
  };
}

export async function walk(setup) {
  const wear = () => loadHat(setup.source, setup.seed, setup.parameters);
  (await wear()).destroy({ texture: true, textureSource: true }); // a player who has left
  const [hat, other] = await Promise.all([wear(), wear()]);
  if (hat.texture !== other.texture) throw new Error('one hat has two textures');
  return (await start(setup))(hat, setup.walk, hat.face);
}

export async function lobby(setup) {
  const { texture, newHat } = await loadLobby(setup.source, setup.players, setup.parameters);
  const film = await start(setup);
  return setup.players.flatMap((_, place) => {
    const hat = newHat(place);
    if (hat.texture.source !== texture.source) throw new Error('the lobby has two textures');
    return film(hat, setup.walk, hat.face);
  });
}

async function filmFrames(setup, textures) {
  const hero = new AnimatedSprite(textures);
  return (await start(setup))(hero, textures.map((_, frame) => [frame]), (frame) => hero.gotoAndStop(frame));
}

export async function dress(setup) {
  const { sheet: { source } } = await dressSheet(setup.source, setup.seed, await Assets.load(setup.sheet), setup.parameters);
  const { w, h, columns, rows } = setup.grid;
  return filmFrames(setup, Array.from({ length: columns * rows },
    (_, index) => new Texture({ source, frame: new Rectangle(w * (index % columns), h * Math.floor(index / columns), w, h) })));
}

export async function dressAtlas(setup) {
  const { sheet } = await dressSheet(setup.source, setup.seed, await Assets.load(setup.descriptor), setup.parameters);
  return filmFrames(setup, Object.values(sheet.textures));
}

// Without the helper: PixiJS's own loader, on an atlas of many hats.
export async function loadAtlas(setup) {
  const { server, seed, query } = setup;
  const { textures, textureSource } = await Assets.load(`${server}/atlas.json?${query}`);
  textureSource.scaleMode = 'nearest';
  const hat = new Sprite(textures[`${seed}/front`]);
  return (await start(setup))(hat, setup.walk, (dx, dy, view) => { hat.texture = textures[`${seed}/${view}`]; });
}
