#!/bin/sh
# write-metas.sh PACKAGE
# Unity ignores a package's file or folder that has no .meta. A GUID comes from the path, so that scenes
# keep their components from release to release. Unity does not import a folder that ends in ~.
set -eu
cd "$1"

# plugin SYSTEM PLAYER PROCESSOR
plugin() {
    cat <<END
PluginImporter:
  serializedVersion: 2
  isPreloaded: 0
  isOverridable: 0
  platformData:
  - first:
      Any:
    second:
      enabled: 0
      settings: {}
  - first:
      Editor: Editor
    second:
      enabled: 1
      settings:
        CPU: $3
        DefaultValueInitialized: true
        OS: $1
  - first:
      Standalone: $2
    second:
      enabled: 1
      settings:
        CPU: $3
END
}

importer() {
    case $1 in
    *.so) plugin Linux Linux64 x86_64 ;;
    *.dll) plugin Windows Win64 x86_64 ;;
    *.dylib) plugin OSX OSXUniversal AnyCPU ;;
    *.cs) printf 'MonoImporter:\n  serializedVersion: 2\n  executionOrder: 0\n' ;;
    *.asmdef) printf 'AssemblyDefinitionImporter:\n  externalObjects: {}\n' ;;
    package.json) printf 'PackageManifestImporter:\n  externalObjects: {}\n' ;;
    *.*) printf 'TextScriptImporter:\n  externalObjects: {}\n' ;;
    *) printf 'folderAsset: yes\nDefaultImporter:\n  externalObjects: {}\n' ;;
    esac
}

paths=$(find . -mindepth 1 ! -name '*~' -printf '%P\n')
for path in $paths; do
    guid=$(printf 'tubeteika/%s' "$path" | md5sum | cut -c 1-32)
    { printf 'fileFormatVersion: 2\nguid: %s\n' "$guid"; importer "$path"; } > "$path.meta"
done
