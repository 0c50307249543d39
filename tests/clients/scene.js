// What every engine is asked to draw, and the comparison of its screenshots with the service's pixels.
import assert from 'node:assert/strict';
import { PNG } from 'pngjs';
import { over, pixelAt } from './support.js';

// One sprite, enlarged, with its origin at `position`: a hat's anchor, or the corner of a character's frame.
export const SCENE = { size: 200, zoom: 2, position: [100, 100], backdrop: [0, 255, 0] };

// Walking directions on the screen, and the view that each must show.
export const WALK = [
  [0, 0, 'front'], [3, 0, 'right'], [0, 0, 'right'], [1, 1, 'front-right'], [1, -1, 'back-right'],
  [0, -2, 'back'], [-1, -1, 'back-left'], [-5, 1, 'left'], [-0.1, -4, 'back'], [-1, 1, 'front-left'],
  [-1, 9, 'front'],
];

const BLEND_TOLERANCE = 2; // engines round a translucent pixel in their own ways

export const toQuery = (parameters) => String(new URLSearchParams(Object.entries(parameters).filter(([, value]) => value)));

// `colorAt` takes the sprite's own pixels, counted from its origin.
export function drawScene(colorAt) {
  const { size, zoom, position: [left, top] } = SCENE;
  const backdrop = [...SCENE.backdrop, 255];
  const data = new Uint8ClampedArray(4 * size * size);
  for (let y = 0; y < size; y++) {
    for (let x = 0; x < size; x++) {
      const color = colorAt(Math.floor((x - left) / zoom), Math.floor((y - top) / zoom));
      data.set(color[3] ? over(color, backdrop) : backdrop, 4 * (y * size + x));
    }
  }
  return { width: size, height: size, data };
}

function assertShot(shot, colorAt, title, tolerance = 0) {
  const expected = drawScene(colorAt);
  assert.ok(expected.data.filter((value, at) => at % 4 === 1 && value !== SCENE.backdrop[1]).length > 400, `${title} is all but empty`);
  assert.equal(shot.data.length, expected.data.length);
  const wrong = expected.data.findIndex((value, at) => Math.abs(shot.data[at] - value) > tolerance) >> 2;
  const place = [wrong % SCENE.size, Math.floor(wrong / SCENE.size)];
  assert.ok(wrong < 0, `${title}: (${place}) is ${pixelAt(shot, ...place)}, not ${pixelAt(expected, ...place)}`);
}

export async function assertHat(service, { seed, parameters }, view, shot) {
  const target = (type) => `/hat/${encodeURIComponent(seed)}.${type}?${toQuery({ generator: 3, ...parameters, view })}`;
  const sprite = await service.image(target('png'));
  const { anchor, scale } = await service.json(target('json'));
  assertShot(shot, (x, y) => pixelAt(sprite, x + scale * anchor.x, y + scale * anchor.y), target('png'));
}

// Asserts that `shots` show the hat after each step of WALK.
export async function assertWalk(service, outfit, shots) {
  assert.equal(shots.length, WALK.length);
  for (const [step, [, , view]] of WALK.entries()) await assertHat(service, outfit, view, shots[step]);
}

// Asserts that `shots` show each player's hat in turn, after each step of WALK.
export async function assertLobby(service, { players, parameters }, shots) {
  assert.equal(shots.length, players.length * WALK.length);
  for (const [place, { seed, style, team }] of players.entries()) {
    const own = { ...parameters, style: style ?? parameters.style, team: team ?? parameters.team };
    await assertWalk(service, { seed, parameters: own }, shots.slice(place * WALK.length, (place + 1) * WALK.length));
  }
}

// Resolves to a function for each frame of the sheet that the service dresses, which gives its colour at (x, y).
async function dressedFrames(service, { seed, parameters, sheet, descriptor }) {
  const ask = async (type) => (await service.upload(`/dress/${encodeURIComponent(seed)}.${type}?${toQuery(parameters)}`, { sheet, descriptor })).body;
  const image = PNG.sync.read(await ask('png'));
  return Object.values(JSON.parse(await ask('json')).frames).map(({ frame, spriteSourceSize: { x: left, y: top } }) => (x, y) => {
    const isInside = x >= left && x < left + frame.w && y >= top && y < top + frame.h;
    return isInside ? pixelAt(image, frame.x + x - left, frame.y + y - top) : [0, 0, 0, 0];
  });
}

// Asserts that `shots` show each frame of the sheet, dressed. `placed` may move or mirror a frame.
export async function assertDressed(service, orders, shots, placed = (colorAt) => colorAt) {
  const frames = await dressedFrames(service, orders);
  assert.equal(shots.length, frames.length);
  for (const [index, shot] of shots.entries()) {
    assertShot(shot, placed(frames[index]), `frame ${index}`, orders.parameters.shadow ? BLEND_TOLERANCE : 0);
  }
}
