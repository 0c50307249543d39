#   make lib   the generator as a library, shared and static, with its pkg-config file

LIBRARY_SOURCES := $(sort $(wildcard $(CORE_CODE))) $(CORE_EMBEDDED)
LIBRARY_BUILD := $(BUILD)/library
LIBRARY_OBJECTS := $(patsubst %.c,$(LIBRARY_BUILD)/%.o,$(LIBRARY_SOURCES:$(BUILD)/%=%))
SONAME := libtubeteika.so.1
OBJCOPY ?= objcopy
JANSSON_ARCHIVE ?= $(shell $(PKG_CONFIG) --variable=libdir jansson)/libjansson.a

.PHONY: lib

lib: $(BUILD)/libtubeteika.so $(BUILD)/libtubeteika.a $(BUILD)/tubeteika.pc

# Without the service's flags, so that nothing but the C library and jansson can creep in. A choice of code by
# processor would need more of a game's linker and runtime, and gcc would export each such function.
$(LIBRARY_OBJECTS): private PROJECT_FLAGS = $(CORE_FLAGS) -fPIC -fvisibility=hidden -DNO_CPU_DISPATCH \
	-DTUBETEIKA_API='__attribute__((visibility("default")))' $(call library_flags,jansson)

$(LIBRARY_BUILD)/%.o: %.c
	@mkdir -p $(@D)
	$(COMPILE)

$(LIBRARY_BUILD)/embedded/%.o: $(BUILD)/embedded/%.c
	@mkdir -p $(@D)
	$(COMPILE)

$(LIBRARY_BUILD)/tubeteika.o: core/library/merge.sh $(LIBRARY_OBJECTS)
	CC='$(CC)' OBJCOPY='$(OBJCOPY)' $< $@ $(LIBRARY_OBJECTS) $(JANSSON_ARCHIVE)

$(BUILD)/$(SONAME): $(LIBRARY_BUILD)/tubeteika.o
	$(CC) $(CFLAGS) $(LDFLAGS) -shared -Wl,-soname,$(SONAME) -o $@ $^

$(BUILD)/libtubeteika.so: $(BUILD)/$(SONAME)
	ln -sf $(SONAME) $@

$(BUILD)/libtubeteika.a: $(LIBRARY_BUILD)/tubeteika.o
	rm -f $@
	$(AR) rcs $@ $^

# For use where it lies: PKG_CONFIG_PATH=build. `make install` writes its own.
$(BUILD)/tubeteika.pc: core/library/tubeteika.pc.in
	@mkdir -p $(@D)
	sed 's|@PREFIX@|$(CURDIR)/core|; s|@LIBDIR@|$(abspath $(BUILD))|; s|@VERSION@|$(VERSION)|' $< > $@

-include $(LIBRARY_OBJECTS:.o=.d)
