// Each control with a `name` edits that part of the state, and shows it.
import { isKey, pick } from './address.js';
import { all, choose, element, find, onClick, setAvailable } from './dom.js';
import './fields.js';
import { SET_BY_SIZE, onPreview, shownPreview } from './hat.js';
import { defaultOf, namesWhere, parameterNamed } from './parameters.js';
import { lastControl, onChange, state, update } from './state.js';
import { labelOf } from './wording.js';

/** @import { Values } from './address.js' */
/** @import { Hat, Preview } from './hat.js' */

const NO_COLOR = '#eadfc8';

/** @param {string} name */
const pickersOf = (name) => all(`[type=color][name="${name}"]`, HTMLInputElement);

/** @param {HTMLElement} button */
const keysResetBy = ({ dataset }) => namesWhere(({ group }) => dataset.reset?.split(' ').includes(group) ?? false);

/**
 * What else an edit must change to make sense.
 * @param {string} key
 * @returns {Values}
 */
export function consequencesOf(key) {
  if (key === 'view') return { yaw: '', turn: '' };
  if (key === 'yaw') return { view: state.view === 'top' ? 'top' : '', turn: '' };
  if (key === 'seed') return { slideshow: '' };
  // Another style has other motifs and shapes, but the same colours.
  if (key === 'style') return { traits: state.traits.split(',').filter((term) => !/(style|motif|shape)\s*:/.test(term)).join(), from: '' };
  return {};
}

/** @param {HTMLInputElement | HTMLSelectElement} control */
function valueOf(control) {
  const { name, type, value } = control;
  if (type === 'color') return pickersOf(name).map((picker) => picker.value.slice(1)).join();
  if (type !== 'checkbox') return value;
  const isOn = control.matches(':checked');
  if (!parameterNamed(name)) return isOn ? '1' : '';
  return String(isOn) === defaultOf(name) ? '' : String(isOn);
}

/** @param {Event} event */
function edit({ target: control }) {
  if (!(control instanceof HTMLInputElement || control instanceof HTMLSelectElement) || !isKey(control.name)) return;
  const isGesture = ['text', 'range', 'color'].includes(control.type);
  update({ ...consequencesOf(control.name), [control.name]: valueOf(control) }, isGesture ? control : undefined);
}

/**
 * @param {Hat} hat
 * @returns {Record<string, string | number>} what it has for the fields whose default depends on the hat
 */
const choicesOf = ({ shape, yaw, tilt, scale, canvas, anchor, cloth, hem, threads }) => ({
  ...shape, yaw, tilt, scale, canvas: `${canvas.w}x${canvas.h}`, anchor: `${anchor.x},${anchor.y}`,
  cloth: cloth.slice(1), hem: hem.slice(1), thread: threads.join().replaceAll('#', ''),
});

/** @param {Preview} preview */
function showPickers({ hat, values }) {
  /** @type {Record<string, string[]>} */
  const known = { team: [values.team && !values.cloth ? hat.cloth : NO_COLOR], cloth: [hat.cloth], hem: [hat.hem], thread: hat.threads };
  for (const row of all('.pickers', HTMLElement)) {
    const name = row.id.replace(/-pickers$/, '');
    const colors = known[name] ?? values[name].split(',').map((color) => (/^[\da-f]{6}$/i.test(color) ? `#${color}` : NO_COLOR));
    // The pickers are kept, not rebuilt: one of them may be open.
    while (row.children.length > colors.length) row.lastChild?.remove();
    while (row.children.length < colors.length) {
      const label = labelOf(name).toLowerCase();
      const ariaLabel = parameterNamed(name)?.kind === 'colors' ? `Pick ${label} ${row.children.length + 1}` : `Pick the ${label}`;
      row.append(element('input', { type: 'color', name, ariaLabel }));
    }
    pickersOf(name).forEach((picker, index) => {
      if (picker !== lastControl()) picker.value = colors[index];
    });
  }
}

/**
 * @param {HTMLInputElement} input
 * @param {string} choice what the hat has, if the field is left empty
 */
function showInput(input, choice) {
  const { name, type } = input;
  const value = state[name];
  input.disabled = Boolean(state.size.trim()) && SET_BY_SIZE.includes(name);
  if (type === 'checkbox') {
    input.checked = ['1', 'true'].includes(value || defaultOf(name));
  } else if (type === 'range') {
    input.value = input === lastControl() && value ? value : choice || value || defaultOf(name);
  } else {
    if (input.value !== value) input.value = value; // which would move the caret
    if (choice) input.placeholder = choice;
  }
}

function showControls() {
  const hat = shownPreview()?.hat;
  const choices = hat ? choicesOf(hat) : {};
  for (const input of all('input[name]:not([type=radio], [type=color])', HTMLInputElement)) {
    if (isKey(input.name)) showInput(input, String(choices[input.name] ?? ''));
  }
  for (const select of all('select[name]', HTMLSelectElement)) {
    const { name, dataset } = select;
    if (isKey(name)) choose(select, state[name] === (dataset.default ?? defaultOf(name)) ? '' : state[name], dataset.unlisted);
  }
  for (const button of all('[data-reset]', HTMLElement)) setAvailable(button, keysResetBy(button).some((key) => state[key]));
}

find('#file-options', HTMLDetailsElement).open = namesWhere(({ name, group }) => group === 'file' && name !== 'scale').some((key) => state[key]);

addEventListener('input', edit);
onClick('[data-reset]', (button) => update(pick({}, keysResetBy(button))));
// A click on the view that is already chosen is no input, but should stop the turning all the same.
find('#view', HTMLElement).addEventListener('click', (event) => event.target instanceof HTMLInputElement && edit(event));
onChange(showControls);
onPreview(showControls);
onPreview(showPickers);
