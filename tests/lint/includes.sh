#!/bin/sh
# Includes point one way: a folder may use itself, and those before it in this list. And no files
# include each other in a circle, where x.c and x.h count as one.
set -eu

order='core/include core/base core/geometry core/style core/hat core/paint core/scene core/sheet
core/output core/request core/library service/ops service/cache service/image service/host
service/http service/cli'

awk -v order="$order" '
    function folder(path) { sub("/[^/]*$", "", path); return path }
    function complain(fault) { print FILENAME ":" FNR ": " fault; failed = 1 }
    BEGIN { for (i = split(order, folders); i > 0; i--) rank[folders[i]] = i }
    FNR == 1 && !(folder(FILENAME) in rank) { complain("its folder is not in the list") }
    /^#include "/ {
        split($0, quoted, "\"")
        used = folder(quoted[2])
        if (!(used in rank) || rank[used] > rank[folder(FILENAME)]) complain("it may not use " used)
    }
    END { exit failed }
' core/*/*.[ch] service/*/*.[ch]

grep '^#include "' core/*/*.[ch] service/*/*.[ch] |
    sed -E 's/\.[ch]:#include "/ /; s/(\.h)?".*//' | tsort > /dev/null
