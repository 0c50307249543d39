#!/bin/sh
# Usage: agree.sh PROGRAM. Every shipped style passes the schema, and on each edit of the example
# below, the schema and the loader give the same verdict.
set -eu
program=$1
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT

schema() {
    /usr/bin/python3 -m jsonschema --instance "$1" docs/style.schema.json
}

for style in core/styles/*.json docs/examples/*.json; do
    schema "$style"
done

while read -r verdict edit; do
    jq "$edit" docs/examples/apricot.json > "$work/edited.json"
    by_schema=bad by_loader=bad
    if schema "$work/edited.json" > /dev/null 2>&1; then by_schema=good; fi
    if "$program" check-style "$work/edited.json" > /dev/null 2>&1; then by_loader=good; fi
    if [ "$by_schema $by_loader" != "$verdict $verdict" ]; then
        echo "$edit: should be $verdict; schema says $by_schema, loader says $by_loader" >&2
        exit 1
    fi
done <<'END'
good .crown[0].count = 32
bad  .crown[0].count = 33
good .crown[0].comment = "why"
bad  .crown[0].colour = "thread1"
bad  .crown[0].thickness = 2
good .band[1] = {type: "walk", thickness: 2, edge: "s", mirror: [true, false]}
bad  .band[1].color = "#ffffff"
bad  del(.crown[0].motif)
bad  .format = 2
bad  .shapes = []
bad  .motifs.leaf = [["?"]]
END
echo "The schema and the loader agree."
