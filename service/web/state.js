// The page's state, mirrored in its address. Each change of hat is a step that Back undoes.
import { readAddress } from './address.js';
import { namesWhere } from './parameters.js';
import { withQuery } from './url.js';

/** @import { Values } from './address.js' */

/** Within a gesture, the address and the service hear of changes this often. Browsers ration the former. */
const SETTLE_MS = 150;
const UNDOABLE = ['seed', 'traits', ...namesWhere(() => true)];

/** @type {Readonly<Values>} */
export const state = readAddress(location.search);
export const seed = () => state.seed.trim() || '42';

const events = new EventTarget();
/** @type {Element | undefined} */
let gesture;
/** @type {number | undefined} */
let settling;

/** @param {() => void} listener runs now and after every change */
export function onChange(listener) {
  events.addEventListener('change', listener);
  listener();
}

/** @param {() => void} listener runs now and after changes, but only a few times a second during a gesture */
export function onSettle(listener) {
  events.addEventListener('settle', listener);
  listener();
}

/** The control that made the last change, if it is one that is dragged or typed in. */
export const lastControl = () => gesture;

const address = () => withQuery('', { ...state, seed: seed() });

/** @param {'pushState' | 'replaceState'} record */
function settle(record) {
  clearTimeout(settling);
  settling = undefined;
  history[record](null, '', address());
  events.dispatchEvent(new Event('change'));
  events.dispatchEvent(new Event('settle'));
}

/**
 * @param {Values} changes
 * @param {Element} [control] makes one gesture, and so one step, of a run of changes that name it
 */
export function update(changes, control) {
  if (control && control === gesture) {
    Object.assign(state, changes);
    settling ??= setTimeout(amend, SETTLE_MS, {});
    events.dispatchEvent(new Event('change'));
    return;
  }
  const isStep = UNDOABLE.some((key) => key in changes && changes[key] !== state[key]);
  if (isStep && settling) history.replaceState(null, '', address());
  gesture = control;
  Object.assign(state, changes);
  settle(isStep ? 'pushState' : 'replaceState');
}

/** @param {Values} changes that belong to the last step */
export function amend(changes) {
  Object.assign(state, changes);
  settle('replaceState');
}

/** Has every part of the page look again at what it should show. */
export const refresh = () => amend({});

// A gesture ends when its value is confirmed or left, or another is begun, however slowly it is made.
/** @param {Event} event */
function endGesture({ target }) {
  if (target === gesture) gesture = undefined;
}

addEventListener('focusout', endGesture);
addEventListener('keydown', (event) => event.key === 'Enter' && endGesture(event));
addEventListener('pointerdown', (event) => gesture?.matches('input:not([type=text])') && endGesture(event));
addEventListener('beforeinput', (event) => {
  const { target: box } = event;
  if (box instanceof HTMLInputElement && box.value && box.selectionStart === 0 && box.selectionEnd === box.value.length) endGesture(event);
});
addEventListener('popstate', () => {
  gesture = undefined;
  amend({ ...readAddress(location.search), slideshow: '' }); // it would carry off the hat just regained
});
refresh();
