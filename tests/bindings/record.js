// record.js FILE
// Asks the built service for every call in calls.js, and writes what each build has to answer.
import assert from 'node:assert/strict';
import { readFileSync, writeFileSync } from 'node:fs';
import { get } from 'node:http';
import { buffer } from 'node:stream/consumers';
import { PNG } from 'pngjs';
import { fromTop } from '../clients/support.js';
import { makeCalls, SHEET_TARGETS, TYPED_TARGETS } from './calls.js';
import { digest, fitHero, RIG_FILE, startOperatorService, STYLE_FILE } from './support.js';

const SERVER_ONLY = /^\/(random\..*|.*\.gif|playground\/.*|watch\.json|openapi\.json|healthz|readyz|metrics|)$/;
// These methods return the one member of their route's answer.
const MEMBERS = { describeHats: 'hats', styles: 'styles', rigs: 'rigs', traits: 'traits' };

const service = await startOperatorService();
process.on('exit', service.stop);

// Unlike fetch, this sends the target as it is.
const ask = (path) => new Promise((resolve, reject) => {
  get(service.origin, { path }, async (response) => resolve([response.statusCode, await buffer(response)])).on('error', reject);
});

// `answer` is the digest of what the C function gives, and `call.result` that of what the method returns.
async function record({ target, call }) {
  const method = call?.method;
  const [status, body] = await ask(target);
  assert.ok(status < 500, `${target}: ${status}`);
  const verb = /^[^?]*\.png($|[?&])/i.test(target) ? 'image' : 'text';
  let answer;
  let result;
  if (status !== 200) {
    answer = digest('error', JSON.parse(body).detail);
  } else if (verb === 'image') {
    const { width, height, data } = PNG.sync.read(body);
    answer = digest(`${width}x${height}`, data);
  } else {
    answer = digest('text', body);
    if (method && !method.endsWith('Svg')) {
      const value = JSON.parse(body);
      result = digest('text', JSON.stringify(method in MEMBERS ? value[MEMBERS[method]] : value));
    }
  }
  return { verb, subject: target, answer, call: call && { ...call, result: result ?? answer } };
}

const oneLine = (text) => text.replaceAll('\n', ' ');

// The cases that set a sheet, and then fit or dress it and ask for the report and the descriptor.
async function recordSheet([name, descriptorName, targets]) {
  const [sheet, descriptor] = [name, descriptorName].map((file) => file && fromTop(`tests/sheets/${file}`));
  const file = descriptor ? oneLine(readFileSync(descriptor, 'utf8')) : undefined;
  const { width, height, data } = PNG.sync.read(readFileSync(sheet));
  const made = [{ verb: 'sheet', subject: `${width} ${height}`, file: data.toString('hex'), answer: digest('text', '') }];
  for (const subject of targets) {
    const { status, body, report } = await service.upload(subject, { sheet, descriptor });
    const verb = subject.startsWith('/fit') ? 'fit' : 'dress';
    const image = status === 200 && verb === 'dress' && PNG.sync.read(body);
    const answer = image ? digest(`${image.width}x${image.height}`, image.data) : digest('text', body);
    made.push({ verb, subject, file, answer: status === 200 ? answer : digest('error', JSON.parse(body).detail) });
    if (status === 200) made.push({ verb: 'report', subject, answer: digest('text', report) });
    if (image && descriptor) {
      made.push({ verb: 'descriptor', subject, answer: digest('text', (await service.upload(subject.replace('.png', '.json'), { sheet, descriptor })).body) });
    }
  }
  assert.ok(made.some(({ verb }) => verb === 'report'), `all is refused for ${name}`);
  return made;
}

// Each parameter of each route that the library has must be in a call that succeeds.
async function assertCoversOpenApi(calls, cases) {
  const { paths, components } = await service.json('/openapi.json');
  const missing = [];
  for (const [route, { get: operation }] of Object.entries(paths)) {
    if (!operation || SERVER_ONLY.test(route)) continue;
    const answered = calls.filter((call, i) => call.route === route && !cases[i].answer.startsWith('error'));
    const queries = answered.map(({ target }) => new URLSearchParams(target.split('?')[1]));
    if (answered.length === 0) missing.push(route);
    for (const reference of operation.parameters ?? []) {
      const { name, in: place } = components.parameters[reference.$ref?.split('/').pop()] ?? reference;
      if (place === 'query' && !queries.some((query) => query.get(name))) missing.push(`${route}?${name}`);
    }
  }
  assert.deepEqual(missing, [], 'add these to calls.js');
}

const names = async (list, query = '') => (await service.json(`/${list}.json${query}`))[list].map(({ name }) => name);
const calls = makeCalls({ styles: await names('styles'), rigs: await names('rigs'), traits: await names('traits', '?style=any') });
const cases = [];
for (const call of [...calls, ...TYPED_TARGETS.map((target) => ({ target }))]) cases.push(await record(call));
await assertCoversOpenApi(calls, cases);
for (const sheet of SHEET_TARGETS) cases.push(...await recordSheet(sheet));

const refused = cases.filter(({ answer }) => answer.startsWith('error')).length;
assert.ok(refused > cases.length / 20 && refused < cases.length / 3, `${refused} of ${cases.length} are refused`);
console.log(`recorded ${cases.length} targets, of which ${refused} are refused`);

const load = (verb, subject, text) => ({ verb, subject, file: oneLine(text.toString()), answer: digest('text', '') });
writeFileSync(process.argv[2], JSON.stringify(
  [load('style', 'apricot', readFileSync(fromTop(STYLE_FILE))), load('rig', 'hero', fitHero()), load('rig', 'walker', readFileSync(fromTop(RIG_FILE))), ...cases],
  (_, value) => (typeof value === 'bigint' ? { bigint: String(value) } : value)));
process.exit();
