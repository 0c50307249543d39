#!/bin/sh
# Usage: rigs.sh PROGRAM. On each edit of a rig of either format, the schema and the loader give the same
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

while read -r format verdict edit; do
    if [ "$format" = 1 ]; then rig=hero; else rig=every-key; fi
    jq "$edit" "tests/fuzz/rig/$rig.json" > "$work/edited.json"
    by_schema=bad by_loader=bad
    if /usr/bin/python3 -m jsonschema --instance "$work/edited.json" docs/rig.schema.json \
        > /dev/null 2>&1; then by_schema=good; fi
    if "$program" check-rig "$work/edited.json" > /dev/null 2>&1; then by_loader=good; fi
    if [ "$by_schema $by_loader" != "$verdict $verdict" ]; then
        echo "$edit: should be $verdict; schema says $by_schema, loader says $by_loader" >&2
        exit 1
    fi
done <<'END'
1 good .
1 good .format = "1" | .title = null | .defaults = null | .frames[0].comment = "why"
1 good .frames[0] = {yaw: -30, tilt: 30, x: 0, y: 32}
1 good .defaults += {palette: ["#000", "white"], shadow: true, curve: 2.5, map: "flat"}
1 good .format = 2
1 bad  .format = 3
1 bad  .frames[0].dx = 1
1 bad  .margin = 1
1 bad  .frame.w = 257
1 bad  .columns = 0
1 bad  .frames = [null]
1 bad  .frames[0].view = "over"
1 bad  .frames[0].tilt = 31
1 bad  del(.frames[0].x)
1 bad  .defaults.width = 48
1 bad  .defaults.anchor = "1,2"
2 good .
2 good .frames |= map(select(.rect)) | del(.frame, .columns, .margin, .spacing)
2 good .heads.comment = "why" | .frames[0].turn = -90
2 bad  .format = 1
2 bad  del(.size, .frame)
2 bad  .frame.w = 513
2 bad  .enlargement = 17
2 bad  .heads.left.x = 1
2 bad  .heads.left.pitch = 21
2 bad  .heads.left.hair.rows[0] = "x"
2 bad  del(.heads.left.hair.y)
2 bad  .frames[0].turn = 45
2 bad  .frames[0].outline = "red"
2 bad  del(.frames[0].x)
2 bad  del(.frames[5].rect.w)
END
echo "The rig schema and the loader agree."
