#!/usr/bin/env bash
# Usage: examples.sh PROGRAM. Each example in docs/traits.md prints what the page says.
set -euo pipefail
page=$PWD/docs/traits.md
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
ln -s "$(realpath "$1")" "$work/tubeteika"
PATH=$work:$PATH
cd "$work"

awk '/^```sh/ { file = ++count ".sh"; next }
     /^```text/ { file = count ".text"; next }
     /^```/ { file = "" }
     file { print > file }' "$page"

for example in *.sh; do
    bash -euo pipefail "$example" | diff "${example%.sh}.text" -
done
test -s shop.png
echo "The examples of docs/traits.md hold."
