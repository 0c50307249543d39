#!/usr/bin/env bash
# Counts the instructions behind one answer of each kind, which do not drift with the machine.
# Each row's profile stays in $BUILD/callgrind, for callgrind_annotate. ROWS chooses among the
# names in ALL_ROWS, and BRIEF=1 takes a hundredth of the requests.
# shellcheck source=tests/deploy/common.sh
. tests/deploy/common.sh
# shellcheck source=tests/load/rows.sh
. tests/load/rows.sh

ALL_ROWS="seed any large tilt second small normal third avatar json shape strip sheet search library"
ROWS=${ROWS:-$ALL_ROWS}
PROFILES=$BUILD/callgrind

# How many requests warm the projections, and how many are then counted.
declare -A REQUESTS=([seed]='2000 1000' [json]='2000 1000' [shape]='100 200' [strip]='3000 200'
    [sheet]='2000 50' [search]='0 1')
USUAL_REQUESTS='30000 2000'

# count ROW COMMAND...: the instructions in the part that the command marks.
count() {
    quietly valgrind --tool=callgrind --instr-atstart=no --callgrind-out-file="$PROFILES/$1" "${@:2}"
    awk '$1 == "totals:" { print $2 }' "$PROFILES/$1" | grep '^[1-9]' || fail "$1: nothing was counted"
}

count_row() {
    local warming counted total
    if [[ $1 == library ]]; then
        count library "$BUILD/tests/load/first_hat"
        return
    fi
    read -r warming counted <<< "${REQUESTS[$1]:-$USUAL_REQUESTS}"
    if [[ -n ${BRIEF:-} ]]; then
        warming=$((warming / 100)) counted=$((counted / 100 + 1))
    fi
    luajit tests/load/targets.lua "$1" $((warming + counted)) > "$scratch/targets"
    total=$(count "$1" "$BUILD/tests/load/answer_targets" "$warming" < "$scratch/targets")
    echo $((total / counted))
}

shopt -s inherit_errexit
check_rows
mkdir -p "$PROFILES"
echo '| Work | Instructions |'
echo '|---|--:|'
for row in $ROWS; do
    instructions=$(count_row "$row")
    echo "| ${TITLES[$row]} | $(grouped "$instructions") |"
done
