/** Tubeteikas for PixiJS 8. Each function rejects with the reason if it fails. */
import type { Sprite, Spritesheet, Texture } from 'pixi.js';
import type { HatSource, Player, WithNumbers } from './engines.js';
import type { AtlasOptions, DressOptions, Seed } from './tubeteika.js';

export type { HatSource, Player };

/** A hat anchored at the centre of the rim. */
export interface Hat extends Sprite {
  /** Turns toward a direction on the screen (y down). Standing still keeps the view. */
  face(dx: number, dy: number): void;
}

/**
 * Dresses a parsed atlas, or the texture of a whole image. Resolves to a new one of the same kind, and to
 * what was found and guessed. A server needs a fitted `rig`.
 */
export function dressSheet<Sheet extends Spritesheet | Texture>(
  source: HatSource, seed: Seed, sheet: Sheet, parameters?: WithNumbers<DressOptions>,
): Promise<{ sheet: Sheet; report: string }>;

/** Resolves to a loose hat. Wearers of the same hat share a texture. */
export function loadHat(source: HatSource, seed: Seed, parameters?: WithNumbers<AtlasOptions>): Promise<Hat>;

/** Loads the hats of `players` as one new texture. `newHat(place)` makes the hat of `players[place]`. */
export function loadLobby(
  source: HatSource, players: readonly Player[], parameters?: WithNumbers<AtlasOptions>,
): Promise<{ texture: Texture; newHat(place: number): Hat }>;
