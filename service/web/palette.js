// What the palette's field has beside its text: a list of the named ones, and taking a palette's file.
import { element, find } from './dom.js';
import './fields.js';
import { notify } from './messages.js';
import { readHeader, readPng } from './png-read.js';
import { Refusal, askJson, urlOf } from './service.js';
import { update } from './state.js';

const NAMED = { '': 'None', pico8: 'PICO-8', db32: 'DB32', endesga32: 'Endesga 32' };
const MOST_COLORS = 256;
const TALLEST_SWATCH = 128;

const field = find('#palette', HTMLInputElement);
const list = element('select', { name: 'palette', ariaLabel: 'Pick a palette' },
  ...Object.entries(NAMED).map(([value, title]) => element('option', { value }, title)));
const picker = element('input', { type: 'file', accept: '.hex,.gpl,.pal,.txt,.png', ariaLabel: 'Choose a palette file' });
list.dataset.unlisted = 'Your own';
field.placeholder = 'or colours, or drop a file';
field.before(list);
field.after(element('label', { className: 'button file' }, picker, 'File…'));

/** @param {Blob} file a PNG of swatches */
async function swatchesOf(file) {
  const { data } = await readPng(file);
  /** @type {Set<number>} */
  const colors = new Set();
  for (let at = 0; at < data.length; at += 4) {
    if (data[at + 3]) colors.add(data[at] << 16 | data[at + 1] << 8 | data[at + 2]);
    if (colors.size > MOST_COLORS) throw new Refusal(`It has over ${MOST_COLORS} colours.`);
  }
  return [...colors].map((color) => color.toString(16).padStart(6, '0')).join();
}

/** @param {File} file which is one by its name, or as a PNG of one row of swatches, in which there can be no character */
export async function isPalette(file) {
  if (/\.(hex|gpl|pal|txt)$/i.test(file.name)) return true;
  try {
    if ((await readHeader(file)).height > TALLEST_SWATCH) return false;
    const { width, data } = await readPng(file);
    const pixels = new Uint32Array(data.buffer);
    return pixels.every((pixel, at) => pixel === pixels[at % width]) && pixels.some((pixel) => pixel !== pixels[0]);
  } catch {
    return false; // the fitting room says what is wrong with it
  }
}

/**
 * The service reads the text, and its link to the hat has the plain list.
 * @param {string} text
 */
async function listOf(text) {
  // The names of a GIMP palette's colours would fill the URL.
  const unnamed = /^\s*gimp/i.test(text) ? text.replace(/^[ \t]*(\d{1,3}(?:[ \t]+\d{1,3}\b){2,3}).*/gm, '$1') : text;
  const palette = unnamed.replace(/[ \t]+/g, ' ');
  const { image } = await askJson(urlOf('hat/0.json', { palette }));
  const colors = new URL(image, location.href).searchParams.get('palette');
  if (!colors) throw new Refusal('It has no colours.');
  return colors;
}

/**
 * @param {File} file
 * @param {HTMLElement} [control] by which to answer
 */
export async function takePalette(file, control = picker) {
  if (document.activeElement !== field || control !== picker) control.focus({ preventScroll: true }); // which brings the answer into sight
  try {
    const palette = await listOf(/\.png$/i.test(file.name) ? await swatchesOf(file) : await file.text());
    update({ palette });
    notify(control, `The palette is now “${file.name}”.`);
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    notify(control, `“${file.name}” is no palette. ${error.message}`, 'problem');
  }
}

/** @param {EventTarget | null} target */
export const isPaletteField = (target) => target instanceof Node && Boolean(field.parentElement?.contains(target));

picker.addEventListener('change', () => {
  if (picker.files?.[0]) takePalette(picker.files[0]);
  picker.value = '';
});
// A field has one line, and a palette file's meaning is in its lines.
field.addEventListener('paste', (event) => {
  const text = event.clipboardData?.getData('text') ?? '';
  if (!text.trim().includes('\n')) return;
  event.preventDefault();
  takePalette(new File([text], 'pasted text'));
});
