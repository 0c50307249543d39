// The native files of other platforms: Windows's under Wine, and arm64's under qemu. Those of macOS cannot run here.
import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { describe, it } from 'node:test';
import { fromTop } from '../clients/support.js';
import { Folder, fromBuild, QEMU, useWine, VERSION, WINE } from './folder.js';
import { assertExamples, assertReplays, examples } from './support.js';

const REPLAY = 'tests/bindings/replay/replay.c';

// With the flags of the packages' own build, so that zig need not compile its C runtime again.
const FLAGS = '-O2 -g0 -s -ffunction-sections -fdata-sections';
const zig = (target) => `ZIG_GLOBAL_CACHE_DIR='${fromBuild('cross/cache')}' '${fromBuild('tools/zig/bin/zig')}' cc ${FLAGS} -target ${target}`;
const found = (text, pattern) => [...new Set([...text.toString().matchAll(pattern)].map(([, name]) => name))].sort();
const INTERFACE = found(readFileSync(fromTop('core/include/tubeteika.h')), /^TUBETEIKA_API [^(]*(tubeteika_\w+)\(/gm);

describe('Windows', () => {
  const folder = new Folder(REPLAY).unpack('-windows-x64.zip');
  folder.run(`mv tubeteika-${VERSION}-windows-x64/* .`);
  useWine(folder);
  const compileAndRun = (source) => `${zig('x86_64-windows-gnu')} -I. ${source} tubeteika.lib -o game.exe; ${WINE} game.exe`;

  it("gives the service's answers", () => assertReplays(folder, compileAndRun('replay.c')));

  it("runs the README's example", () => assertExamples(folder, examples('c', 'core/README.md'), 'game.c', compileAndRun('game.c')));

  it("exports the header's functions alone, and needs only what Windows has", () => {
    assert.deepEqual(found(folder.run('llvm-readobj-14 --coff-exports tubeteika.dll'), /Name: (.+)/g), INTERFACE);
    assert.deepEqual(found(folder.run('llvm-readobj-14 --coff-imports tubeteika.dll'), /Name: (?!api-ms-win-crt-)(.+)/g), ['KERNEL32.dll']);
  });
});

describe('Linux on arm64', () => {
  const folder = new Folder(REPLAY, 'core/include/tubeteika.h').unpack('-py3-none-manylinux_2_28_aarch64.whl');

  it("gives the service's answers", () => {
    assertReplays(folder, `${zig('aarch64-linux-gnu.2.28')} replay.c -Ltubeteika -ltubeteika -o replay
      ${QEMU} -E LD_LIBRARY_PATH=tubeteika replay`, 4);
  });
});

describe('every package', () => {
  const folder = new Folder().unpack('-love.zip');

  it("has libraries for Linux and macOS that export the header's functions alone", () => {
    const exported = (words) => found(folder.run(`llvm-nm-14 --defined-only --extern-only ${words}`), / [TDBRS] _?([a-z]\w+)$/gm);
    for (const processor of ['x86_64', 'arm64']) {
      assert.deepEqual(exported(`--dynamic tubeteika/linux-${processor}/libtubeteika.so`), INTERFACE);
      assert.deepEqual(exported(`--arch=${processor} tubeteika/macos/libtubeteika.dylib`), INTERFACE);
    }
  });

  it("has jansson's notice, a README and no links", () => {
    const endings = folder.run(`ls '${fromBuild('')}'`).toString().match(new RegExp(`(?<=^tubeteika-${VERSION})(.*\\.(zip|whl|tgz))$`, 'gm'));
    assert.ok(endings.length >= 13, `only ${endings}`);
    for (const ending of endings) {
      const contents = new Folder().unpack(ending);
      assert.match(contents.run('find . -path "*/notices/jansson.txt" -exec cat {} +').toString(), /Petri Lehtinen/, ending);
      assert.notEqual(contents.run('find . -name README.md -o -name METADATA').length, 0, ending);
      assert.equal(contents.run('find . -type l').length, 0, ending);
    }
  });
});
