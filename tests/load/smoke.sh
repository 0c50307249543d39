#!/usr/bin/env bash
# Runs the load scripts as briefly as they go, to see that they work. It judges no figure.
# shellcheck source=tests/deploy/common.sh
. tests/deploy/common.sh

count_rows() {
    grep -cE '^\| [^|]+ \| [0-9]' "$1"
}

ROWS='start library commands cached shape atlas search fair two' ROUNDS=1 RUN_SECONDS=1 \
    tests/load/bench.sh > "$scratch/rates"
check_equal "the benchmark prints the rows that it was asked for, and no others" \
    "$(count_rows "$scratch/rates")" 24

BRIEF=1 tests/load/instructions.sh > "$scratch/instructions"
check_equal "every kind of request is answered and counted" "$(count_rows "$scratch/instructions")" 15

start_server "$PROGRAM" serve --host 127.0.0.1 --port 0
check "the crowd of players is served" tests/load/players.sh "$server_url" 1 10
