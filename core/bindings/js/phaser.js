// Tubeteikas for Phaser 3 or 4. phaser.d.ts describes what this exports.
/** @import * as Phaser from 'phaser' */
/** @import * as Api from './phaser.js' */
/** @import { Atlas } from './tubeteika.js' */
import { dress, getImage, getJson, lobbyQuery, nameOf, stripQuery, viewToward } from './source.js';

// Phaser.Textures.FilterMode.NEAREST. Importing Phaser would load a second one beside a page's own.
const NEAREST = 1;

const newKey = () => `tubeteika-${Math.random()}`;

/** Phaser takes a canvas wherever its types ask for an image. */
const asImage = (/** @type {unknown} */ canvas) => /** @type {HTMLImageElement} */ (canvas);

/** @type {typeof Api.dressSheet} */
export async function dressSheet(scene, source, seed, sheetKey, parameters = {}) {
  if (!scene.textures.exists(sheetKey)) throw new Error(`tubeteika: there is no texture "${sheetKey}"`);
  const texture = scene.textures.get(sheetKey);
  const image = asImage(texture.getSourceImage());
  const frames = texture.getFrameNames().map((name) => texture.get(name));
  // A frame of an atlas keeps the JSON that it was read from.
  const isAtlas = frames.length > 0 && 'frame' in frames[0].customData;
  const atlas = isAtlas ? { frames: frames.map(({ name, customData }) => ({ ...customData, filename: name })) } : undefined;
  const frame = frames.length === 0 || isAtlas || parameters.rig ? null : `${frames[0].width}x${frames[0].height}`;
  const { canvas, descriptor, report } = await dress(source, seed, { frame, ...parameters }, image, atlas);
  const key = newKey();
  scene.textures.addAtlas(key, asImage(canvas), isAtlas ? descriptor : describeGrid(frames, image, canvas))?.setFilter(NEAREST);
  return { key, report };
}

/**
 * Where a grid's frames are, once `scale` has enlarged them and `headroom` has made each row taller.
 * @type {(frames: Phaser.Textures.Frame[], bare: HTMLImageElement, dressed: HTMLCanvasElement) => object}
 */
function describeGrid(frames, bare, dressed) {
  const scale = dressed.width / bare.width;
  const tops = [...new Set(frames.map(({ cutY }) => cutY))];
  const headroom = (dressed.height - scale * bare.height) / tops.length;
  return {
    frames: frames.map(({ name, cutX, cutY, width, height }) => ({
      filename: name,
      frame: { x: scale * cutX, y: scale * cutY + headroom * tops.indexOf(cutY), w: scale * width, h: scale * height + headroom },
    })),
  };
}

/** @type {typeof Api.addHat} */
export async function addHat(scene, source, seed, parameters = {}, { lit = false } = {}) {
  const query = stripQuery(seed, parameters);
  const key = `${nameOf(source)}/atlas.png?${query}${lit ? '&map=flat' : ''}`;
  return addTurning(scene, key, await loadAtlas(scene, source, query, key, lit));
}

/** @type {typeof Api.loadLobby} */
export async function loadLobby(scene, source, players, parameters = {}, { lit = false } = {}) {
  const key = newKey();
  const sprites = await loadAtlas(scene, source, lobbyQuery(players, parameters), key, lit);
  return { key, addHat: (place) => addTurning(scene, key, sprites.slice(8 * place, 8 * place + 8)) };
}

/** @type {(scene: Phaser.Scene, source: Api.HatSource, query: string, key: string, lit: boolean) => Promise<Atlas['sprites']>} */
async function loadAtlas(scene, source, query, key, lit) {
  const [atlas, colors, normals] = await Promise.all([
    getJson(source, `/atlas.json?${query}`),
    getImage(source, `/atlas.png?${query}${lit ? '&map=flat' : ''}`),
    lit ? getImage(source, `/atlas.png?${query}&map=normal`) : undefined,
  ]);
  if (!scene.textures.exists(key)) scene.textures.addAtlas(key, asImage(colors), atlas, normals)?.setFilter(NEAREST);
  return atlas.sprites;
}

/**
 * Phaser takes the origin from each frame's pivot.
 * @type {(scene: Phaser.Scene, key: string, views: Atlas['sprites']) => Api.Hat}
 */
function addTurning(scene, key, views) {
  const hat = /** @type {Api.Hat} */ (scene.add.image(0, 0, key, views[0].name));
  hat.face = (dx, dy) => (dx || dy ? hat.setFrame(views[viewToward(dx, dy)].name) : hat);
  return hat;
}
