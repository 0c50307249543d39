import type { Seed, Tubeteika } from './tubeteika.js';

/** Where hats come from: what `load()` gives, or the service's address. */
export type HatSource = Tubeteika | string | URL;

/** The service's parameters. A colour may be a number, so `outline: 0` is black and `outline: false` none. */
export type WithNumbers<Options> = { [Name in keyof Options]: Options[Name] | number | readonly number[] };

export interface Player {
  seed: Seed;
  style?: string | null;
  team?: string | number | null;
}
