#   make bench-encoder   the PNG encoder's speed and sizes beside libpng's
#   make tune-encoder    fits its Huffman codes to the built-in styles; no pixel changes

.PHONY: bench-encoder tune-encoder

ENCODER_TOOLS := $(BUILD)/tests/load/encoder_bench $(BUILD)/tests/load/encoder_tuner

$(ENCODER_TOOLS): %: %.o $(BUILD)/tests/load/samples.o $(TEST_ARCHIVE) $(ARCHIVE)
	$(LINK)

bench-encoder: $(BUILD)/tests/load/encoder_bench
	$<

tune-encoder: $(BUILD)/tests/load/encoder_tuner
	$< > $(BUILD)/tunings.c
	mv $(BUILD)/tunings.c service/image/tunings.c
