// Mixing styles: odds for each, which make a pool such as `chust:70,topu:25`.
import { consequencesOf } from './controls.js';
import { element, find } from './dom.js';
import { defaultOf } from './parameters.js';
import { lastControl, onChange, state, update } from './state.js';
import { percent } from './wording.js';

const list = find('#odds', HTMLElement);

/** @type {{name: string, box: HTMLInputElement, share: HTMLElement}[]} */
let entries = [];

/** @param {string} style */
export const isPool = (style) => /[:,]/.test(style);

/** @returns {Map<string, string>} the odds of each style that may be picked, unless that is left to `any` */
export function chosenOdds() {
  const pairs = (state.style || defaultOf('style')).split(',').map((entry) => entry.split(':').map((part) => part.trim()));
  return new Map(pairs.map(([name, odds = '1']) => [name, odds]));
}

function showOdds() {
  const odds = chosenOdds();
  const total = [...odds.values()].reduce((sum, value) => sum + Number(value), 0);
  for (const { name, box, share } of entries) {
    if (box !== lastControl()) box.value = odds.get(name) ?? '';
    const part = Number(odds.get(name)) / total;
    share.textContent = part > 0 ? percent(part) : '';
  }
}

/** @param {string[]} names */
export function offerOdds(names) {
  entries = names.map((name) => ({
    name,
    box: element('input', { type: 'text', className: 'number', inputMode: 'numeric', placeholder: '0', ariaLabel: `Odds of ${name}` }),
    share: element('small'),
  }));
  list.replaceChildren(...entries.map(({ name, box, share }) => element('label', {}, box, element('span', {}, `${name} `, share))));
  showOdds();
}

list.addEventListener('input', ({ target }) => {
  const pool = entries.filter(({ box }) => !/^\s*0*\s*$/.test(box.value)).map(({ name, box }) => `${name}:${box.value.trim()}`);
  if (target instanceof Element) update({ ...consequencesOf('style'), style: pool.join() || 'any' }, target);
});
find('#pool', HTMLDetailsElement).open = isPool(state.style);
onChange(showOdds);
