#!/usr/bin/env bash
# players.sh URL SECONDS CONNECTIONS: a game's crowd against a deployment. wrk fetches, and on a
# tenth of the connections curl revalidates the hats of the best-known players. wrk cannot do that
# part: it waits for a body after a 304 that states a length, as RFC 9110 lets one do.
set -euo pipefail

url=${1%/} seconds=$2 connections=$3
revalidating=$(((connections + 9) / 10))
PLAYERS=1000000
LOOK='style=any&width=18&canvas=32&scale=2'

# Prints a status and a time for each answer. `*` matches any ETag.
revalidate() {
    local end=$((SECONDS + seconds))
    while ((SECONDS < end)); do
        curl --no-progress-meter --max-time 10 --parallel --parallel-max "$revalidating" \
            --header 'If-None-Match: *' --output /dev/null \
            --write-out '%{http_code} %{time_total}\n' "$url/hat/[1-500].png?$LOOK"
    done
}

summarize() {
    sort -k2,2g | awk '
        { ms[NR] = $2 * 1000; failed += $1 != 304 }
        END {
            printf "Revalidations: %d, of which %d got no 304; 50%% %.2fms, 99%% %.2fms\n",
                NR, failed, ms[int(NR * 0.5) + 1], ms[int(NR * 0.99) + 1]
            exit failed > 0
        }'
}

curl --silent --show-error --fail --max-time 10 --output /dev/null "$url/hat/1.png"
wrk --latency -t1 "-c$((connections - revalidating))" "-d$seconds" \
    -s "$(dirname "$0")/players.lua" "$url" -- "$PLAYERS" "$LOOK" &
answers=$(revalidate) || true # a failed transfer shows as status 000
wait $!
summarize <<< "$answers"
