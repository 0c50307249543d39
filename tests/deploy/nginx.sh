#!/usr/bin/env bash
# Runs the shipped nginx.conf, with only its addresses and paths changed, before two real replicas.
source tests/deploy/common.sh

HATS=200
requests=$scratch/requests.jsonl
declare -a pids ports

# Below the range from which outgoing connections take theirs, so it stays free during a restart.
free_port() {
    local port
    for port in $(shuf --input-range 20000-29999 --head-count 100); do
        if [[ -z $(ss -Htan "sport = :$port") ]]; then
            echo "$port"
            return
        fi
    done
    fail "no free port"
}

start_replica() {
    ports[$1]=${ports[$1]:-$(free_port)}
    start_server "$PROGRAM" --port "${ports[$1]}" --threads 1
    pids[$1]=$server_pid
}

start_nginx() {
    local port tls_port
    port=$(free_port)
    until tls_port=$(free_port) && ((tls_port != port)); do :; done
    url=http://127.0.0.1:$port
    tls_url=https://127.0.0.1:$tls_port

    quietly openssl req -x509 -newkey rsa:2048 -nodes -subj /CN=test \
        -addext subjectAltName=IP:127.0.0.1 \
        -keyout "$scratch/privkey.pem" -out "$scratch/fullchain.pem"
    sed -e "s|/tmp/|$scratch/|; s|/etc/nginx/tls|$scratch|; s|/dev/stdout|$requests|; s|#tls ||" \
        -e "s|listen 8080|listen 127.0.0.1:$port|; s|listen 8443|listen 127.0.0.1:$tls_port|" \
        -e "s|hats-1:8080|127.0.0.1:${ports[1]}|; s|hats-2:8080|127.0.0.1:${ports[2]}|" \
        deploy/compose/nginx.conf > "$scratch/nginx.conf"
    chmod 755 "$scratch" # started by root, nginx's workers run as nobody
    nginx -e stderr -c "$scratch/nginx.conf" -g 'daemon off;' 2> "$scratch/nginx.log" &
    await fetch --fail "$url/readyz"
}

# fetch_hats URL DIRECTORY [CURL OPTION...]
fetch_hats() {
    fetch --fail --create-dirs --output "$scratch/$2/#1.png" "${@:3}" "$1/hat/[1-$HATS].png?scale=4"
}

# tally: counts equal lines, as "3 HIT".
tally() {
    sort | uniq --count | sed 's/^ *//'
}

# problem URL [CURL OPTION...]: what a game in a browser needs from an error.
problem() {
    fetch --output "$scratch/problem.json" \
        --write-out '%{http_code} %{content_type} %header{access-control-allow-origin} ' "$@"
    jq .status "$scratch/problem.json"
}

test_routing() {
    fetch_hats "$url" proxied
    check_equal "a URL returns to the replica that has it cached" \
        "$(fetch_hats "$url" proxied --write-out '%header{x-cache}\n' | tally)" "$HATS HIT"

    fetch_hats "http://127.0.0.1:${ports[1]}" first
    fetch_hats "http://127.0.0.1:${ports[2]}" second
    check "both replicas give identical bytes" diff -r "$scratch/first" "$scratch/second"
    check "and nginx passes them on" diff -r "$scratch/first" "$scratch/proxied"

    local target
    for target in '/hat/a%2Fb+c.json' '/hat/metrics.png' '/atlas.png?seeds=1..1024' \
        "/hats.json?seeds=$(seq --separator , 1000000 1000989)"; do
        check "${target:0:30} arrives whole" \
            cmp <(fetch "$url$target" || echo failed) <("$PROGRAM" get "$target" || echo refused)
    done
    check_equal "the service explains a URL that is too long" \
        "$(problem "$url/hats.json?seeds=$(seq --separator , 1000000 1001100)")" \
        "414 application/problem+json * 414"
    check "HTTPS serves a hat" cmp "$scratch/first/1.png" \
        <(fetch --cacert "$scratch/fullchain.pem" "$tls_url/hat/1.png?scale=4")
}

test_metrics_are_private() {
    local path
    check_equal "a replica gives its metrics" "$(status_of "$server_url/metrics")" 200
    for path in /metrics /METRICS '/metrics?x=1' /%6detrics //metrics; do
        check_equal "nginx refuses $path" "$(status_of --path-as-is "$url$path")" 403
    done
}

# answers_for CLIENT COUNT: one line an answer, for requests from that loopback address.
answers_for() {
    fetch --interface "$1" --output /dev/null "$url/hat/[1-$2].png" \
        --write-out '%{http_code} %{content_type} %header{access-control-allow-origin}\n'
}

test_rate_limit() {
    check_equal "a game's start-up burst is served" \
        "$(answers_for 127.0.0.2 2000 | tally)" "2000 200 image/png *"
    check_equal "a client that keeps on is told to slow down" \
        "$(answers_for 127.0.0.2 6000 | grep -v ^200 | sort -u)" "429 application/problem+json *"
    check_equal "while others are served" "$(answers_for 127.0.0.3 100 | tally)" "100 200 image/png *"
}

# await_traffic PATTERN: waits for 500 more requests whose list of replicas tried matches.
await_traffic() {
    : > "$requests"
    await has_traffic "$1"
}

has_traffic() {
    (($(grep --count "\"replica\":\"$1\"" "$requests") >= 500))
}

# restart_replica SIGNAL REPLICA OTHER
restart_replica() {
    local address=127.0.0.1:${ports[$2]}
    kill "-$1" "${pids[$2]}"
    wait "${pids[$2]}" 2> /dev/null || [[ $1 == KILL ]] || fail "replica $2 did not exit with 0"
    await_traffic "$address, 127.0.0.1:${ports[$3]}"
    start_replica "$2"
    await_traffic "$address"
    echo "ok: after SIG$1, replica $3 stood in until replica $2 was back"
}

test_restarts_under_load() {
    wrk --threads 1 --connections 16 --duration 300s --timeout 30s \
        --script tests/deploy/same_hats.lua "$url" -- "$scratch/first" $HATS > "$scratch/wrk.log" &
    local load=$! verdict
    await_traffic "127.0.0.1:${ports[1]}"
    restart_replica KILL 1 2
    restart_replica TERM 2 1
    restart_replica TERM 1 2
    kill -INT $load
    wait $load
    verdict=$(tail -n 1 "$scratch/wrk.log")
    check "no request failed: $verdict" grep ', 0 wrong, 0 lost$' <<< "$verdict"
}

test_outage() {
    stop_server "${pids[1]}"
    stop_server "${pids[2]}"
    check_equal "with no replica left, nginx says so" \
        "$(problem "$url$SAMPLE")" "503 application/problem+json * 503"
}

start_replica 1
start_replica 2
start_nginx
test_routing
test_metrics_are_private
test_rate_limit
test_restarts_under_load
test_outage
