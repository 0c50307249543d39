// The Python package, installed by pip into an environment of its own.
import assert from 'node:assert/strict';
import { describe, it } from 'node:test';
import { Folder, packageFile, repositoryUrl } from './folder.js';
import { assertExamples, assertReplays, examples, HERO_SHEET } from './support.js';

// Debian's Python, with Debian's pip and Pillow.
function install(requirement) {
  const folder = new Folder('tests/bindings/replay/replay.py', HERO_SHEET);
  folder.run(`mv plain.png hero.png; /usr/bin/python3 -m venv --without-pip --system-site-packages venv
    env -u MAKEFLAGS venv/bin/python -m pip install --no-index --no-cache-dir '${requirement}'`);
  return folder;
}

describe('Python', () => {
  const folder = install(packageFile('-py3-none-manylinux_2_28_x86_64.whl'));
  const run = (code) => folder.run('venv/bin/python', `from tubeteika import *\n${code}`).toString();

  it("gives the service's answers", () => assertReplays(folder, 'venv/bin/python replay.py'));

  it("gives the service's answers when built from a git URL", () => {
    assertReplays(install(`git+${repositoryUrl()}#subdirectory=core/bindings/python`), 'venv/bin/python replay.py', 10);
  });

  it("runs the README's example, which is well typed", () => {
    assertExamples(folder, examples('python', 'core/bindings/python/README.md'), 'game.py', 'venv/bin/python game.py');
    folder.run('mypy --strict --python-executable venv/bin/python game.py replay.py');
  });

  it('encodes seeds and parameters', () => {
    assert.equal(run(`print(target("/hat/{}.png", "я/{}?#", thread=["#fff", "rgb(1,2,3)"], tilt=None, outline=False))
print(target("/hats.json", seeds=(n for n in (1, 2)), names={"a&b"}))`),
    '/hat/%D1%8F%2F%7B%7D%3F%23.png?thread=%23fff%2Crgb%281%2C2%2C3%29&outline=False\n/hats.json?seeds=1%2C2&names=a%26b\n');
  });

  it('refuses what would silently be another hat', () => {
    assert.throws(() => run('Tubeteika().draw_hat(None)'), /TypeError: seed cannot be None/);
    assert.throws(() => run('Tubeteika().fit(Image(9, 9, bytes(81)))'), /TypeError: .* a pixel has four/);
    assert.throws(() => run('target("/hats.json", seeds=["Doe, Jane"])'), /TypeError: .* cannot hold a comma/);
  });

  it('gives and takes Pillow images, and needs no Pillow otherwise', () => {
    assert.equal(run(`import sys
hat = Tubeteika().draw_hat(7, canvas="40x30")
print("PIL" in sys.modules, hat.to_pillow().size, hat.to_pillow().tobytes() == hat.rgba)
import PIL.Image
sheet = PIL.Image.open("hero.png").quantize()
plain = Image(*sheet.size, sheet.convert("RGBA").tobytes())
print(Tubeteika().dress(7, sheet).image.tobytes() == Tubeteika().dress(7, plain).image.rgba != plain.rgba)`), 'False (40, 30) True\nTrue\n');
  });
});
