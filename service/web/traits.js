// The hat's own traits, each of which filters the grid.
import { all, element, find, onClick } from './dom.js';
import { onPreview, shownPreview } from './hat.js';
import { keepOneTabStop } from './keyboard.js';
import { chosenTerms, filterBy, isOverridden, kindOf, termsWithout, valueOf } from './search-terms.js';
import { onChange } from './state.js';

const chips = find('#hat-traits', HTMLElement);

/**
 * Only the first chip of a kind spells it out.
 * @param {string} trait
 * @param {number} index
 * @param {string[]} traits
 */
function chipOf(trait, index, traits) {
  const [kind, value] = [kindOf(trait), valueOf(trait)];
  const isFirst = kind !== kindOf(traits[index - 1] ?? '');
  return element('button', { className: 'trait', value: trait, ariaLabel: `${kind} ${value}`, title: `Filter the grid by this ${kind}` },
    element('span', {}, isFirst ? `${kind} ` : ''), value);
}

function markChosen() {
  const wanted = chosenTerms().flat().filter(({ isNot }) => !isNot).map(({ trait }) => trait);
  for (const chip of all('#hat-traits button', HTMLButtonElement)) chip.ariaPressed = String(wanted.includes(chip.value));
}

onChange(markChosen);
onPreview(({ hat }) => {
  chips.replaceChildren(...hat.traits.map(chipOf));
  keepOneTabStop(chips);
  markChosen();
});
onClick('#alike', () => {
  const traits = shownPreview()?.hat.traits ?? [];
  const kinds = ['style', 'cloth', 'motif'].filter((kind) => !isOverridden(kind));
  filterBy(kinds.flatMap((kind) => traits.find((trait) => kindOf(trait) === kind) ?? []).map((trait) => [{ trait, isNot: false }]));
});
onClick('#hat-traits button', (chip) => {
  const trait = chip.getAttribute('value') ?? '';
  filterBy([...termsWithout(trait), ...(chip.ariaPressed === 'true' ? [] : [[{ trait, isNot: false }]])]);
});
