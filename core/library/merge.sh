#!/bin/sh
# merge.sh OUTPUT OBJECT...
# Merges ELF objects and archives into one object whose only global names are the library's interface.
# So neither ours nor jansson's can clash with a game's: json-c also has a json_object_get.
set -eu

output=$1
shift

# Debian's libjansson.a refers to stdin, in a function that we never call, in a way that a shared
# library cannot. Any name of our own will stand for it.
${CC:-cc} -r -nostdlib -Wl,--defsym=stdin=tubeteika_version -o "$output" "$@"
${OBJCOPY:-objcopy} --wildcard --keep-global-symbol='tubeteika_*' "$output"
