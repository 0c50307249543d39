/**
 * Pixel-art skullcaps from seeds, with no server. Options are the parameters of the HTTP service,
 * and every answer is the service's own.
 */
import type { Atlas, Found, Hat, Parameters, Rig, RouteOptions, Sheet, Style, Trait } from './parameters.js';

export type { Atlas, AtlasFrame, Found, Hat, Point, Rectangle, Rig, Sheet, Size, Style, Trait } from './parameters.js';

/**
 * Makes a generator, with styles, rigs and memory of its own. It finds the WebAssembly module
 * itself, unless you give it one.
 */
export function load(source?: Source): Promise<Tubeteika>;

/** The URL of tubeteika.wasm or, in Node.js, its path; its bytes; or the compiled module. */
export type Source = string | { href: string } | ArrayBuffer | ArrayBufferView | object;

/** A refusal. Its message is the `detail` that the service would give. */
export class TubeteikaError extends Error {}

export interface Tubeteika {
  /** `/hat/{seed}.png` */
  drawHat(seed: Seed, options?: HatOptions): Pixels;
  /** `/hat/{seed}.svg` */
  drawSvg(seed: Seed, options?: HatOptions): string;
  /** `/atlas.png`: each of the seeds in each of `views`. */
  drawAtlas(seeds: Seeds, options?: AtlasOptions): Pixels;
  /** `/sheet/{seed}.png`: a layer for a whole character sheet. */
  drawSheet(seed: Seed, options: SheetOptions): Pixels;
  /** `/avatar/{seed}.png` */
  drawAvatar(seed: Seed, options?: AvatarOptions): Pixels;
  /** `/avatar/{seed}.svg` */
  drawAvatarSvg(seed: Seed, options?: AvatarOptions): string;

  /** `/dress/{seed}.png`: your character sheet, wearing the hat. */
  dress(seed: Seed, sheet: SheetPixels, options?: DressOptions & Packed): Dressed;
  /** `/fit.json`: finds the heads, and gives the text of a rig file to store. */
  fit(sheet: SheetPixels, options?: FitOptions & Packed): { rig: string; report: string };

  /** `/hat/{seed}.json` */
  describeHat(seed: Seed, options?: HatOptions): Hat;
  /** `/hats.json` */
  describeHats(seeds: Seeds, options?: HatsOptions): Hat[];
  /** `/atlas.json` */
  describeAtlas(seeds: Seeds, options?: AtlasOptions): Atlas;
  /** `/sheet/{seed}.json` */
  describeSheet(seed: Seed, options: SheetOptions): Sheet;

  /** `/styles.json` */
  styles(): Style[];
  /** `/rigs.json` */
  rigs(): Rig[];
  /** `/traits.json`: every trait of a style, and how common it is. */
  traits(options?: TraitsOptions): Trait[];
  /** `/search.json`: the numbers of hats that have all of `traits`. */
  search(options: SearchOptions): Found;

  /** Loads a style file, for use as `{ style: name }`. */
  addStyle(name: string, file: JsonFile): void;
  /** Loads a rig file, for use as `{ rig: name }`. */
  addRig(name: string, file: JsonFile): void;

  /** The pixels of any `.png` target, such as `/hat/42.png?view=side`. */
  image(target: string): Pixels;
  /** The text of a target such as `.json` or `.svg`. */
  text(target: string): string;

  readonly version: string;
}

/** An id above `Number.MAX_SAFE_INTEGER` has to be a string or a BigInt. */
export type Seed = string | number | bigint;
/** One seed, a text of numbers and ranges such as `'7,100..163'`, or an array of seeds and ranges. */
export type Seeds = Seed | readonly Seed[];
/** As in CSS: `#a8232f`, `rgb(168, 35, 47)` or `red`. */
export type Color = string;
/** The file's text, its bytes, or its parsed value. */
export type JsonFile = string | Uint8Array | ArrayBuffer | object;

export type View = Parameters['view'];
export type HatOptions = RouteOptions['/hat/{seed}.png'];
export type HatsOptions = RouteOptions['/hats.json'];
export type AtlasOptions = RouteOptions['/atlas.png'];
export type SheetOptions = RouteOptions['/sheet/{seed}.png'];
export type AvatarOptions = RouteOptions['/avatar/{seed}.png'];
export type DressOptions = RouteOptions['/dress/{seed}.png'];
export type FitOptions = RouteOptions['/fit.json'];
export type TraitsOptions = RouteOptions['/traits.json'];
export type SearchOptions = RouteOptions['/search.json'];

/** Yours to keep: `new ImageData(data, width, height)`. */
export interface Pixels {
  width: number;
  height: number;
  /** Red, green, blue and straight alpha, in rows from the top. */
  data: ReturnType<Uint8ClampedArray['slice']>;
}

/** As `ImageData` and pngjs have them. They are only read. */
export interface SheetPixels {
  width: number;
  height: number;
  data: Uint8Array | Uint8ClampedArray;
}

export interface Packed {
  /** A packed sheet's JSON, as TexturePacker and Aseprite write it. */
  descriptor?: JsonFile | null | undefined;
}

export interface Dressed extends Pixels {
  /** What was found and guessed, and which frames are bare or cropped. */
  report: string;
  /** For a packed sheet, the JSON that describes these pixels: its frames may have moved. */
  descriptor: string | null;
}
