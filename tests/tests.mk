# Each tests/{unit,http}/NAME_test.c is one Check program, run from the top of the checkout.
#   make test                  all of them
#   make test-unit/NAME        one of them; CK_RUN_CASE=... narrows it further
#   make test-asan test-tsan   under the sanitizers
#   make lint                  formatting, linters, the direction of includes, and warnings as errors

TESTS := $(patsubst tests/%_test.c,%,$(wildcard tests/unit/*_test.c tests/http/*_test.c))
TEST_SUPPORT := $(patsubst %.c,$(BUILD)/%.o,$(wildcard tests/support/*.c))
TEST_ARCHIVE := $(BUILD)/tests/libsupport.a
# The suites that start threads or talk to a server with several workers.
CONCURRENT_TESTS = unit/cache unit/library unit/metrics unit/queue $(filter http/%,$(TESTS))

.PHONY: test test-concurrent test-asan test-tsan lint format

test: $(TESTS:%=test-%)
test-concurrent: $(CONCURRENT_TESTS:%=test-%)

.PHONY: $(TESTS:%=test-%)
$(TESTS:%=test-%): test-%: $(BUILD)/tests/%_test $(PROGRAM)
	@TUBETEIKA_PROGRAM=$(PROGRAM) $<

$(BUILD)/tests/%.o: WARNINGS := -Wall -Wextra

$(TEST_ARCHIVE): $(TEST_SUPPORT)
	rm -f $@
	$(AR) rcs $@ $^

$(BUILD)/tests/%_test: $(BUILD)/tests/%_test.o $(TEST_ARCHIVE) $(ARCHIVE)
	$(LINK) $(shell $(PKG_CONFIG) --libs check)

SANITIZE := -O1 -g -fno-omit-frame-pointer -fno-sanitize-recover=all

test-asan:
	$(MAKE) BUILD=$(BUILD)/asan CC=clang ASSERTIONS=1 \
		CFLAGS='$(SANITIZE) -fsanitize=address,undefined' test

test-tsan:
	TSAN_OPTIONS=halt_on_error=1 \
		$(MAKE) BUILD=$(BUILD)/tsan CC=clang CFLAGS='$(SANITIZE) -fsanitize=thread' test-concurrent

project_files = $(sort $(shell find .ci core service tests deploy docs -name node_modules -prune -o \
	-type f \( $(1) \) -print))
C_FILES = $(call project_files,-name '*.[ch]')
SHELL_FILES = .ci/run .ci/install $(call project_files,-name '*.sh')

lint:
	clang-format --dry-run --Werror $(C_FILES)
	tests/lint/includes.sh
	shellcheck -x $(SHELL_FILES)
	$(MAKE) BUILD=$(BUILD)/strict-gcc CC=gcc CFLAGS='-O3 -Werror' all
	$(MAKE) BUILD=$(BUILD)/strict-clang CC=clang ASSERTIONS=1 CFLAGS='-O3 -Werror' all
	printf '%s\n' $(filter-out %/windows/posix.c,$(filter %.c,$(C_FILES))) | \
		xargs -P "$$(nproc)" -I{} clang-tidy --quiet {} -- $(PROJECT_FLAGS) -UNDEBUG -Icore/include

format:
	clang-format -i $(C_FILES)

-include $(wildcard $(BUILD)/tests/*/*.d)
