#!/bin/sh
# Usage: agree.sh PROGRAM. Every shipped style passes the schema; the schema and the loader know the
# same keys for each type of layer; and on each edit of an example below, they give the same verdict.
set -eu
program=$1
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT

schema() {
    /usr/bin/python3 -m jsonschema --instance "$1" docs/style.schema.json
}

for style in core/styles/*.json core/styles/[23]/*.json docs/examples/*.json; do
    schema "$style"
done

# allowed_keys EXAMPLE EDIT: the loader lists them when it meets one that it does not know.
allowed_keys() {
    jq "$2" "docs/examples/$1.json" > "$work/edited.json"
    "$program" check-style "$work/edited.json" 2>&1 | sed 's/.*allowed here: //' |
        jq -Rc 'split(", ") | unique'
}

# agree WHAT BY_SCHEMA BY_LOADER
agree() {
    if [ "$2" != "$3" ]; then
        echo "$1: the schema has $2, and the loader $3" >&2
        exit 1
    fi
}

settings=$(allowed_keys guild '.band = [{inherit: "all", set: {x: 1}}]')
for keys in 'settings.properties | keys + ["comment"]' \
    'inheritance.properties.set.anyOf[0].propertyNames.enum'; do
    agree "$keys" "$(jq -c ".\"\$defs\".$keys | unique" docs/style.schema.json)" "$settings"
done

types=$(jq -r '."$defs".layer.properties.type.enum[]' docs/style.schema.json)
for type in $types; do
    by_loader=$(allowed_keys apricot ".crown = [{type: \"$type\", x: 1}]" |
        jq -c '. + ["when", "unless", "trait"] | unique')
    by_schema=$(jq -c --arg type "$type" '."$defs" as $defs |
        def keys_of: (.enum // [])[], ((.anyOf // [])[] | keys_of),
            (."$ref" // empty | $defs[ltrimstr("#/$defs/")] | keys_of);
        [$defs.layer.allOf[] | select(.if.properties.type.const == $type) | .then.propertyNames |
            keys_of] | unique' docs/style.schema.json)
    agree "$type" "$by_schema" "$by_loader"
done

while read -r verdict example edit; do
    jq "$edit" "docs/examples/$example.json" > "$work/edited.json"
    by_schema=bad by_loader=bad
    if schema "$work/edited.json" > /dev/null 2>&1; then by_schema=good; fi
    if "$program" check-style "$work/edited.json" > /dev/null 2>&1; then by_loader=good; fi
    if [ "$by_schema $by_loader" != "$verdict $verdict" ]; then
        echo "$edit: should be $verdict; schema says $by_schema, loader says $by_loader" >&2
        exit 1
    fi
done <<'END'
good apricot .crown[0].count = 32
bad  apricot .crown[0].count = 33
good apricot .crown[0].comment = "why"
bad  apricot .crown[0].colour = "thread1"
bad  apricot .crown[0].thickness = 2
good apricot .band[1] = {type: "walk", thickness: 2, edge: "s", mirror: [true, false]}
good apricot .band[1].color = "#ffffff"
bad  apricot .crown[0].motif = null
good apricot .format = "3" | .title = null | .crown[0].gap = null | .shapes[0].curve = null
bad  apricot .format = 4
bad  apricot .shapes = []
bad  apricot del(.shapes[0].band)
bad  apricot del(.schemes)
bad  apricot .motifs.leaf = [["?"]]
good apricot .motifs.leaf = [{rows: ["3"], minWidth: 20}]
bad  apricot .motifs.leaf = [{rows: ["3"], minWidth: 48}]
bad  apricot .traits += ["Small Leaf"]
good apricot .crown += [{type: "finial", motif: "fruit", hang: 100, sink: 8, view: "side"}]
bad  apricot .band += [{type: "nape", drop: 4}]
bad  guild   .format = 1
good guild   .extends = "taqiya@3"
bad  guild   .extends = "taqiya@4"
good guild   .small = {shapes: {height: 18, band: 8}, hem: ["A", "thread2 dark"], band: null}
bad  guild   .small.hem = []
bad  guild   .small.hemRows = 1
good guild   .shapes = {curve: 3} | .motifs.ram = {inherit: {minWidth: 20}}
bad  guild   .motifs.ram = {upright: true}
good guild   .band = [{inherit: "all", except: ["stripe"], set: {gap: [1, 2]}, minWidth: 24}]
bad  guild   .band = [{inherit: "all", set: {type: "stripe"}}]
good guild   .band = [{pick: [[], {when: "wave", type: "zigzag"}, {unless: ["wave"], layers: []}]}]
bad  guild   .band = [{layers: [], rows: 1}]
END
echo "The schema and the loader agree."
