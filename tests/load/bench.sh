#!/usr/bin/env bash
# The service beside nginx serving a file: one worker each on core 0, and wrk on core 1. A shared
# machine's speed drifts, so nginx runs just before each kind of work that is compared with it. A
# row is the median of the rounds. ROWS chooses among the names in ALL_ROWS.
# shellcheck source=tests/deploy/common.sh
. tests/deploy/common.sh
# shellcheck source=tests/load/rows.sh
. tests/load/rows.sh

RATE_ROWS="cached seed any large tilt second small normal third avatar json shape strip sheet"
ALL_ROWS="start library commands million $RATE_ROWS atlas search fair two"
ROWS=${ROWS:-$ALL_ROWS}
ROUNDS=${ROUNDS:-7}
RUN_SECONDS=${RUN_SECONDS:-1}
next_seed=1

start_ours() {
    start_server taskset -c "$1" "$PROGRAM" serve --host 127.0.0.1 --port 0 --threads "$2"
}

# Serves our sample, under the headers that we send with it, on a port that we have just left.
start_nginx() {
    start_ours 0 1
    nginx_url=$server_url
    chmod 755 "$scratch"
    mkdir -p "$scratch/www/hat"
    fetch "$server_url$SAMPLE" -o /dev/null
    fetch "$server_url$SAMPLE" -o "$scratch/www/hat/42.png" -D "$scratch/headers"
    stop_server "$server_pid"
    cat > "$scratch/nginx.conf" <<END
daemon off; pid $scratch/nginx.pid; error_log stderr; worker_processes 1;
events { worker_connections 1024; }
http {
    access_log off; server_tokens off; etag off; max_ranges 0;
    open_file_cache max=16 inactive=1h; open_file_cache_valid 1h;
    keepalive_requests 1000000000; keepalive_time 1h;
    default_type image/png;
    $(for kind in client_body proxy fastcgi uwsgi scgi; do echo "${kind}_temp_path $scratch;"; done)
    server {
        listen ${nginx_url#http://}; root $scratch/www;
        add_header Last-Modified "";
        $(sed -nE "/^(Date|Content-)/d; s/^([A-Za-z-]+): (.*)\r/add_header \1 '\2';/p" "$scratch/headers")
    }
}
END
    taskset -c 0 nginx -c "$scratch/nginx.conf" 2> "$scratch/nginx.log" &
    await serves_sample "$nginx_url"
    nginx_pid=$(pgrep -P $!)
}

calculate() {
    awk "BEGIN { printf \"%.6f\", $1 }"
}

cpu_nanoseconds() {
    cat "/proc/$1"/task/*/schedstat | awk '{ sum += $1 } END { printf "%.0f", sum }'
}

mebibytes() {
    awk -v field="$2:" '$1 == field { print $2 / 1024 }' "/proc/$1/status"
}

metric() {
    fetch "$server_url/metrics" | awk -v name="tubeteika_$1" '$1 == name { print $2 }'
}

# load URL KIND CONNECTIONS: sets requests, seconds and p99. Every answer must be a success.
load() {
    local failures
    read -r _ requests failures seconds p99 < <(taskset -c 1 wrk -t1 "-c$3" "-d$RUN_SECONDS" \
        --timeout 10 -s tests/load/work.lua "$1$SAMPLE" -- "$2" "$next_seed" | grep '^result')
    ((requests > 0 && failures == 0)) || fail "$2: $failures of $requests requests failed"
    next_seed=$((next_seed + RUN_SECONDS * 1000000))
}

record() {
    echo "$2" >> "$scratch/figure-$1"
}

median() {
    sort -g "$scratch/figure-$1" | awk '{ values[NR] = $1 } END { print values[int((NR + 1) / 2)] }'
}

# measure NAME PID URL KIND CONNECTIONS
measure() {
    local before
    before=$(cpu_nanoseconds "$2")
    load "$3" "$4" "$5"
    rate=$(calculate "$requests / $seconds")
    cpu=$(calculate "($(cpu_nanoseconds "$2") - $before) / $requests / 1000")
    record "$1-rate" "$rate"
    record "$1-p99" "$p99"
    record "$1-cpu" "$cpu"
}

measure_hits() {
    local misses
    # A new spelling, since a worker may still know the usual one after the cache has dropped it.
    fetch "$server_url$SAMPLE&cb=$next_seed" -o /dev/null
    misses=$(metric cache_misses_total)
    measure "$1" "$server_pid" "$server_url" cached 64
    (($(metric cache_misses_total) == misses)) || fail "$1: a cached hat missed"
}

# measure_misses KIND CONNECTIONS [NAME]
measure_misses() {
    local hits
    hits=$(metric cache_hits_total)
    measure "${3:-$1}" "$server_pid" "$server_url" "$1" "$2"
    (($(metric cache_hits_total) == hits)) || fail "$1: a new hat hit the cache"
}

compare_with_nginx() {
    measure nginx "$nginx_pid" "$nginx_url" cached 64
    local nginx_rate=$rate
    if [[ $1 == cached ]]; then
        measure_hits cached
    else
        load "$server_url" "$1" 64 # brings back the projections that other rows pushed out
        measure_misses "$1" 64
    fi
    record nginx-ratio 1
    record "$1-ratio" "$(calculate "$rate / $nginx_rate")"
}

measure_atlases() {
    local single_time atlas_time tenth
    measure_misses single 64
    single_time=$(calculate "1000 / $rate")
    measure_misses atlas1024 1
    atlas_time=$(calculate "1000 / $rate")
    record atlas-time "$atlas_time"
    record atlas-singles "$(calculate "$atlas_time / 1024 / $single_time")"
    measure_misses atlas100 1
    tenth=$rate
    measure_misses atlas1000 1
    record atlas-growth "$(calculate "$tenth / $rate")"
}

measure_search() {
    local hat_cpu scanned
    measure_misses single 64
    hat_cpu=$cpu
    scanned=$(fetch "$server_url$(luajit tests/load/targets.lua search 1)" |
        grep -oP '"next":\K[0-9]+') || fail "the search has no next page"
    measure_misses search 1
    record search-pace "$(calculate "$scanned * $hat_cpu / $cpu")"
}

atlases_sent() {
    metric 'requests_total{route="/atlas.png",status="200"}'
}

jobs_under_way() {
    echo $(($(metric 'jobs{lane="small"}') + $(metric 'jobs{lane="large"}')))
}

jobs_wait() {
    (($(jobs_under_way) > 1))
}

no_jobs_wait() {
    (($(jobs_under_way) == 0))
}

# start_rival KIND CONNECTIONS: they loop on new requests of that kind, until stop_rival.
start_rival() {
    taskset -c 1 wrk -t1 "-c$2" -d$((2 * RUN_SECONDS + 60)) --timeout 10 -s tests/load/work.lua \
        "$server_url" -- "$1" "$next_seed" > /dev/null &
    rival=$!
    await jobs_wait
}

stop_rival() {
    kill "$rival"
    wait "$rival" || true
    await no_jobs_wait
}

# measure_beside KIND RATE_ALONE
measure_beside() {
    measure "beside-$1" "$server_pid" "$server_url" cached 64
    record "beside-$1-share" "$(calculate "100 * $rate / $2")"
}

# Small things, while others loop on the heaviest kind of atlas or on the slowest searches.
measure_fairness() {
    local alone before kind
    measure_hits alone
    alone=$rate
    start_rival heavy 8
    before=$(atlases_sent)
    measure_beside heavy "$alone"
    record beside-atlases "$(calculate "($(atlases_sent) - $before) / $seconds")"
    measure strip-beside "$server_pid" "$server_url" strip 1
    stop_rival
    for kind in wordy barren; do
        start_rival "$kind" 4
        measure_beside "$kind" "$alone"
        stop_rival
    done
}

# From exec to the first hat, with the clock stopped as soon as its first line is read.
measure_start() {
    local began=$EPOCHREALTIME line pid socket
    exec {log}< <(exec "$PROGRAM" serve --host 127.0.0.1 --port 0 2>&1)
    pid=$!
    read -r -u "$log" line
    [[ $line =~ :([0-9]+)\"\}$ ]] || fail "no address in: $line"
    exec {socket}<> "/dev/tcp/127.0.0.1/${BASH_REMATCH[1]}"
    printf 'GET %s HTTP/1.0\r\n\r\n' "$SAMPLE" >&"$socket"
    read -r -u "$socket" line
    record start "$(calculate "($EPOCHREALTIME - $began) * 1000")"
    record idle "$(mebibytes "$pid" VmRSS)"
    kill "$pid"
    exec {socket}>&- {log}<&-
    [[ $line == *' 200 '* ]] || fail "the first answer was: $line"
}

measure_library() {
    local milliseconds
    milliseconds=$("$BUILD/tests/load/first_hat")
    record library "$milliseconds"
}

# time_command NAME TIMES COMMAND...: its CPU time in milliseconds, as a whole process on core 0.
time_command() {
    local TIMEFORMAT='%3U + %3S' seconds
    # shellcheck disable=SC2016 # the inner shell expands them
    seconds=$({ time taskset -c 0 sh -ec 'for _ in $(seq "$0"); do "$@" 2> /dev/null; done' "${@:2}"; } 2>&1) ||
        fail "$1 failed"
    record "$1" "$(calculate "($seconds) * 1000 / $2")"
}

# The sheet has LPC's size, with our own figure in each frame. ImageMagick is given a ready layer.
measure_commands() {
    local sheet=$scratch/sheet.png layer=$scratch/layer.png
    if [[ ! -f $layer ]]; then
        convert-im6 docs/examples/hero.png -sample 128x48 -crop 32x48 +repage -background none \
            -gravity center -extent 64x64 +gravity +append -duplicate 3 +append -crop 832x64+0+0 +repage \
            -duplicate 53 -append "PNG32:$sheet"
        quietly "$PROGRAM" dress "$sheet" --layer -o "$layer"
    fi
    time_command get 100 "$PROGRAM" get "$SAMPLE" -o "$scratch/out.png"
    time_command dress 3 "$PROGRAM" dress "$sheet" -o "$scratch/out.png"
    time_command magick 3 convert-im6 "$sheet" "$layer" -composite "$scratch/out.png"
}

fill_cache() {
    until (($(metric cache_evictions_total) > 0)); do
        load "$server_url" large 64
    done
    wanted million || return 0
    until (($(metric cache_misses_total) > 1000000)); do
        load "$server_url" any 64
    done
    record million "$(mebibytes "$server_pid" VmHWM)"
}

run_round() {
    local kind
    for kind in $RATE_ROWS; do
        ! wanted "$kind" || compare_with_nginx "$kind"
    done
    ! wanted atlas || measure_atlases
    ! wanted search || measure_search
    ! wanted fair || measure_fairness
}

# Two workers share the cores with wrk, so compare the CPU that a request takes, not the rate.
run_two_workers() {
    measure_hits cached-two
    measure_misses any 64 any-two
}

print_row() {
    [[ -f $scratch/figure-$1-rate ]] || return 0
    printf '| %s | %s | %.2f | %.1f | %.1f |\n' "${TITLES[$1]}" "$(grouped "$(median "$1-rate")")" \
        "$(median "$1-ratio")" "$(median "$1-p99")" "$(median "$1-cpu")"
}

# print_figure NAME TITLE FORMAT
print_figure() {
    [[ -f $scratch/figure-$1 ]] || return 0
    # shellcheck disable=SC2059 # the format is the caller's
    printf "| %s | $3 |\n" "$2" "$(median "$1")"
}

# print_quotient NAME OTHER TITLE FORMAT: the CPU time of one row's request over another's.
print_quotient() {
    [[ -f $scratch/figure-$1-cpu && -f $scratch/figure-$2-cpu ]] || return 0
    record "$1-over-$2" "$(calculate "$(median "$1-cpu") / $(median "$2-cpu")")"
    print_figure "$1-over-$2" "$3" "$4"
}

report() {
    local row
    echo "$(grep -m1 'model name' /proc/cpuinfo | cut -d: -f2- | xargs), $(nginx -v 2>&1)"
    echo
    echo '| Work | Requests/s | × nginx | p99, ms | CPU, µs |'
    echo '|---|--:|--:|--:|--:|'
    for row in nginx $RATE_ROWS; do
        print_row "$row"
    done
    echo
    echo '| Measure | Figure |'
    echo '|---|--:|'
    print_quotient any tilt 'The rate at tilt 30, against level' %.2f×
    print_quotient any second "Generator 2's rate, against generator 1's" %.2f×
    print_quotient small normal "A normal map's rate, against the colour map's" %.2f×
    print_quotient sheet any 'An LPC sheet, in the time of new hats in any style' '%.0f hats'
    print_figure atlas-time 'A new atlas of 1,024 frames' '%.1f ms'
    print_figure atlas-singles 'That, against 1,024 new single hats' %.2f×
    print_figure atlas-growth '1,000 frames against 100' %.1f×
    print_figure search-pace 'Numbers searched in the time of one new hat' %.0f
    print_figure beside-heavy-share 'Cached hats beside eight heavy atlases, against alone' %.0f%%
    print_figure beside-heavy-p99 'Their p99' '%.1f ms'
    print_figure beside-atlases 'Heavy atlases finished meanwhile' '%.1f a second'
    print_figure strip-beside-p99 'p99 of a new strip beside those atlases' '%.1f ms'
    print_figure beside-wordy-share 'Cached hats beside four searches of 1,900 traits' %.0f%%
    print_figure beside-wordy-p99 'Their p99' '%.1f ms'
    print_figure beside-barren-share 'Cached hats beside four searches that find nothing' %.0f%%
    print_figure beside-barren-p99 'Their p99' '%.1f ms'
    print_figure idle 'Memory when idle' '%.1f MiB'
    print_figure million 'Peak memory after a million URLs, with a 64 MiB cache' '%.0f MiB'
    print_figure peak 'Peak memory in the whole run' '%.0f MiB'
    print_figure start 'From the start of the service to its first hat' '%.1f ms'
    print_figure library "${TITLES[library]}" '%.1f ms'
    print_figure get 'CPU for the command get, with one hat' '%.1f ms'
    print_figure dress 'CPU for the command dress, on 702 frames in 832×3,456' '%.0f ms'
    print_figure magick 'CPU for ImageMagick to lay a ready layer on that sheet' '%.0f ms'
    print_figure cached-two-cpu 'CPU for a cached hat with two workers' '%.1f µs'
    print_figure any-two-cpu 'CPU for a new hat in any style with two workers' '%.1f µs'
}

repeat() {
    local round
    for ((round = 1; round <= ROUNDS; round++)); do
        echo "$1, round $round of $ROUNDS" >&2
        "$1"
    done
}

(($(nproc) >= 2)) || fail "the benchmark needs two cores"
check_rows
! wanted start || repeat measure_start
! wanted library || repeat measure_library
! wanted commands || repeat measure_commands
start_nginx
start_ours 0 1
fill_cache
repeat run_round
record peak "$(mebibytes "$server_pid" VmHWM)"
stop_server "$server_pid"
if wanted two; then
    start_ours 0,1 2
    repeat run_two_workers
fi
report
