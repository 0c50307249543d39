// Sorting a sheet's frames into animations, which no rig states.

/** @import { Frame } from './frames.js' */

/** Sheets of the Liberated Pixel Cup have this many columns, and the walk toward the viewer in this row. */
const LPC = { columns: 13, walk: 10 };
const SHORTEST_WALK = 3;
const DIRECTION = /up|down|left|right|front|back|side|north|south|east|west/gi;

/** @type {(frame: Frame) => string | undefined} the name of its animation */
const labelOf = ({ tag, name }) => tag ?? name?.replace(/\d+(?=\D*$)/, '');

/** @type {(frames: Frame[], keyOf: (frame: Frame) => unknown) => Frame[][]} */
function grouped(frames, keyOf) {
  /** @type {Map<unknown, Frame[]>} */
  const groups = new Map();
  for (const frame of frames) {
    if (!groups.get(keyOf(frame))?.push(frame)) groups.set(keyOf(frame), [frame]);
  }
  return [...groups.values()];
}

/** @type {(row: Frame[]) => Frame[][]} the characters that stand side by side in it, if it has equal runs of each head */
function charactersIn(row) {
  const runs = grouped(row, ({ head }) => head);
  const areEqual = runs.every((run) => run.length === runs[0].length && run.every(({ index }, at) => index === run[0].index + at));
  return areEqual && runs[0].length >= SHORTEST_WALK ? runs : [row];
}

/** @type {(line: Frame[]) => Frame[][]} A doubted frame's view is a guess, so it goes with the frame before. */
function byView(line) {
  let view = (line.find(({ doubt }) => !doubt) ?? line[0]).view;
  const views = new Map(line.map((frame) => [frame, view = frame.doubt ? view : frame.view]));
  return grouped(line, (frame) => views.get(frame));
}

/**
 * @param {Frame[]} frames
 * @param {number} columns of the rig's grid, or 0
 * @returns {Frame[][]} each a tag, or a run of names, of a row or of a column, that faces one way
 */
export function animationsOf(frames, columns) {
  /** @type {(lineOf: (frame: Frame) => unknown) => Frame[][]} */
  const runs = (lineOf) => grouped(frames, lineOf).flatMap(byView);
  /** @type {(frame: Frame) => number} */
  const rowOf = ({ index, rect }) =>
    (columns ? Math.floor(index / columns) : frames.findIndex((other) => other.rect.y + other.rect.h > rect.y + rect.h / 2));
  const byRow = runs((frame) => labelOf(frame) ?? rowOf(frame));
  const byColumn = columns ? runs(({ index }) => index % columns) : byRow;
  return byRow.length === frames.length && byColumn.length < byRow.length ? byColumn : byRow.flatMap(charactersIn);
}

/** @type {(animations: Frame[][], columns: number) => Frame} the first of the walk toward the viewer, as far as that can be told */
export function firstOfWalk(animations, columns) {
  const starts = animations.map(([first]) => first);
  const walks = starts.filter((frame) => /walk/i.test(labelOf(frame) ?? '') || (columns === LPC.columns && frame.index === LPC.walk * columns));
  const choices = walks.length ? walks : starts;
  return choices.find(({ view }) => view === 'front') ?? choices[0];
}

/** @type {(animations: Frame[][], index: number) => Frame[][]} that frame's animation, and its namesakes or else its neighbours that face other ways */
export function companyOf(animations, index) {
  /** @type {(animation?: Frame[]) => string | undefined} */
  const actionOf = (animation) => animation && labelOf(animation[0])?.replace(DIRECTION, '');
  const action = actionOf(animations.find((animation) => animation.some((frame) => frame.index === index)));
  const namesakes = animations.filter((animation) => actionOf(animation) === action);
  /** @type {Frame[][][]} */
  const companies = [];
  for (const animation of namesakes.length > 1 ? namesakes : animations) {
    const open = companies.slice(-8).find((company) => company.every(([{ view }]) => view !== animation[0].view));
    if (!open?.push(animation)) companies.push([animation]);
  }
  return companies.find((company) => company.flat().some((frame) => frame.index === index)) ?? [];
}
