#   make bench                  the service beside nginx; about ten minutes, on an idle machine
#     ROWS='cached any fair' ROUNDS=5 RUN_SECONDS=2    only those rates, for that long
#   make bench-instructions     callgrind's count for each kind of request; ROWS chooses here too
#   make test-bench             that the scripts work, in half a minute
#   make bench-players URL=...  a realistic crowd, against a deployment of your own

.PHONY: bench bench-instructions test-bench deps-bench bench-players lint-load

BENCH_DRIVERS := $(BUILD)/tests/load/answer_targets $(BUILD)/tests/load/first_hat
BENCH_PROGRAMS := $(PROGRAM) $(BENCH_DRIVERS) $(BUILD)/tests/load/encoder_bench

deps-bench:
	flock .ci/install .ci/install wrk nginx-light curl luajit valgrind imagemagick-6.q16

$(BENCH_DRIVERS:%=%.o): | deps-bench
$(BENCH_DRIVERS): %: %.o $(ARCHIVE)
	$(LINK)

bench: $(BENCH_PROGRAMS) deps-bench
	BUILD=$(BUILD) tests/load/bench.sh
ifndef ROWS
	BUILD=$(BUILD) tests/load/instructions.sh
	$(BUILD)/tests/load/encoder_bench
endif

bench-instructions: $(BENCH_DRIVERS) deps-bench
	BUILD=$(BUILD) tests/load/instructions.sh

test-bench: $(BENCH_PROGRAMS) deps-bench
	BUILD=$(BUILD) tests/load/smoke.sh

URL ?= http://127.0.0.1:8080
LOAD_SECONDS ?= 30
LOAD_CONNECTIONS ?= 64

bench-players:
	.ci/install wrk curl
	tests/load/players.sh '$(URL)' $(LOAD_SECONDS) $(LOAD_CONNECTIONS)

lint-load:
	.ci/install lua-check
	luacheck --quiet --std luajit --allow-defined-top --ignore 131 --globals wrk -- tests/load/*.lua
