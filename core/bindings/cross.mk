# The library for other platforms, with jansson inside it. zig compiles for all but WebAssembly.
# Each rule installs what it needs. PLATFORMS=linux-x86_64 makes packages for that one alone.

PLATFORMS ?= linux-x86_64 linux-arm64 windows-x86_64 macos

CROSS := $(BUILD)/cross
OTHERS := $(CROSS)/source
JANSSON_FLAGS := -isystem core/library/jansson -isystem $(OTHERS)/jansson/src
ZIG_HOME := $(BUILD)/tools/zig
ZIG := ZIG_GLOBAL_CACHE_DIR=$(abspath $(CROSS)/cache) ZIG_LOCAL_CACHE_DIR=$(abspath $(CROSS)/cache) \
	$(abspath $(ZIG_HOME))/bin/zig
CROSS_TOOLS := $(CROSS)/tools-installed

# A platform's files. Those of macos hold the code of both its processors.
ZIG_TARGET_linux-x86_64 := x86_64-linux-gnu.2.28
ZIG_TARGET_linux-arm64 := aarch64-linux-gnu.2.28
ZIG_TARGET_windows-x86_64 := x86_64-windows-gnu
ZIG_TARGET_macos-x86_64 := x86_64-macos.11.0
ZIG_TARGET_macos-arm64 := aarch64-macos.11.0
ZIG_PLATFORMS := $(patsubst ZIG_TARGET_%,%,$(filter ZIG_TARGET_%,$(.VARIABLES)))

is_windows = $(filter windows%,$(1))
is_macos = $(filter macos%,$(1))
# $(call shared_library,PLATFORM,NAME)
shared_library = $(CROSS)/$(1)/$(if $(call is_windows,$(1)),$(2).dll,lib$(2).$(if $(call is_macos,$(1)),dylib,so))
shared_libraries = $(foreach platform,$(1),$(call shared_library,$(platform),$(2)))

$(CROSS_TOOLS): core/bindings/fetch-source.sh
	flock .ci/install .ci/install clang lld llvm-14 wasi-libc libclang-rt-dev-wasm32 esbuild jq python3 zip
	$< $(OTHERS) jansson libpng1.6 zlib giflib
	cp $(OTHERS)/libpng1.6/scripts/pnglibconf.h.prebuilt $(OTHERS)/libpng1.6/pnglibconf.h
	$(call conda_forge,$(ZIG_HOME),zig=0.15.2)
	cp "$$(jq -r .extracted_package_dir $(ZIG_HOME)/conda-meta/zig_impl*.json)"/info/licenses/*/LICENSE $(ZIG_HOME)
	touch $@

# $(call conda_forge,DIRECTORY,PACKAGES)
conda_forge = command -v micromamba > /dev/null || { echo 'This needs micromamba, to install $(2).' >&2; exit 1; }; \
	rm -rf $(1) && micromamba create -q -y -p $(abspath $(1)) -c conda-forge $(2)

define zig_rules
$(1)_CC := $(ZIG) cc -target $(ZIG_TARGET_$(1)) -O2 -g0 -fvisibility=hidden -ffunction-sections -fdata-sections
$(1)_COMPILE = $$($(1)_CC) $$(CROSS_FLAGS) -MMD -MP -c -o $$@ $$< \
	-DTUBETEIKA_API='$(if $(call is_windows,$(1)),__declspec(dllexport),__attribute__((visibility("default"))))'
$(1)_LINK = $$($(1)_CC) -s -o $$@ $$^
$(1)_SHARED = $$($(1)_LINK) -shared $(if $(call is_macos,$(1)),-install_name @rpath/$$(@F))
$(1)_LIBRARY := $(LIBRARY_OBJECTS:$(LIBRARY_BUILD)/%=$(CROSS)/$(1)/%) $(CROSS)/$(1)/jansson.a

$(CROSS)/$(1)/%.o: %.c | $(CROSS_TOOLS)
	@mkdir -p $$(@D)
	$$($(1)_COMPILE)

$(CROSS)/$(1)/embedded/%.o: $(BUILD)/embedded/%.c | $(CROSS_TOOLS)
	@mkdir -p $$(@D)
	$$($(1)_COMPILE)

# The code of others, as NAME_CODE lists it.
$(CROSS)/$(1)/%.a: $(CROSS_TOOLS)
	rm -rf $$@ $$(@:.a=) && mkdir -p $$(@:.a=)
	for file in $$($$*_CODE); do \
		$$($(1)_CC) -w $$($$*_FLAGS) -c -o $$(@:.a=)/$$$$(basename $$$$file .c).o $$$$file || exit; done
	$(ZIG) ar rcs $$@ $$(@:.a=)/*.o

$(call shared_library,$(1),tubeteika): $$($(1)_LIBRARY)
	$$($(1)_SHARED) $(if $(call is_windows,$(1)),-Wl$$(comma)--out-implib$$(comma)$$(@:.dll=.lib))

-include $(wildcard $(CROSS)/$(1)/*/*/*.d $(CROSS)/$(1)/*/*/*/*.d)
endef

comma := ,
jansson_CODE := $(OTHERS)/jansson/src/*.c
jansson_FLAGS := $(JANSSON_FLAGS) -DNDEBUG -DHAVE_CONFIG_H
CROSS_FLAGS = $(CORE_FLAGS) -DNDEBUG -DNO_CPU_DISPATCH $(JANSSON_FLAGS)
$(foreach platform,$(ZIG_PLATFORMS),$(eval $(call zig_rules,$(platform))))

$(CROSS)/macos/%: $(CROSS)/macos-x86_64/% $(CROSS)/macos-arm64/%
	@mkdir -p $(@D)
	llvm-lipo-14 -create -output $@ $^

# Bulk memory makes memcpy one instruction. With it, clang would take errno for thread-local, which
# in Debian's wasi-libc it is not.
WASM := $(CROSS)/wasm/tubeteika.wasm
WASM_CC := clang --target=wasm32-wasi -Os -msign-ext -mbulk-memory -D_Thread_local=

$(CROSS)/wasm/jansson.o: $(CROSS_TOOLS)
	@mkdir -p $(@D)
	$(WASM_CC) -w $(jansson_FLAGS) -nostdlib -r -o $@ $(jansson_CODE)

# With the stack first in memory, an overflow traps and overwrites nothing.
$(WASM): $(LIBRARY_SOURCES) $(wildcard core/*/*.h) $(CROSS)/wasm/jansson.o
	$(WASM_CC) $(CROSS_FLAGS) -flto -DTUBETEIKA_API='__attribute__((visibility("default")))' \
		-mexec-model=reactor -s -Wl,--export-dynamic,--export=realloc,--export=free,--compress-relocations \
		-Wl,--stack-first,-z,stack-size=524288 -o $@ $(filter-out %.h,$^)
