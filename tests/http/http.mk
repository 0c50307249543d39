# Checks of the server that are too slow for `make test`, or need more than it installs.
#   make test-stress      thousands of slow and idle clients, memory bounds, failed allocations
#   make test-metrics     /metrics through Prometheus's own checker
#   make test-microhttpd  the HTTP tests on libmicrohttpd 1.0, from conda-forge

STRESS_TESTS := $(patsubst tests/http/stress/%_test.c,%,$(wildcard tests/http/stress/*_test.c))
FAILING_MALLOC := $(BUILD)/tests/http/stress/failing_malloc.so
MICROHTTPD := $(abspath $(BUILD))/microhttpd-1.0

.PHONY: test-http test-stress test-metrics test-microhttpd

test-http: $(patsubst tests/%_test.c,test-%,$(wildcard tests/http/*_test.c))

test-stress: $(STRESS_TESTS:%=test-stress/%)

.PHONY: $(STRESS_TESTS:%=test-stress/%)
$(STRESS_TESTS:%=test-stress/%): test-stress/%: \
		$(BUILD)/tests/http/stress/%_test $(FAILING_MALLOC) $(PROGRAM)
	@TUBETEIKA_PROGRAM=$(PROGRAM) FAILING_MALLOC=$(abspath $(FAILING_MALLOC)) $<

$(FAILING_MALLOC): tests/http/stress/failing_malloc.c tests/http/stress/failing_malloc.h
	@mkdir -p $(@D)
	$(CC) $(PROJECT_FLAGS) -Wall -Wextra -O2 -shared -fPIC -o $@ $<

test-metrics: $(PROGRAM)
	.ci/install prometheus
	$(PROGRAM) get /metrics -o $(BUILD)/metrics.txt
	promtool check metrics < $(BUILD)/metrics.txt

$(MICROHTTPD)/prefix/include/microhttpd.h:
	@command -v micromamba > /dev/null || \
		{ echo 'This needs micromamba, to fetch libmicrohttpd 1.0 from conda-forge.' >&2; exit 1; }
	micromamba create -q -y -p $(MICROHTTPD)/prefix -c conda-forge 'libmicrohttpd=1.0'

test-microhttpd: $(MICROHTTPD)/prefix/include/microhttpd.h
	$(MAKE) BUILD=$(MICROHTTPD) CPPFLAGS='-isystem $(MICROHTTPD)/prefix/include' \
		LDFLAGS='-L$(MICROHTTPD)/prefix/lib -Wl,-rpath,$(MICROHTTPD)/prefix/lib' \
		test-http test-stress/allocation
	LD_DEBUG=libs timeout 1 $(MICROHTTPD)/tubeteika --port 0 2>&1 | \
		grep 'calling init: $(MICROHTTPD)/prefix/lib/libmicrohttpd'

-include $(wildcard $(BUILD)/tests/http/stress/*.d)
