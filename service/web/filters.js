// Choosing the traits that the grid's hats must have, may have, or must lack.
import { all, capitalised, element, find, onClick, setAvailable } from './dom.js';
import { onPreview } from './hat.js';
import { loader } from './loader.js';
import { KINDS, chosenTerms, filterBy, isOverridden, kindOf, termsOr, termsWithout, valueOf } from './search-terms.js';
import { askJson, urlOf } from './service.js';
import { onChange, state } from './state.js';
import { percent } from './wording.js';

/** @import { Alternative } from './search-terms.js' */

const row = find('#filters', HTMLElement);
const chosen = find('#terms', HTMLElement);
const load = loader(row);

const selects = new Map(Object.keys(KINDS).map((kind) => {
  const select = element('select', { ariaLabel: `Filter by ${kind}` }, element('option', { value: '' }));
  /** What the list has just added. Its next choice replaces that, or the arrows would add all that they pass. */
  let passed = '';
  select.addEventListener('input', () => {
    const others = termsWithout(passed, select.value);
    filterBy(select.value ? termsOr(select.value, others) : others);
    passed = select.value;
  });
  for (const type of ['pointerdown', 'blur']) select.addEventListener(type, () => { select.value = passed = ''; });
  return [kind, select];
}));
row.prepend(...selects.values());

/** @param {Alternative} alternative */
function pillOf({ trait, isNot }) {
  const name = `${kindOf(trait)} ${valueOf(trait)}`;
  return element('span', { className: 'pill' },
    kindOf(trait),
    element('button', { className: 'negate', value: trait, ariaLabel: `Not ${name}`, ariaPressed: String(isNot) }, isNot ? 'is not' : 'is'),
    element('b', {}, valueOf(trait)),
    element('button', { className: 'remove', value: trait, ariaLabel: `Remove ${name}` }, '×'));
}

/** @type {(groups: (Node | string)[][], word: string) => (Node | string)[]} */
const joined = (groups, word) => groups.flatMap((group, index) => (index ? [word, ...group] : group));

/** @type {string | undefined} The pills are kept while they hold, for one may have the focus. */
let shown;

function showFilters() {
  const terms = chosenTerms();
  const has = (/** @type {string} */ kind) => terms.flat().some(({ trait }) => kindOf(trait) === kind);
  for (const [kind, select] of selects) {
    select.options[0].textContent = has(kind) ? `Another ${kind}…` : `Any ${kind}`;
    select.classList.toggle('set', has(kind));
  }
  if (shown !== state.traits) chosen.replaceChildren(...joined(terms.map((term) => joined(term.map((one) => [pillOf(one)]), ' or ')), ' and '));
  shown = state.traits;
  setAvailable(find('#unfilter', HTMLElement), terms.length > 0);
  const hidden = Object.keys(KINDS).filter((kind) => isOverridden(kind) && has(kind));
  find('#overridden', HTMLElement).textContent =
    hidden.length ? `Filters go by each number’s own ${hidden.join(' and ')}, which your settings replace.` : '';
}

onChange(showFilters);
onPreview(({ values }) => {
  const url = urlOf('traits.json', { style: values.style });
  load(url, async (signal) => {
    /** @type {{traits: {name: string, share: number}[]}} */
    const { traits } = await askJson(url, signal);
    traits.sort((a, b) => a.name.localeCompare(b.name));
    for (const [kind, select] of selects) {
      select.replaceChildren(select.options[0], ...traits.filter(({ name }) => kindOf(name) === kind).map(({ name, share }) =>
        element('option', { value: name }, `${capitalised(valueOf(name))} · ${percent(share)}`)));
    }
  });
});

onClick('#unfilter', () => filterBy([]));
onClick('#terms .remove', (button) => {
  filterBy(termsWithout(button.getAttribute('value') ?? ''));
  find('#unfilter', HTMLElement).focus();
});
onClick('#terms .negate', (button) => {
  const trait = button.getAttribute('value') ?? '';
  filterBy(button.ariaPressed === 'true' ? termsOr(trait, termsWithout(trait)) : [...termsWithout(trait), [{ trait, isNot: true }]]);
  all('#terms .negate', HTMLButtonElement).find(({ value }) => value === trait)?.focus();
});
