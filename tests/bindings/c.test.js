// The C library: as `make install` leaves it, and through CMake.
import assert from 'node:assert/strict';
import { describe, it } from 'node:test';
import { Folder, fromBuild, repositoryUrl } from './folder.js';
import { assertExamples, assertReplays, examples } from './support.js';

const README = 'core/README.md';
const SOURCES = ['tests/bindings/replay/replay.c', 'tests/bindings/neighbours.c'];
const NEIGHBOURS = { json_c: '-ljson-c', shared_jansson: '-ljansson', static_jansson: '-l:libjansson.a' };
const defineFor = (name) => (name === 'json_c' ? '' : '-DOWN_JANSSON');

describe('make install', () => {
  const folder = new Folder(...SOURCES).installLibrary();
  const compile = (words) => `cc ${words} $(pkg-config --cflags --libs tubeteika)`;

  it("gives the service's answers", () => assertReplays(folder, `${compile('replay.c')}; ./a.out`));

  it("runs the README's example", () => assertExamples(folder, examples('c', README), 'game.c', `${compile('game.c')}; ./a.out`));

  it("works beside a game's own JSON library", () => {
    for (const [name, library] of Object.entries(NEIGHBOURS)) {
      assert.equal(folder.run(`${compile(`${defineFor(name)} neighbours.c ${library}`)}; ./a.out`).toString(), '832\n', name);
    }
  });
});

describe('CMake', () => {
  const url = repositoryUrl();
  const [{ code: fetching }] = examples('cmake', README);
  const [example] = examples('c', README);
  const prefix = new Folder().path;

  // Builds the README's example as C++, and the other programs as C.
  function assertWorks(finding, flags) {
    const folder = new Folder(...SOURCES);
    folder.write('game.cpp', example.code);
    folder.write('CMakeLists.txt', `cmake_minimum_required(VERSION 3.18)
      project(game C CXX)
      add_executable(game game.cpp)
      ${finding}
      add_executable(replay replay.c)
      target_link_libraries(replay tubeteika::tubeteika)
      ${Object.entries(NEIGHBOURS).map(([name, library]) => `add_executable(${name} neighbours.c)
        target_compile_options(${name} PRIVATE ${defineFor(name)})
        target_link_libraries(${name} ${library} tubeteika::tubeteika)`).join('\n')}`);
    folder.run(`cmake -B build -DCMAKE_BUILD_TYPE=Debug ${flags}; env -u MAKEFLAGS cmake --build build --parallel 2`);
    assert.equal(folder.run('build/game').toString(), example.prints);
    for (const name of Object.keys(NEIGHBOURS)) assert.equal(folder.run(`build/${name}`).toString(), '832\n', name);
    assertReplays(folder, 'build/replay', 10);
    return folder;
  }

  it("fetches a static library with the system's jansson, and installs it for find_package", () => {
    assertWorks(fetching, `-DTUBETEIKA_URL=${url}`).run(`cmake --install build --prefix '${prefix}'`);
    assertWorks('find_package(tubeteika 1.1 REQUIRED)\ntarget_link_libraries(game tubeteika::tubeteika)', `-DCMAKE_PREFIX_PATH='${prefix}'`);
  });

  it("fetches a shared library with jansson's source", () => {
    assertWorks(fetching,
      `-DTUBETEIKA_URL=${url} -DBUILD_SHARED_LIBS=ON -DFETCHCONTENT_SOURCE_DIR_TUBETEIKA_JANSSON='${fromBuild('cross/source/jansson')}'`);
  });
});
