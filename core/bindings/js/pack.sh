#!/bin/sh
# pack.sh WASM DIRECTORY
# Fills DIRECTORY with the npm package's scripts, types and module.
set -eu

wasm=$1 package=$2
here=$(dirname "$0")

cp "$here"/*.js "$here"/*.d.ts "$wasm" "$package"
printf 's|@WASM@|%s|' "$(base64 -w0 "$wasm")" | sed -i -f - "$package/bytes.js"
cd "$package"

# One file, for a page with no bundler.
esbuild tubeteika.js --bundle --format=esm --target=es2022 --outfile=tubeteika.js --allow-overwrite --log-level=warning

# Jest's jsdom has no TextEncoder of its own.
esbuild node.js --bundle --format=cjs --platform=node --outfile=node.cjs --log-level=warning \
    --banner:js="'use strict'; const { TextDecoder, TextEncoder } = require('node:util');"
for types in tubeteika parameters; do
    sed "s/\.js';/.cjs';/" "$types.d.ts" > "$types.d.cts"
done
