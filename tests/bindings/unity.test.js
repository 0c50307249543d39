// The Unity package, over the stand-in for Unity. ../unity/Play.cs has the scenes.
import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { describe, it } from 'node:test';
import { UnityProject } from '../unity/project.js';
import { VERSION } from './folder.js';
import { assertReplays, examples, STYLE_FILE } from './support.js';

describe('Unity', () => {
  const project = new UnityProject('tests/bindings/replay/Replay.cs', 'tests/unity/Play.cs', STYLE_FILE);
  const [example] = examples('csharp', 'core/bindings/unity/README.md');
  project.write('Hero.cs', example.code);
  project.compile('Replay.cs Play.cs Hero.cs package/Samples~/*/*.cs');
  const command = (scene) => `'${project.dotnet}' game.dll ${scene}`;
  const play = (scene) => project.run(command(scene)).toString();

  it("gives the service's answers", () => assertReplays(project, command('Replays')));

  it("runs the README's example", () => assert.equal(play('Example'), example.prints));

  it('runs the sample', () => assert.equal(play('Sample'), ''));

  it('wears and regenerates hats, and leaves nothing behind', () => assert.equal(play('Lives'), ''));

  it('writes targets the same way in every culture', () => {
    assert.equal(play('Targets'), '/hat/%D1%8F%2F%3F.png?curve=2.5&cloth=%23a23&seeds=1,18446744073709551615&tilt=');
  });

  it('may be shared by threads, and throws once disposed', () => assert.equal(play('Threads'), `disposed ${VERSION}`));

  it('has a .meta with a GUID of its own for each plain file and folder', () => {
    const read = (path) => readFileSync(project.at(path), 'utf8');
    const paths = project.run("find package -mindepth 1 ! -name '*.meta' ! -name '*~' ! -type l").toString().trim().split('\n');
    const guids = paths.map((path) => read(`${path}.meta`).match(/^guid: ([0-9a-f]{32})$/m)[1]);
    assert.equal(new Set(guids).size, project.run("find package -name '*.meta'").toString().trim().split('\n').length);
    // Scenes refer to the component by this.
    assert.match(read('package/Runtime/TubeteikaHat.cs.meta'), /guid: 92f229091329c1f1c9fde7b9c45c7343/);
    assert.equal(JSON.parse(read('package/package.json')).version, VERSION);
  });
});
