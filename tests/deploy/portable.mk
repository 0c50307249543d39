# The same seed must give the same hat whatever compiled the program and whatever runs it.

# `make test` has gcc at -O3, and the sanitizers clang at -O1.
NATIVE_BUILDS := $(addprefix test-portable-,gcc-O0 clang-O2)
AARCH64 := $(BUILD)/portable/aarch64
AARCH64_ROOT := $(abspath $(BUILD)/portable/aarch64-root)
# --sysroot alone would mix in the cross compiler's own, older C library where that is installed.
AARCH64_CC := aarch64-linux-gnu-gcc --sysroot=$(AARCH64_ROOT) \
	-B$(AARCH64_ROOT)/usr/lib/aarch64-linux-gnu \
	-isystem $(AARCH64_ROOT)/usr/include/aarch64-linux-gnu -isystem $(AARCH64_ROOT)/usr/include

.PHONY: test-portable deps-portable test-portable-aarch64 $(NATIVE_BUILDS)

test-portable: $(NATIVE_BUILDS) test-portable-aarch64

deps-portable:
	flock .ci/install .ci/install clang gcc-aarch64-linux-gnu qemu-user

$(NATIVE_BUILDS): test-portable-%: deps-portable
	$(MAKE) BUILD=$(BUILD)/portable/$* CC=$(subst -, CFLAGS=-,$*) test-frozen

$(AARCH64_ROOT): | deps-portable
	tests/deploy/sysroot.sh arm64 $@ libc6-dev libmicrohttpd-dev libpng-dev libjansson-dev \
		libgif-dev libxxhash-dev check

test-portable-aarch64: deps-portable $(AARCH64_ROOT)
	PKG_CONFIG_SYSROOT_DIR=$(AARCH64_ROOT) \
	PKG_CONFIG_LIBDIR=$(AARCH64_ROOT)/usr/lib/aarch64-linux-gnu/pkgconfig \
		$(MAKE) BUILD=$(AARCH64) CC='$(AARCH64_CC)' AR=aarch64-linux-gnu-ar \
		$(AARCH64)/tests/frozen/frozen_test
	CK_TIMEOUT_MULTIPLIER=10 qemu-aarch64 -L $(AARCH64_ROOT) $(AARCH64)/tests/frozen/frozen_test
