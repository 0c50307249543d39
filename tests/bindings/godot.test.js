// The Godot add-on: in a game, in the editor, and exported.
import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { describe, it } from 'node:test';
import { GODOT, newProject, openProject } from '../clients/godot/project.js';
import { Folder } from './folder.js';
import { assertReplays, examples, HERO_SHEET } from './support.js';

const sceneOf = (script) => `[gd_scene format=3]
[ext_resource type="Script" path="res://${script}" id="1"]
[node name="Scene" type="Node2D"]
script = ExtResource("1")\n`;

const PRESET = `[preset.0]
name="Linux"
platform="Linux"
runnable=true
export_filter="all_resources"
include_filter=""
exclude_filter=""
[preset.0.options]
custom_template/release="template"
binary_format/architecture="x86_64"\n`;

describe('Godot', () => {
  const [example] = examples('gdscript', 'core/bindings/godot/README.md');
  const project = newProject('tests/bindings/replay/replay.gd', 'tests/bindings/godot', HERO_SHEET);
  project.run('mv plain.png hero.png');
  project.write('example.gd', example.code);
  for (const name of ['example', 'replay']) project.write(`${name}.tscn`, sceneOf(`${name}.gd`));
  project.write('export_presets.cfg', PRESET);
  openProject(project);
  const godot = (words) => `'${GODOT}' --headless --no-header ${words}`;

  it("gives the service's answers", () => assertReplays(project, `cat > input; ${godot('--quit replay.tscn')} >&2; cat output`));

  it("runs the README's example, and reports nothing", () => {
    assert.equal(project.run(`${godot('--quit example.tscn')} 2>&1`).toString(), example.prints);
  });

  it('shows in the editor, and saves no picture in the scene', () => {
    assert.match(project.run(godot('--editor --quit-after 100 godot/editor.tscn')).toString(), /editor true, hat \(55.0, 55.0\), dressed true, picture false/);
  });

  // Neither Debian nor conda-forge has export templates. The loader that starts Godot stands in for one: under
  // the game's name, it starts the editor's program, which finds the pack and the library as a template would.
  it('works in an exported game', () => {
    const [, loader, words] = readFileSync(GODOT, 'utf8').match(/^exec (\S+) (.*) "\$@"$/m);
    const game = new Folder();
    project.run(`cp ${loader} template; printf '[application]\\nrun/main_scene="res://example.tscn"\\n' >> project.godot
      ${godot(`--export-release Linux '${game.at('game.x86_64')}'`)}`);
    assert.equal(game.run(`HOME=$PWD ./game.x86_64 ${words} --headless --no-header --quit 2>&1`).toString(), example.prints);
  });
});
