#!/bin/sh
# Usage: rigs.sh PROGRAM. On each edit of the built-in rig, the schema and the loader give the same
# verdict, and they know the same defaults.
set -eu
program=$1
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT

jq '.defaults.x = 1' core/rigs/lpc.json > "$work/edited.json"
by_loader=$("$program" check-rig "$work/edited.json" 2>&1 | sed 's/.*allowed here: //' |
    jq -Rc 'split(", ") | sort')
by_schema=$(jq -c '."$defs".defaults.properties | keys' docs/rig.schema.json)
if [ "$by_schema" != "$by_loader" ]; then
    echo "defaults: the schema has $by_schema, and the loader $by_loader" >&2
    exit 1
fi

while read -r verdict edit; do
    jq "$edit" core/rigs/lpc.json > "$work/edited.json"
    by_schema=bad by_loader=bad
    if /usr/bin/python3 -m jsonschema --instance "$work/edited.json" docs/rig.schema.json \
        > /dev/null 2>&1; then by_schema=good; fi
    if "$program" check-rig "$work/edited.json" > /dev/null 2>&1; then by_loader=good; fi
    if [ "$by_schema $by_loader" != "$verdict $verdict" ]; then
        echo "$edit: should be $verdict; schema says $by_schema, loader says $by_loader" >&2
        exit 1
    fi
done <<'END'
good .
good .format = "1" | .title = null | .defaults = null | .frames[0].comment = "why"
good .frames[0] = {yaw: -30, tilt: 30, x: 0, y: 64}
good .defaults += {palette: ["#000", "white"], shadow: true, curve: 2.5, map: "flat"}
bad  .format = 2
bad  .frame.w = 257
bad  .columns = 0
bad  .frames = [null]
bad  .frames[0].view = "over"
bad  .frames[0].tilt = 31
bad  del(.frames[0].x)
bad  .defaults.width = 48
bad  .defaults.anchor = "1,2"
END
echo "The rig schema and the loader agree."
