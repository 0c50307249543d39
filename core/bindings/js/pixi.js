// Tubeteikas for PixiJS 8. pixi.d.ts describes what this exports.
/** @import * as Api from './pixi.js' */
/** @import { Atlas } from './tubeteika.js' */
import { CanvasSource, Sprite, Spritesheet, Texture } from 'pixi.js';
import { dress, getImage, getJson, lobbyQuery, nameOf, stripQuery, viewToward } from './source.js';

/** @type {typeof Api.dressSheet} */
export async function dressSheet(source, seed, sheet, parameters = {}) {
  const [image, data] = sheet instanceof Spritesheet ? [sheet.textureSource, sheet.data] : [sheet.source];
  const { canvas, descriptor, report } = await dress(source, seed, parameters, image.resource, data);
  const texture = toTexture(canvas, image.resolution);
  const dressed = data ? new Spritesheet(texture, descriptor) : texture;
  if (dressed instanceof Spritesheet) await dressed.parse();
  return { sheet: /** @type {any} */ (dressed), report };
}

/** @type {Map<string, Texture[]>} */
const strips = new Map();

/** @type {typeof Api.loadHat} */
export async function loadHat(source, seed, parameters = {}) {
  const query = stripQuery(seed, parameters);
  const key = `${nameOf(source)}?${query}`;
  const kept = () => (strips.get(key)?.[0].source?.resource ? strips.get(key) : undefined); // the game may have destroyed it
  const loaded = kept() ?? (await loadAtlas(source, query)).views;
  const views = kept() ?? loaded; // another wearer may have loaded it meanwhile
  strips.set(key, views);
  return newTurning(views);
}

/** @type {typeof Api.loadLobby} */
export async function loadLobby(source, players, parameters = {}) {
  const { texture, views } = await loadAtlas(source, lobbyQuery(players, parameters));
  return { texture, newHat: (place) => newTurning(views.slice(8 * place, 8 * place + 8)) };
}

/**
 * Assets.load would hide the service's message, and take a bare `@2x` in a seed for a resolution.
 * @param {Api.HatSource} source
 * @param {string} query
 */
async function loadAtlas(source, query) {
  /** @type {[Atlas, HTMLCanvasElement]} */
  const [atlas, canvas] = await Promise.all([getJson(source, `/atlas.json?${query}`), getImage(source, `/atlas.png?${query}`)]);
  const texture = toTexture(canvas);
  const frames = await new Spritesheet(texture, atlas).parse();
  return { texture, views: atlas.sprites.map(({ name }) => frames[name]) };
}

/** @type {(resource: HTMLCanvasElement, resolution?: number) => Texture} */
const toTexture = (resource, resolution = 1) => new Texture({ source: new CanvasSource({ resource, resolution, scaleMode: 'nearest' }) });

/** @param {Texture[]} views */
function newTurning(views) {
  const hat = /** @type {Api.Hat} */ (new Sprite(views[0]));
  hat.face = (dx, dy) => {
    if (!dx && !dy) return;
    hat.texture = views[viewToward(dx, dy)];
    hat.anchor.copyFrom(hat.texture.defaultAnchor ?? hat.anchor); // each view has its own
  };
  return hat;
}
