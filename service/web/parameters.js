// The service's parameters, from its OpenAPI document. Modules that import this one wait for it.
import { askJson } from './service.js';

/**
 * @typedef {object} Schema
 * @property {string} type
 * @property {number} [minimum]
 * @property {number} [maximum]
 * @property {number} [maxLength]
 * @property {string[]} [enum]
 * @property {string | number} [default]
 */
/**
 * @typedef {object} Parameter
 * @property {string} name
 * @property {string} description
 * @property {string} kind
 * @property {string} group the part of the page that has its field, or '' for none
 * @property {string} fallback its default, or ''
 * @property {string} example
 * @property {string[]} words what it takes besides its kind, less synonyms
 * @property {Map<string, string>} synonyms
 * @property {string} [shortName]
 * @property {Schema} schema
 */

const { paths, components } = await askJson('openapi.json');

/** @type {(entry: any) => Parameter} */
function parameterOf(entry) {
  const fields = entry.$ref ? components.parameters[entry.$ref.split('/').at(-1)] : entry;
  const synonyms = new Map(Object.entries(fields['x-synonyms'] ?? {}));
  return {
    name: fields.name,
    description: fields.description.replaceAll('`', ''),
    kind: fields['x-kind'],
    group: fields['x-group'] ?? '',
    fallback: String(fields.schema.default ?? ''),
    example: String(fields.example),
    words: (fields['x-words'] ?? []).filter((/** @type {string} */ word) => !synonyms.has(word)),
    synonyms,
    shortName: fields['x-short-name'],
    schema: fields.schema,
  };
}

/** @type {(route: string) => Parameter[]} */
export const parametersOf = (route) => ((paths[route].get ?? paths[route].post).parameters ?? []).map(parameterOf);

const OF_A_HAT = parametersOf('/hat/{seed}.png');

/** Those that have a field, and a place in the page's address. */
export const PARAMETERS = OF_A_HAT.filter(({ group }) => group);

/** @param {string} name */
export const parameterNamed = (name) => OF_A_HAT.find((parameter) => parameter.name === name);

/** @param {(parameter: Parameter) => boolean} test */
export const namesWhere = (test) => PARAMETERS.filter(test).map(({ name }) => name);

/** @param {string} name */
export const defaultOf = (name) => parameterNamed(name)?.fallback ?? '';

/** @param {Parameter} parameter */
export const isSwitch = ({ kind, words }) => kind === 'word' && words.length === 2 && words.includes('true');

/** @type {number} */
export const LAST_NUMBER = components.schemas.Hat.properties.number.maximum;
