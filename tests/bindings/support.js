// What the tests of the packages share: one list of cases, and the examples of the READMEs.
import assert from 'node:assert/strict';
import { createHash } from 'node:crypto';
import { readFileSync } from 'node:fs';
import { fromTop, PROGRAM, startService } from '../clients/support.js';
import { Folder, fromBuild } from './folder.js';

export const STYLE_FILE = 'docs/examples/apricot.json';
export const RIG_FILE = 'tests/bindings/rigs/walker.json';

export const readCases = () => JSON.parse(readFileSync(fromBuild('bindings/cases.json')));

export const digest = (label, bytes) => `${label} ${label === 'error' ? bytes : createHash('sha256').update(bytes).digest('base64')}`;

export const HERO_SHEET = 'tests/sheets/plain.png';
export const fitHero = () => new Folder().run(`'${PROGRAM}' fit '${fromTop(HERO_SHEET)}' -o hero.json; cat hero.json`).toString();

// The built service, with the style and the rigs that every build also loads.
export function startOperatorService() {
  const rigs = new Folder(RIG_FILE);
  rigs.write('hero.json', fitHero());
  return startService('--styles', new Folder(STYLE_FILE).path, '--rigs', rigs.path);
}

export function assertDigests(digests, expected, cases) {
  assert.equal(digests.length, cases.length);
  cases.forEach((item, i) => assert.equal(`${item.subject}\n${digests[i]}`, `${item.subject}\n${expected(item)}`));
}

// `command` reads lines of tab-separated fields:
//   image, text          a target
//   style, rig           a name, and a file
//   sheet                "WIDTH HEIGHT", and the pixels in hex
//   fit, dress           a target for that sheet, and perhaps its descriptor
//   report, descriptor   of the last of those; the report on one line, as in the service's header
// For each it prints "LABEL LENGTH", a line end and that many bytes. The label is WIDTHxHEIGHT for pixels,
// `text`, or `error` for a message.
// A slow host, or a second build of the same code, gets only each `stride`th of the seeded calls.
export function assertReplays(folder, command, stride = 1) {
  const cases = readCases().filter(({ call }, i) => !call || i % stride === 0);
  const broken = ['style', 'rig'].map((verb) => ({ verb, subject: 'broken', file: '{"format": 1, "tilte": ""}' }));
  const lines = [...broken, ...cases].map(({ verb, subject, file }) => `${verb}\t${subject}${file ? `\t${file}` : ''}\n`);
  const output = folder.run(command, lines.join(''));
  const digests = [];
  for (let at = 0; at < output.length;) {
    const start = output.indexOf('\n', at) + 1;
    const [label, length] = output.toString('utf8', at, start).split(' ');
    at = start + Number(length);
    digests.push(digest(label, output.subarray(start, at)));
  }
  for (const refusal of digests.splice(0, broken.length)) assert.match(refusal, /^error .*tilte/);
  assertDigests(digests, ({ answer }) => answer, cases);
}

// The page's code blocks in `language`, each with what its "prints:" comments promise.
export function examples(language, page) {
  const blocks = [...readFileSync(fromTop(page), 'utf8').matchAll(new RegExp(`^\`\`\`${language}\n(.*?)^\`\`\``, 'gms'))];
  assert.notEqual(blocks.length, 0, `${page} has no ${language}`);
  return blocks.map(([, code]) => (
    { code, prints: [...code.matchAll(/ prints: (.*?)( \*\/)?$/gm)].map(([, line]) => `${line}\n`).join('') }));
}

// Saves each example as `name`, and runs `command`.
export function assertExamples(folder, blocks, name, command) {
  for (const { code, prints } of blocks) {
    assert.notEqual(prints, '', `this example promises nothing:\n${code}`);
    folder.write(name, code);
    assert.equal(folder.run(command).toString().replaceAll('\r\n', '\n'), prints);
  }
}
