// Puts a field for each parameter in the part of the page that has its group in `data-groups`.
import { capitalised, element, find } from './dom.js';
import { fieldOf } from './field.js';
import { PARAMETERS } from './parameters.js';

/** @param {string} group one that the page does not know gets a section of its own */
function homeOf(group) {
  const known = document.querySelector(`[data-groups~="${group}"]`);
  if (known) return known;
  const home = element('div', { className: 'fields' });
  home.dataset.groups = group;
  find('#take', HTMLElement).before(element('section', {}, element('h2', { className: 'heading' }, capitalised(group)), home));
  return home;
}

/** Like stands beside like: sliders, then colours and words, then switches and the wide lists. */
function rankOf(/** @type {HTMLElement} */ field) {
  return ['[type=range]', ':scope:not(.wide) > .pickers', ':scope:not(.wide) > .grow', '.switch', '*']
    .findIndex((selector) => field.querySelector(selector));
}

// index.html has controls of its own for a few.
const made = PARAMETERS.filter(({ name }) => !document.getElementById(name)).map((parameter) => ({ ...parameter, field: fieldOf(parameter) }));
made.sort((a, b) => rankOf(a.field) - rankOf(b.field) || Number(a.group === 'camera') - Number(b.group === 'camera'));
for (const { group, field } of made) homeOf(group).append(field);
