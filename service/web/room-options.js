// The fitting room's rig, and its fields for the flags of `dress`.
import { all, choose, element, find } from './dom.js';
import { GUIDES, OF_A_GRID } from './dress-remote.js';
import { fieldOf } from './field.js';
import { showProblem } from './messages.js';
import { onOutfit, outfit, refusal } from './outfit.js';
import { parametersOf } from './parameters.js';
import { onRigs, rigs } from './rigs.js';
import { changeRoom, onRoom, room } from './room-state.js';
import { onChange, state } from './state.js';
import { takesUploads } from './watch.js';

const OF_A_HAT = parametersOf('/hat/{seed}.png').map(({ name }) => name);
const OPTIONS = parametersOf('/fit.json').filter(({ name }) => name === 'width' || !OF_A_HAT.includes(name));
/** These need no service to dress the sheet. */
const LOCAL = ['width', 'hair'];
const FROM_FILE = '/';

const home = find('#room-options', HTMLElement);
const rigList = find('#rig', HTMLSelectElement);
const banner = find('#fitting-problem', HTMLElement);
let mayUpload = false;

/** @type {(name: string) => number} the cap's own come first, then the grid's, and the directions last */
const rankOf = (name) => Number(GUIDES.includes(name)) + Number(name.startsWith('views'));

/** Their controls' names start with `fit-`, to differ from those of the hat's own. */
const fields = OPTIONS.map((parameter) => {
  const { name } = parameter;
  // With no default, each word of a list is sent as it is, and so wins over a rig's.
  const field = fieldOf({ ...parameter, name: `fit-${name}`, fallback: '' });
  field.querySelector('label')?.setAttribute('data-flag', `--${name}`); // which the service's messages go by
  return { name, field };
}).sort((a, b) => rankOf(a.name) - rankOf(b.name));
home.append(...fields.map(({ field }) => field));

/** @param {string} name an option's */
function isOfUse(name) {
  const named = outfit?.order.named;
  if (name === 'hair' && named && !named.format) return false; // such a rig knows nothing of hair
  if (!mayUpload) return LOCAL.includes(name);
  return rigList.value ? !GUIDES.includes(name) : !(room.descriptor && OF_A_GRID.includes(name));
}

function showRigs() {
  const file = room.rigFile ? [element('option', { value: FROM_FILE }, room.rigFile.name)] : [];
  const choices = [element('option', { value: '' }, mayUpload ? 'Find the heads' : 'By its size'), ...file,
    ...rigs.map(({ name, title }) => element('option', { value: name }, title))];
  if (choices.map(({ text }) => text).join() !== [...rigList.options].map(({ text }) => text).join()) rigList.replaceChildren(...choices);
  choose(rigList, state.rig || (room.rigFile ? FROM_FILE : ''));
  for (const { name, field } of fields) field.hidden = !isOfUse(name);
}

/** @type {(name: string) => string} what stands for an option that is left empty */
function usualValue(name) {
  /** @type {Record<string, string | undefined>} */
  const known = { views: 'such as down,left,right,up', width: '', ...outfit?.usual };
  return known[name] ?? (OPTIONS.find((option) => option.name === name)?.fallback || 'found');
}

function showOptions() {
  for (const control of [...all('#room-options input', HTMLInputElement), ...all('#room-options select[name]', HTMLSelectElement)]) {
    const name = control.name.replace('fit-', '');
    if (control !== typedIn) control.value = room.options[name] || (control.type === 'text' ? '' : usualValue(name));
    control.setAttribute('placeholder', usualValue(name));
  }
}

/** @type {EventTarget | null} a box whose text is not yet confirmed */
let typedIn = null;
/** @type {HTMLElement | undefined} */
let message;

function showRefusal() {
  const name = refusal?.parameter;
  const field = fields.find((option) => option.name === name && !option.field.hidden)?.field;
  message?.remove();
  message = refusal && field && showProblem(field, refusal.message);
  if (field?.contains(document.activeElement)) message?.scrollIntoView({ block: 'nearest' });
  banner.textContent = refusal && (!field || !outfit) ? refusal.message : '';
}

/** @type {object} */
let gesture = {};

/** @param {Event} event */
function edit({ type, target: control }) {
  if (!(control instanceof HTMLInputElement || control instanceof HTMLSelectElement) || control === rigList) return;
  // Half of a grid's size is another grid, so text counts only when it is confirmed.
  typedIn = control.type === 'text' && type === 'input' ? control : null;
  const [name, value] = [control.name.replace('fit-', ''), control.value.trim()];
  if (!typedIn && value !== (room.options[name] ?? '')) changeRoom({ options: { ...room.options, [name]: value } }, gesture);
  if (type === 'change') gesture = {};
}

for (const type of ['input', 'change']) home.addEventListener(type, edit);
rigList.addEventListener('input', () => {
  const choice = rigList.value;
  changeRoom({ rig: choice === FROM_FILE ? '' : choice, ...(!choice && room.rigFile && { rigFile: undefined, corrections: {} }) });
});
takesUploads.then((answer) => {
  mayUpload = answer;
  showRigs();
});
onChange(showRigs);
onRigs(showRigs);
onRoom(showRigs);
onRoom(showOptions);
onOutfit(showRigs);
onOutfit(showOptions);
onOutfit(showRefusal);
