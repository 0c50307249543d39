/** Tubeteikas for Phaser 3 or 4. Each function rejects with the reason if it fails. */
import type * as Phaser from 'phaser';
import type { HatSource, Player, WithNumbers } from './engines.js';
import type { AtlasOptions, DressOptions, Seed } from './tubeteika.js';

export type { HatSource, Player };

/** A hat with its origin at the centre of the rim. */
export interface Hat extends Phaser.GameObjects.Image {
  /** Turns toward a direction on the screen (y down). Standing still keeps the view. */
  face(dx: number, dy: number): Hat;
}

export interface Lighting {
  /** The texture has no baked light, and carries a normal map. */
  lit?: boolean;
}

/**
 * Dresses the texture `sheetKey`: a sprite sheet, an atlas or a single image. Resolves to the key of a new
 * texture with the same frames, and to what was found and guessed. A server needs a fitted `rig`.
 */
export function dressSheet(
  scene: Phaser.Scene, source: HatSource, seed: Seed, sheetKey: string, parameters?: WithNumbers<DressOptions>,
): Promise<{ key: string; report: string }>;

/** Adds a loose hat to `scene`. Wearers of the same hat share a texture. */
export function addHat(
  scene: Phaser.Scene, source: HatSource, seed: Seed, parameters?: WithNumbers<AtlasOptions>, lighting?: Lighting,
): Promise<Hat>;

/** Loads the hats of `players` as one new texture. `addHat(place)` adds the hat of `players[place]`. */
export function loadLobby(
  scene: Phaser.Scene, source: HatSource, players: readonly Player[], parameters?: WithNumbers<AtlasOptions>, lighting?: Lighting,
): Promise<{ key: string; addHat(place: number): Hat }>;
