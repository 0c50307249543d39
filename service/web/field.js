// Makes a parameter's field, by its kind.
import { element } from './dom.js';
import { isSwitch } from './parameters.js';
import { labelOf } from './wording.js';

/** @import { Parameter } from './parameters.js' */

/** A number with more values than this is typed, and one with fewer than the least is picked from a list. */
const SLIDER_STEPS = { least: 5, most: 360 };

/** @type {(parameter: Parameter) => HTMLElement} */
const labelFor = ({ name }) => element('label', { htmlFor: name }, labelOf(name));

/** @type {(parameter: Parameter, properties?: Partial<HTMLInputElement>) => HTMLElement} */
function textBox({ name, words, fallback }, properties = { className: 'grow' }) {
  const placeholder = words.length > 1 && words.includes('true') ? 'true, false or rgb' : fallback || 'none';
  return element('input', { id: name, name, type: 'text', placeholder, autocomplete: 'off', spellcheck: false, ...properties });
}

/** @type {(parameter: Parameter, values: string[]) => HTMLElement} */
const list = ({ name, fallback }, values) => element('select', { id: name, name, className: 'grow' },
  ...values.map((value) => element('option', { value: value === fallback ? '' : value }, value)));

/** @type {(parameter: Parameter) => HTMLElement[]} */
function numberControls(parameter) {
  const { name, kind, schema: { minimum = 0, maximum = kind === 'degrees' ? 359 : Infinity } } = parameter;
  const step = kind === 'quarters' ? 0.25 : 1;
  const steps = (maximum - minimum) / step;
  if (steps > SLIDER_STEPS.most) return [textBox(parameter)];
  if (steps < SLIDER_STEPS.least && parameter.fallback) {
    return [list(parameter, Array.from({ length: steps + 1 }, (_, index) => String(minimum + index * step)))];
  }
  return [
    element('input', {
      id: `${name}-slider`, name, type: 'range', ariaLabel: `${labelOf(name)} slider`,
      min: String(minimum), max: String(maximum), step: String(step),
    }),
    // A phone's pad of digits has no minus.
    textBox(parameter, { className: 'number', inputMode: minimum < 0 ? 'text' : 'decimal' }),
  ];
}

/** @type {(parameter: Parameter) => HTMLElement[]} */
function controlsOf(parameter) {
  const { name, kind, words, schema } = parameter;
  if (kind === 'word') return [list(parameter, words)];
  if (['integer', 'number'].includes(schema.type)) return numberControls(parameter);
  const hasPickers = kind === 'colors' || (kind === 'color' && !words.length);
  return [...(hasPickers ? [element('span', { id: `${name}-pickers`, className: 'pickers' })] : []), textBox(parameter)];
}

/** @type {(parameter: Parameter) => HTMLElement} */
export function fieldOf(parameter) {
  const { name, description, schema } = parameter;
  const parts = isSwitch(parameter)
    ? [element('label', { className: 'switch' }, element('input', { id: name, name, type: 'checkbox' }), ` ${labelOf(name)}`)]
    : [labelFor(parameter), ...controlsOf(parameter)];
  return element('div', { className: schema.type === 'array' ? 'field wide' : 'field', title: description }, ...parts);
}
