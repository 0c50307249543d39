// Asks the real service for everything that its OpenAPI document describes, and compares.
import assert from 'node:assert/strict';
import { spawn } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { env } from 'node:process';
import { createInterface } from 'node:readline';
import { after, test } from 'node:test';
import Ajv from 'ajv/dist/2020.js';

const service = spawn(env.TUBETEIKA_PROGRAM,
  ['--host', '127.0.0.1', '--port', '0', '--threads', '1', '--uploads', '--rigs', 'tests/openapi/rigs']);
after(() => service.kill());

async function readOrigin() {
  for await (const line of createInterface({ input: service.stderr })) {
    const [found] = line.match(/http:\/\/[\d.]+:\d+/) ?? [];
    if (found) return found;
  }
  throw new Error('the service did not start');
}

const origin = await readOrigin();
const openapi = await (await fetch(`${origin}/openapi.json`)).json();
const ajv = new Ajv({ allErrors: true, keywords: ['components'] });

const resolve = (node) => node.$ref?.split('/').slice(1).reduce((parent, key) => parent[key], openapi) ?? node;

const form = new FormData();
form.append('sheet', new Blob([readFileSync('tests/sheets/plain.png')]), 'hero.png');

const validators = new Map();

function assertValid(schema, value, what) {
  if (!validators.has(schema)) validators.set(schema, ajv.compile({ ...schema, components: openapi.components }));
  const validate = validators.get(schema);
  assert.ok(validate(value), `${what}: ${ajv.errorsText(validate.errors)}`);
}

async function assertDocumented(operation, target, status, headers = {}) {
  const response = await fetch(origin + target, { headers, ...operation.requestBody && { method: 'POST', body: form } });
  const body = await response.text();
  assert.equal(response.status, status, `${target}: ${body.slice(0, 300)}`);
  const described = resolve(operation.responses[status] ?? operation.responses[`${String(status)[0]}XX`]);
  for (const [name, { schema }] of Object.entries(openapi.components.headers)) {
    const value = response.headers.get(name);
    if (name in described.headers) {
      assertValid(schema, schema.type === 'integer' && value ? Number(value) : value, `${target}: ${name}`);
    } else if (status !== 304) {
      assert.equal(value, null, `${target}: ${name} is not described`);
    }
  }
  if (status !== 304) {
    const [type] = response.headers.get('content-type').split(';');
    const content = described.content[type] ?? described.content['*/*'];
    assert.ok(content, `${target}: ${type} is not described`);
    assertValid(content.schema, type.endsWith('json') ? JSON.parse(body) : body, target);
  }
  return response;
}

const allowedValues = ({ example, schema }) => [
  example, schema.default, schema.minimum, schema.maximum, ...schema.enum ?? schema.items?.enum ?? [],
].filter((value) => value !== undefined);

const refusedValues = ({ schema }) => [
  schema.minimum - 1, schema.maximum + 1, 'x'.repeat(schema.maxLength + 1 || 0), (schema.enum ?? schema.pattern) && 'other',
].filter((value) => value || value === 0);

const { styles } = await (await fetch(`${origin}/styles.json`)).json();

// What a parameter needs beside it, or left out, for each of its values to be legal.
const ROOM = {
  scale: { seeds: 1, frames: 1, rig: 'dot' },
  size: { seeds: 1, frames: 1 },
  corners: { width: 20 },
  hair: { rig: 'lpc54' },
  headroom: { rig: 'lpc54' },
  seed: { seeds: undefined },
};
const ROOM_IN_GIF = { shadow: { background: 'fff' } };
const ROOM_IN_SEARCH = { distinct: true, limit: 1 };
const isRefusedInGif = (name, value) => name === 'map' && value.startsWith('normal');

for (const [path, { get, post }] of Object.entries(openapi.paths)) {
  const operation = get ?? post;
  const parameters = (operation.parameters ?? []).map(resolve);
  const needed = parameters.filter((p) => p.required || p.name === 'seeds');
  const examples = Object.fromEntries(needed.map((p) => [p.name, p.example]));
  const isGif = path.endsWith('.gif');

  const targetWith = (values) => {
    const all = { ...examples, ...values };
    const query = Object.entries(all).filter(([name, value]) => value !== undefined && !path.includes(`{${name}}`));
    return `${path.replace(/{(\w+)}/, (_, name) => all[name])}?${new URLSearchParams(query)}`;
  };
  const searchRoom = (name) => path === '/search.json' && name !== 'limit' && ROOM_IN_SEARCH;
  const roomFor = ({ name }) => Object.fromEntries(Object.entries({ ...ROOM[name], ...isGif && ROOM_IN_GIF[name], ...searchRoom(name) })
    .filter(([other]) => get && parameters.some((p) => p.name === other)));

  test(path, async () => {
    const etag = (await assertDocumented(operation, targetWith({}), 200)).headers.get('etag');
    assert.equal('304' in operation.responses, etag !== null);
    if (etag) await assertDocumented(operation, targetWith({}), 304, { 'If-None-Match': etag });
    if (path !== '/') await assertDocumented(operation, targetWith({ unknown: 1 }), 400);

    for (const parameter of parameters) {
      const target = (value) => targetWith({ ...roomFor(parameter), [parameter.name]: value });
      const named = parameter.name === 'style' ? styles.map(({ name }) => name) : [];
      // What else an upload allows depends on its sheet, as the rig and a background do.
      const forUpload = ['rig', 'background'].includes(parameter.name) ? [] : [parameter.example];
      for (const value of get ? [...allowedValues(parameter), ...named] : forUpload) {
        await assertDocumented(operation, target(value), isGif && isRefusedInGif(parameter.name, value) ? 400 : 200);
      }
      for (const value of refusedValues(parameter)) {
        await assertDocumented(operation, target(value), 400);
      }
    }
  });
}
