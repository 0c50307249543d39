# These make each of their allocations fail in turn, through tests/support/heap.c.
WRAPPED_TESTS := $(patsubst %,$(BUILD)/tests/unit/%_test,api_memory find_heads library_memory png)

$(WRAPPED_TESTS): private PROJECT_LIBS += \
	$(patsubst %,-Xlinker --wrap=%,malloc calloc realloc aligned_alloc free)
$(BUILD)/tests/unit/png_test: private PROJECT_LIBS += \
	$(patsubst %,-Xlinker --wrap=%,png_create_write_struct png_destroy_write_struct)
