# Each tests/fuzz/NAME_fuzz.c is one libFuzzer target, built with ASan and UBSan.
#   make fuzz                            each of them, briefly, from a fixed random seed
#   make fuzz-NAME FUZZ_SECONDS=600      one of them for longer; FUZZ_SEED=0 picks a new seed
# A run starts from the files in tests/fuzz/NAME/ and in the directories that FUZZ_SEEDS_NAME lists,
# and uses tests/fuzz/NAME.dict if there is one. It leaves its corpus, its log and any input that
# failed in build/fuzz/runs/NAME/.

FUZZERS := $(patsubst tests/fuzz/%_fuzz.c,%,$(wildcard tests/fuzz/*_fuzz.c))
FUZZ_SECONDS ?= 10
FUZZ_SEED ?= 1
FUZZ_BUILD := $(BUILD)/fuzz
FUZZ_FLAGS_request = -max_len=8100
FUZZ_SEEDS_style = core/styles

.PHONY: fuzz deps-fuzz fuzzers $(FUZZERS:%=fuzz-%)

fuzz: $(FUZZERS:%=fuzz-%)

deps-fuzz:
	.ci/install clang libclang-rt-dev

# Only the product's coverage guides the fuzzer: tracing the checks too makes them slow.
$(OBJECTS): CPPFLAGS += $(FUZZ_COVERAGE)

fuzzers: deps-fuzz
	$(MAKE) BUILD=$(FUZZ_BUILD) CC=clang CFLAGS='$(SANITIZE) -fsanitize=address,undefined' \
		ASSERTIONS=1 FUZZ_COVERAGE=-fsanitize=fuzzer-no-link \
		$(FUZZERS:%=$(FUZZ_BUILD)/tests/fuzz/%_fuzz)

$(BUILD)/tests/fuzz/%_fuzz: $(BUILD)/tests/fuzz/%_fuzz.o $(TEST_ARCHIVE) $(ARCHIVE)
	$(LINK) -fsanitize=fuzzer

$(FUZZERS:%=fuzz-%): run = $(FUZZ_BUILD)/runs/$*
$(FUZZERS:%=fuzz-%): fuzz-%: fuzzers
	rm -rf $(run)/corpus
	mkdir -p $(run)/corpus
	$(FUZZ_BUILD)/tests/fuzz/$*_fuzz -seed=$(FUZZ_SEED) -max_total_time=$(FUZZ_SECONDS) \
		-timeout=120 -len_control=0 $(FUZZ_FLAGS_$*) -artifact_prefix=$(run)/ \
		$(addprefix -dict=,$(wildcard tests/fuzz/$*.dict)) \
		$(run)/corpus $(wildcard tests/fuzz/$*/) $(FUZZ_SEEDS_$*) 2> $(run)/log || \
		{ tail -n 80 $(run)/log; exit 1; }
	@tail -n 1 $(run)/log
