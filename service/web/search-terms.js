// The `traits` of a search: terms that must all hold, each of alternatives such as `cloth:red|cloth:blue`.
import { state, update } from './state.js';

/** @typedef {{trait: string, isNot: boolean}} Alternative */
/** @typedef {Alternative[]} Term */

/** @type {Record<string, string[]>} Each kind of trait, and the settings that hide a number's own. */
export const KINDS = {
  style: [],
  cloth: ['cloth', 'team'],
  thread: ['thread', 'team'],
  motif: [],
  shape: ['height', 'curve', 'corners'],
};

/** @param {string} trait */
export const kindOf = (trait) => trait.split(':')[0].trim();

/** @param {string} trait */
export const valueOf = (trait) => trait.slice(trait.indexOf(':') + 1).replaceAll('-', ' ');

/** @param {string} kind */
export const isOverridden = (kind) => KINDS[kind].some((key) => state[key]);

/** @returns {Term[]} */
export const chosenTerms = () => state.traits.split(',')
  .map((term) => term.split('|').map((word) => word.trim()).filter(Boolean))
  .map((words) => words.map((word) => ({ trait: word.replace(/^[-!]\s*/, ''), isNot: /^[-!]/.test(word) })))
  .filter((term) => term.length > 0);

/** @type {(...unwanted: string[]) => Term[]} */
export const termsWithout = (...unwanted) =>
  chosenTerms().map((term) => term.filter(({ trait }) => !unwanted.includes(trait))).filter((term) => term.length > 0);

/** @type {(trait: string, terms: Term[]) => Term[]} with `trait` as another choice for its kind */
export function termsOr(trait, terms) {
  const ofKind = terms.find((term) => term.every((other) => !other.isNot && kindOf(other.trait) === kindOf(trait)));
  ofKind?.push({ trait, isNot: false });
  return ofKind ? terms : [...terms, [{ trait, isNot: false }]];
}

/** @type {(terms: Term[]) => string} */
const textOf = (terms) => terms.map((term) => term.map(({ trait, isNot }) => (isNot ? `-${trait}` : trait)).join('|')).join();

/** @param {Term[]} terms */
export const filterBy = (terms) => update({ traits: textOf(terms), from: '' });
