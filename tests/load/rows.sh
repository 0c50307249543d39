# shellcheck shell=bash
# What bench.sh and instructions.sh share. Each sets ALL_ROWS, and its user may set ROWS.

# shellcheck disable=SC2034 # used by those scripts
declare -A TITLES=(
    [nginx]='nginx, a static file'
    [cached]='One cached hat, scale 4'
    [seed]='A new seed, side view, scale 4'
    [any]='A new seed in any style and any of eight views'
    [large]='Any style, scale 16'
    [tilt]='Any style, tilt 30'
    [second]='Any style, generator 2'
    [small]='Any style, width 20, tilt 15'
    [normal]='The same as a normal map'
    [third]='Generator 3, width 12, tipped back'
    [avatar]='A new avatar of 128 px'
    [json]='A new seed, JSON'
    [shape]='A new seed, shape and yaw'
    [strip]='A strip of eight views, width 20, tilt 15, scale 1'
    [sheet]='An LPC sheet, scale 1'
    [search]='A search of 100,000 numbers'
    [library]='The first hat from a new library context'
)

wanted() {
    [[ " $ROWS " == *" $1 "* ]]
}

check_rows() {
    local row
    for row in $ROWS; do
        [[ " $ALL_ROWS " == *" $row "* ]] || fail "there is no row '$row'; choose from: $ALL_ROWS"
    done
}

# grouped NUMBER: rounded, with commas between its thousands.
grouped() {
    printf '%.0f' "$1" | sed -E ':again; s/([0-9])([0-9]{3})\b/\1,\2/; t again'
}
