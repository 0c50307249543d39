// A project that has the Unity package, built by the .NET SDK against the stand-in in this folder.
import { Folder, fromBuild } from '../bindings/folder.js';

const SDK = fromBuild('tools/dotnet/lib/dotnet');

export class UnityProject extends Folder {
  dotnet = `${SDK}/dotnet`;

  constructor(...files) {
    super('tests/unity/UnityEngine.cs', 'tests/unity/Png.cs', ...files);
    Object.assign(this.environment, { DOTNET_SYSTEM_GLOBALIZATION_INVARIANT: '1', DOTNET_TieredPGO: '0' });
    this.unpack('-unity.tgz').run('cp package/Runtime/Plugins/linux-x86_64/libtubeteika.so .');
    this.write('game.runtimeconfig.json', '{"runtimeOptions": {"framework": {"name": "Microsoft.NETCore.App", "version": "10.0.0"}}}');
    this.csc('-target:library -out:UnityEngine.dll UnityEngine.cs Png.cs');
    // Unity 2021.2 has C# 9. With -doc, a public member needs a comment.
    this.csc('-target:library -langversion:9 -doc:Tubeteika.xml -r:UnityEngine.dll -out:Tubeteika.dll package/Runtime/*.cs');
  }

  csc(words) {
    this.run(`printf -- '-r:%s\\n' '${SDK}'/packs/Microsoft.NETCore.App.Ref/*/ref/*/*.dll > references
      '${this.dotnet}' '${SDK}'/sdk/*/Roslyn/bincore/csc.dll -nologo -warn:4 -warnaserror @references ${words}`);
  }

  // Makes game.dll.
  compile(sources) {
    this.csc(`-langversion:9 -r:UnityEngine.dll -r:Tubeteika.dll -out:game.dll ${sources}`);
  }
}
