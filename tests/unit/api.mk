#   make golden   rewrites tests/unit/golden.tsv. Released rows must never change: use it only to
#                 add rows, for a new built-in style or a new request in the grid.

.PHONY: golden
golden: $(BUILD)/tests/unit/golden_test
	GOLDEN_REWRITE=1 $<

$(BUILD)/tests/unit/api_memory_test: private PROJECT_LIBS += \
	$(patsubst %,-Xlinker --wrap=%,malloc calloc realloc aligned_alloc free)
