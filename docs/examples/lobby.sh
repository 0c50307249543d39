#!/bin/sh
# lobby.sh SERVER PARAMETERS SEED...
# Describes a whole lobby in one request, for a game server to pass on to its players.
#
#   lobby.sh http://localhost:8080 'generator=2&style=any&width=18' alice 76561198000000001
set -eu

server=$1 parameters=$2
shift 2
seeds=$(IFS=, && printf %s "$*")

# --fail-with-body (curl 7.76) keeps the server's explanation.
if ! answer=$(curl --silent --show-error --fail-with-body --max-time 10 \
    --get --data-urlencode "seeds=$seeds" --data "$parameters" "$server/hats.json"); then
    printf %s "$answer" | jq --raw-output '"tubeteika: \(.detail)"' >&2
    exit 1
fi

printf %s "$answer" | jq --argjson players $# --arg server "$server" --arg parameters "$parameters" '
    if (.hats | length) != $players then error("tubeteika: one of the seeds is a list") else . end
    | [.hats[] | {
        seed, number, style, name, cloth,
        strip: "\($server)/atlas.png?seeds=\(.number)&views=8&\($parameters)"
    }]'
