// The one-file program, beside the one that `make` builds: on Linux, under Wine, and on arm64 under qemu.
import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { describe, it } from 'node:test';
import { PNG } from 'pngjs';
import { PROGRAM } from '../clients/support.js';
import { Folder, QEMU, useWine, WINE } from './folder.js';
import { examples, HERO_SHEET, STYLE_FILE } from './support.js';

const SCRIPT = `${examples('sh', 'service/cli/portable/README.md')[0].code}
  mkdir styles; cp apricot.json styles; cp hero.png Зарина.png
  ./tubeteika check-style styles/apricot.json
  ./tubeteika dress Зарина.png --styles styles --style apricot --rig rigs/hero.json -o новая/папка/шляпа.png
  ./tubeteika dress packed.png -o packed-hat.png
  ./tubeteika dress packed.png --seed bob -o packed-hat.png
  ./tubeteika get '/hat/Зарина.gif?style=any' > turning.gif
  ./tubeteika get /random.png -o random.png
  ./tubeteika import-palette hat.png > palette.txt`;
const PICTURES = ['hero-hat.png', 'hat.png', 'новая/папка/шляпа.png', 'packed-hat.png'];
const OTHER_FILES = ['rigs/hero.json', 'packed-hat.json', 'turning.gif', 'palette.txt'];

// A folder where ./tubeteika runs `command`.
function studio(command) {
  const folder = new Folder(HERO_SHEET, STYLE_FILE, 'tests/sheets/packed.png', 'tests/sheets/packed.json');
  folder.write('tubeteika', `#!/bin/sh\nexec ${command} "$@"\n`);
  folder.run('chmod +x tubeteika; mv plain.png hero.png');
  return folder;
}

function work(folder) {
  const printed = folder.run(SCRIPT).toString();
  const pictures = PICTURES.map((name) => PNG.sync.read(readFileSync(folder.at(name))).data);
  return { printed, pictures, files: OTHER_FILES.map((name) => readFileSync(folder.at(name), 'latin1')) };
}

const expected = work(studio(`'${PROGRAM}'`));

for (const [platform, command, needs] of [
  ['linux-x86_64', 'program/tubeteika', /^(lib(c|m|pthread)\.so\.\d|ld-linux.*)$/],
  ['linux-arm64', `${QEMU} program/tubeteika`, /^(lib(c|m|pthread)\.so\.\d|ld-linux.*)$/],
  ['windows-x86_64', `${WINE} program/tubeteika.exe`, /^(api-ms-win-crt-.*|ADVAPI32|KERNEL32)\.dll$/],
]) {
  describe(platform, () => {
    const folder = studio(command);
    folder.run(`mv '${new Folder().unpack(`-program-${platform}.zip`).path}' program`);
    if (command.startsWith(WINE)) useWine(folder);

    it("runs the README's commands, and makes the same files", () => assert.deepEqual(work(folder), expected));

    it('spares its input, and says that it has no server', () => {
      assert.throws(() => folder.run('./tubeteika dress hero.png -o ./hero.png'), /would overwrite the input/);
      assert.throws(() => folder.run('./tubeteika'), /has no server/);
    });

    it('needs only what the system has', () => {
      const [, libraries] = folder.run('llvm-readobj-14 --needed-libs program/tubeteika*').toString().match(/\[(.*)\]/s);
      for (const library of libraries.trim().split(/\s+/)) assert.match(library, needs);
    });
  });
}
