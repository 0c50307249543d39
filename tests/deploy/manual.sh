#!/usr/bin/env bash
# The man page is well formed and keeps up with --help.
source tests/deploy/common.sh

flags_in() {
    grep -oP '(?<![\w-])(--[a-z][a-z-]+|-[a-z]\b)' | sort -u
}

check "mandoc finds no fault" mandoc -T lint -W warning deploy/tubeteika.1

help=$("$PROGRAM" --help)
options=$(mandoc -T ascii deploy/tubeteika.1 | sed 's/.\x08//g' | sed -n '/^OPTIONS/,/^SIGNALS/p')
check_equal "it describes exactly the flags of --help" \
    "$(flags_in <<< "$options")" "$(flags_in <<< "$help")"
