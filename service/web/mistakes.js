// Shows each refused value by its field, and on the stage a way to get there.
import { all, element, find, onClick } from './dom.js';
import { onPreview, currentMistakes } from './hat.js';
import { showProblem } from './messages.js';
import { onChange } from './state.js';
import { explain, labelOf } from './wording.js';

const banner = find('#mistakes', HTMLElement);
/** @type {HTMLElement[]} */
let messages = [];
let said = '';

/** @param {string} key */
const fieldOf = (key) => find(`#${key}`, HTMLElement);

function showMistakes() {
  const mistakes = currentMistakes();
  const saying = mistakes.map(explain).join();
  if (saying === said) return;
  said = saying;

  for (const message of messages) message.remove();
  for (const field of all('[aria-invalid]', HTMLElement)) {
    field.removeAttribute('aria-invalid');
    field.removeAttribute('aria-describedby');
  }
  messages = mistakes.map((mistake) => {
    const field = fieldOf(mistake.key);
    const message = showProblem(field, explain(mistake));
    message.id = `${mistake.key}-mistake`;
    field.setAttribute('aria-invalid', 'true');
    field.setAttribute('aria-describedby', message.id);
    field.closest('details')?.setAttribute('open', '');
    if (field === document.activeElement) message.scrollIntoView({ block: 'nearest' });
    return message;
  });
  banner.replaceChildren(...mistakes.map(({ key }) => element('button', { value: key }, `Check ${labelOf(key)}`)));
}

onChange(showMistakes);
onPreview((preview) => {
  showMistakes();
  find('#showcase', HTMLElement).classList.toggle('mistaken', preview.mistakes.length > 0);
});
onClick('#mistakes button', (button) => {
  const field = fieldOf(button.getAttribute('value') ?? '');
  field.scrollIntoView({ block: 'center' });
  (field.querySelector('input') ?? field).focus();
});
