# The encoder's test makes each of its allocations fail in turn.
$(BUILD)/tests/unit/png_test: private PROJECT_LIBS += \
	$(patsubst %,-Xlinker --wrap=%,malloc realloc free png_create_write_struct png_destroy_write_struct)
