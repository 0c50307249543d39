// Files that are dropped, pasted or chosen: a sheet, its descriptor, a rig, or a palette.
import { find, onClick } from './dom.js';
import { stemOf } from './files.js';
import { notify } from './messages.js';
import { isPalette, isPaletteField, takePalette } from './palette.js';
import { readHeader } from './png-read.js';
import { rigs, scaleOf } from './rigs.js';
import { changeRoom, room } from './room-state.js';
import { Refusal } from './service.js';
import { state } from './state.js';

/** @import { Given, Room, Sheet } from './room-state.js' */

const section = find('#fitting', HTMLElement);
const picker = find('#character', HTMLInputElement);
let fileCount = 0;

/**
 * @param {File} file which is copied, for a browser cannot read it once it is saved over
 * @returns {Promise<Partial<Room>>}
 */
async function readPart(file) {
  try {
    const given = { id: ++fileCount, name: file.name, bytes: new Blob([await file.arrayBuffer()]) };
    if (!/\.json$/i.test(file.name)) {
      const { width, height } = await readHeader(given.bytes);
      return { sheet: { ...given, width, height } };
    }
    const fields = JSON.parse(await given.bytes.text());
    return fields?.format ? { rigFile: given } : { descriptor: given };
  } catch (error) {
    const cause = error instanceof Refusal ? error.message : error instanceof SyntaxError ? 'It is not JSON.' : 'It cannot be read.';
    throw new Refusal(`“${file.name}” was not taken. ${cause}`);
  }
}

/**
 * A sheet that comes again, once mended, keeps everything. Another keeps only the files that came ahead of it.
 * @param {Sheet} sheet
 * @returns {Partial<Room>}
 */
function forgottenFor({ name, width, height }) {
  const old = room.sheet;
  if (old?.name === name && old.width === width && old.height === height) return {};
  /** @type {(file?: Given) => Given | undefined} */
  const kept = (file) => (!old || [stemOf(name), `${stemOf(name)}-rig`].includes(stemOf(file?.name ?? '')) ? file : undefined);
  return { options: {}, corrections: {}, descriptor: kept(room.descriptor), rigFile: kept(room.rigFile) };
}

/** @param {File[]} files */
async function takeIntoRoom(files) {
  section.focus({ preventScroll: true });
  section.scrollIntoView(); // by a padding that depends on the focus
  try {
    const parts = await Promise.all(files.map(readPart));
    /** @type {Partial<Room>} */
    const given = Object.assign({}, ...parts);
    if (Object.keys(given).length < parts.length) throw new Refusal('Give one sheet at a time, with its descriptor or its rig.');
    const { sheet, descriptor, rigFile } = given;
    const keepsRig = !rigFile && !descriptor && rigs.some((rig) => rig.name === state.rig && sheet && scaleOf(sheet, rig));
    changeRoom({ ...(sheet && forgottenFor(sheet)), ...(rigFile && { options: {}, corrections: {} }), ...given, rig: keepsRig ? state.rig : '' });
    if (!room.sheet) notify(picker, 'Now drop the sheet that it describes.');
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    notify(picker, error.message, 'problem');
  }
}

/**
 * @param {Event} event
 * @param {DataTransfer | null} transfer
 */
async function receive(event, transfer) {
  const files = [...transfer?.files ?? []];
  if (!files.length) return;
  event.preventDefault();
  const { target } = event;
  const arePalettes = await Promise.all(files.map((file) => isPaletteField(target) || isPalette(file)));
  const palette = files[arePalettes.indexOf(true)];
  const others = files.filter((file) => file !== palette);
  if (palette) takePalette(palette, others.length || (target instanceof Node && section.contains(target)) ? picker : undefined);
  if (others.length) takeIntoRoom(others);
}

/** @param {boolean} isOver */
const showDropping = (isOver) => document.body.classList.toggle('dropping', isOver);

// A file may land anywhere: the browser would otherwise leave the page to show it.
addEventListener('dragover', (event) => {
  if (!event.dataTransfer?.types.includes('Files')) return;
  event.preventDefault();
  showDropping(true);
});
addEventListener('dragleave', ({ relatedTarget }) => relatedTarget || showDropping(false));
addEventListener('drop', (event) => {
  showDropping(false);
  receive(event, event.dataTransfer);
});
addEventListener('paste', (event) => receive(event, event.clipboardData));
picker.addEventListener('change', () => {
  if (picker.files?.length) takeIntoRoom([...picker.files]);
  picker.value = ''; // so that the same file, once mended, can be chosen again
});
onClick('#figure', () => {
  changeRoom({ sheet: undefined, descriptor: undefined, rigFile: undefined, options: {}, corrections: {} });
  picker.focus();
});
