# What a release has drawn never changes: docs/stability.md.
#   make test-frozen     checks the digests; CK_RUN_CASE=GROUP narrows it to one group
#   make record-frozen   appends the digests of new rows, and never rewrites one
#   make test-released   compares the program with the released one, built from git history;
#                        URL=... compares one request, SEED=... draws other random ones

FROZEN_TEST := $(BUILD)/tests/frozen/frozen_test

.PHONY: test-frozen record-frozen

test: test-frozen

$(FROZEN_TEST): $(patsubst %.c,$(BUILD)/%.o,$(wildcard tests/frozen/*.c)) \
		$(BUILD)/tests/libsupport.a $(ARCHIVE)
	$(LINK) $(shell $(PKG_CONFIG) --libs check)

test-frozen: $(FROZEN_TEST)
	@$<

record-frozen: $(FROZEN_TEST)
	FROZEN_RECORD=1 $<

RELEASE := 83ffa6b
RELEASED_TREE := $(BUILD)/released/$(RELEASE)
RELEASED_PROGRAM := $(RELEASED_TREE)/build/tubeteika
RANDOM_FILES := $(BUILD)/released/files

.PHONY: test-released lint-frozen

# By its own Makefile, and with none of this build's settings.
$(RELEASED_PROGRAM):
	rm -rf $(RELEASED_TREE)
	mkdir -p $(RELEASED_TREE)
	git archive --output=$(RELEASED_TREE).tar $(RELEASE)
	tar -x -f $(RELEASED_TREE).tar -C $(RELEASED_TREE)
	env -i PATH="$$PATH" make -s -C $(RELEASED_TREE) CFLAGS=-O1 all

# Debian's Python, which has Debian's Pillow.
test-released: $(RELEASED_PROGRAM) $(PROGRAM)
	flock .ci/install .ci/install python3-pil
	rm -rf $(RANDOM_FILES)
	/usr/bin/python3 -B tests/frozen/released/compare.py $^ $(RANDOM_FILES) \
		$${SEED:+--seed "$$SEED"} $${URL:+--url "$$URL"}

lint-frozen:
	flock .ci/install .ci/install black flake8 mypy python3-typeshed
	/usr/bin/python3 -m black --quiet --check --diff --line-length 100 tests/frozen/released
	/usr/bin/python3 -m flake8 --max-line-length 100 --extend-ignore E203 tests/frozen/released
	/usr/bin/python3 -m mypy --strict --cache-dir $(BUILD)/mypy-frozen tests/frozen/released
