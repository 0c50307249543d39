// The LÖVE package, in a .love file, run under Xvfb.
import assert from 'node:assert/strict';
import { describe, it } from 'node:test';
import { Folder } from './folder.js';
import { assertExamples, assertReplays, examples, HERO_SHEET } from './support.js';

// LÖVE would show an error in its window and wait. This plays one frame instead of a game.
const CONFIGURATION = `
function love.conf(config) config.modules.audio = false end
function love.errorhandler(message) io.stderr:write(message, "\\n") os.exit(1) end
function love.run() if love.load then love.load() end if love.draw then love.draw() end return function() return 0 end end`;

const play = (files = 'tubeteika') => `cat > input; rm -f game.love; zip -qr game.love *.lua hero.png ${files}
  XDG_DATA_HOME=$PWD/saves xvfb-run --auto-servernum sh -c "love game.love < input > output 2> errors" || { cat errors; exit 1; }
  cat output`;

describe('LÖVE', () => {
  const folder = new Folder('tests/bindings/replay/replay.lua', HERO_SHEET).unpack('-love.zip');
  folder.run('mv plain.png hero.png');
  folder.write('conf.lua', CONFIGURATION);

  it("gives the service's answers", () => assertReplays(folder, `cp replay.lua main.lua; ${play()}`));

  it("runs the README's example", () => assertExamples(folder, examples('lua', 'core/bindings/lua/README.md'), 'main.lua', play()));

  it('encodes seeds', () => {
    folder.write('main.lua', 'local escape = require("tubeteika").escape print(escape("я/ %+?#"), escape(42))');
    assert.equal(folder.run(play()).toString(), '%D1%8F%2F%20%25%2B%3F%23\t42\n');
  });

  it('takes an installed library if the game has none', () => {
    folder.write('main.lua', 'print(require("tubeteika").image("/hat/1.png"):getWidth())');
    assert.equal(folder.run(`export LD_LIBRARY_PATH=$PWD/tubeteika/linux-x86_64; ${play('')}`).toString(), '55\n');
  });
});
