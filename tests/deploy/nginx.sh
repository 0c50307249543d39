#!/usr/bin/env bash
# Runs the shipped nginx site, with only its addresses and paths changed, before two real replicas:
# first inside Debian's nginx.conf, as on a host, and then inside the container's.
source tests/deploy/common.sh

HATS=200
requests=$scratch/requests.jsonl
declare -a pids
# nginx, the two replicas, and nginx's TLS.
mapfile -t ports < <(free_ports 4)
url=http://127.0.0.1:${ports[0]}
tls_url=https://127.0.0.1:${ports[3]}

start_replica() {
    start_server "$PROGRAM" --port "${ports[$1]}" --threads 1 --uploads
    pids[$1]=$server_pid
}

write_site() {
    quietly openssl req -x509 -newkey rsa:2048 -nodes -subj /CN=test \
        -addext subjectAltName=IP:127.0.0.1 \
        -keyout "$scratch/privkey.pem" -out "$scratch/fullchain.pem"
    mkdir "$scratch/conf.d"
    sed -e "s|/etc/nginx/tls|$scratch|; s|#tls ||" \
        -e "s|listen 8080|listen 127.0.0.1:${ports[0]}|; s|listen 8443|listen 127.0.0.1:${ports[3]}|" \
        -e "s|hats-1:8080|127.0.0.1:${ports[1]}|; s|hats-2:8080|127.0.0.1:${ports[2]}|" \
        deploy/nginx/tubeteika.conf > "$scratch/conf.d/tubeteika.conf"
    chmod 755 "$scratch" # started by root, nginx's workers run as another user
}

# start_nginx WRAPPER...: runs $scratch/nginx.conf, and sets nginx_pid.
start_nginx() {
    "$@" nginx -e stderr -c "$scratch/nginx.conf" -g 'daemon off;' 2> "$scratch/nginx.log" &
    nginx_pid=$!
    await fetch --fail "$url/readyz"
}

# As systemd starts a service: its standard output is a socket.
# shellcheck disable=SC2016 # Perl's own variables
UNDER_JOURNALD=(perl -MSocket -e '$^F = 255;
    socketpair(my $journal, my $output, AF_UNIX, SOCK_STREAM, 0) or die $!;
    open(STDOUT, ">&", $output) or die $!;
    exec @ARGV')

test_on_a_host() {
    sed -E "/sites-enabled/d; s#/etc/nginx/conf\.d#conf.d#; s#(/run|/var/log/nginx)/#$scratch/#" \
        /etc/nginx/nginx.conf > "$scratch/nginx.conf"
    start_nginx "${UNDER_JOURNALD[@]}"
    check "in Debian's nginx.conf, with a socket for its output, it serves" serves_sample "$url"
    check_equal "and refuses in JSON" "$(problem "$url/metrics")" "403 application/problem+json * 403"
    check "and writes the host's access log" grep -F "$SAMPLE" "$scratch/access.log"
    stop_server "$nginx_pid"
}

start_as_in_the_container() {
    sed "s|/tmp/|$scratch/|; s|/dev/stdout|$requests|" deploy/compose/nginx.conf > "$scratch/nginx.conf"
    start_nginx env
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

test_uploads() {
    local sheet=tests/sheets/plain.png
    # What follows a PNG's end is not read.
    { cat $sheet && head --bytes 15M /dev/zero; } > "$scratch/padded.png"
    check "an upload of 15 MiB is dressed" cmp <("$PROGRAM" dress $sheet --seed alice 2> /dev/null) \
        <(fetch --form "sheet=@$scratch/padded.png" "$url/dress/alice.png" || echo failed)
    refuses 413 "a huge upload" "$url/fit.json" --request POST --header 'Content-Length: 17000000'
}

# refuses STATUS WHAT URL [CURL OPTION...]
refuses() {
    check_equal "nginx refuses $2 in the service's form" \
        "$(problem "${@:3}")" "$1 application/problem+json * $1"
    quietly jq --exit-status '.title != "Internal Server Error" and .detail' "$scratch/problem.json"
}

test_own_refusals() {
    local long
    long=$(printf %017000d 0)
    refuses 400 "a bare %" "$url/hat/100%.png"
    refuses 400 "a seed that climbs above the root" "$url/hat/..%2F..%2Fa.png"
    refuses 400 "a NUL" "$url/hat/a%00.png"
    refuses 400 "a bare % over HTTP/2" "$tls_url/hat/100%.png" --cacert "$scratch/fullchain.pem"
    refuses 400 "a request without a host" "$url$SAMPLE" --header Host:
    refuses 400 "a huge header" "$url$SAMPLE" --header "Cookie: $long"
    refuses 400 "HTTP on the HTTPS port" "${tls_url/https/http}$SAMPLE"
    refuses 404 "the path of its error page" "$url/.problem"
    refuses 405 TRACE "$url$SAMPLE" --request TRACE
    refuses 413 "a huge body" "$url$SAMPLE" --header 'Content-Length: 2000000'
    refuses 414 "a huge URL" "$url/hats.json?seeds=$long"
    refuses 501 "an unknown coding" "$url$SAMPLE" --header 'Transfer-Encoding: gzip'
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

# refusals_of CLIENT COUNT PATH: which of that many requests got a 429, by number from 1.
# The misspelt parameter spares the replicas the drawing.
refusals_of() {
    fetch --interface "$1" --output /dev/null --write-out '%{http_code}\n' "$url$3?sede=[1-$2]" |
        sed -n '/429/='
}

test_limit_on_large_answers() {
    local path first client=10
    for path in /atlas.png /%61tlas.json /hats.json /sheet/1.png /sheet/..%2Fhat%2F1.png \
        /search.json /traits.json /hat/1.gif; do
        client=$((client + 1))
        first=$(refusals_of 127.0.0.$client 1500 $path | sed -n 1p)
        check "$path has the smaller burst: the first 429 is number $first" test "${first:-0}" -gt 1000
    done
    check_equal "that client still gets single hats" \
        "$(answers_for 127.0.0.$client 500 | tally)" "500 200 image/png *"
    check_equal "avatars have the larger burst" "$(refusals_of 127.0.0.4 1500 /avatar/1.png)" ""
    check_equal "the playground's files are not counted" \
        "$(refusals_of 127.0.0.2 3000 /playground/main.js)" ""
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
write_site
test_on_a_host
start_as_in_the_container
test_routing
test_uploads
test_own_refusals
test_metrics_are_private
test_rate_limit
test_limit_on_large_answers
test_restarts_under_load
test_outage
