#!/usr/bin/env bash
# Usage: files.sh BUILD OBJECT...
set -euo pipefail
build=$1
shift

# same WHAT EXPECTED ACTUAL
same() {
    [ "$2" = "$3" ] || { printf '%s: expected\n%s\nbut found\n%s\n' "$1" "$2" "$3" >&2; exit 1; }
}

names() {
    nm --format=just-symbols "$@" | sed 's/@.*//' | sort -u
}

dynamic() {
    readelf --dynamic "$build/libtubeteika.so" | sed -n "s/.*($1).*\[\(.*\)\]/\1/p" | sort | xargs
}

declared=$(grep '^TUBETEIKA_API' core/include/tubeteika.h | grep -o 'tubeteika_[a-z_]*' | sort)
same 'the shared exports' "$declared" "$(names --dynamic --defined-only "$build/libtubeteika.so")"
same 'the static exports' "$declared" "$(names --extern-only --defined-only "$build/libtubeteika.a")"
same 'the soname' libtubeteika.so.1 "$(dynamic SONAME)"
same 'the libraries needed' libc.so.6 "$(dynamic NEEDED)"

# Nothing of ours can abort, print, or touch a file, a clock or a thread.
harmless='^(json_.*|(m|c|re)alloc|free|mem[a-z]+|bcmp|str[a-z]+|v?snprintf|qsort|__popcountdi2|__errno_location|_GLOBAL_OFFSET_TABLE_)$'
same 'other functions called' '' \
    "$(comm -23 <(names --undefined-only "$@") <(names --extern-only --defined-only "$@") | grep -Ev "$harmless")"

same 'variables that contexts would share' '' \
    "$(objdump --syms "$@" | grep -E ' O (\.t?bss|\.t?data|\*COM\*)' | grep -v '\.data\.rel\.ro')"

# shellcheck disable=SC2046 # one word a flag
$CC -o "$build/use_library" tests/deploy/use_library.c \
    $(PKG_CONFIG_PATH=$build pkg-config --cflags --libs tubeteika)
LD_LIBRARY_PATH=$build "$build/use_library" > /dev/null
echo 'The library exports only its interface, needs only the C library, and keeps no state.'
