# make deps run     install what is needed (Debian 12), build, and serve on port 8080
# make deps test    the same, then run the tests
# Further targets are in the *.mk files beside what they drive.

VERSION := 1.1.0
BUILD ?= build
CFLAGS ?= -O3 -g
PKG_CONFIG ?= pkg-config
# ASSERTIONS=1 checks the code's contracts as it runs, as the sanitizers' and fuzzers' builds do.
ASSERTIONS ?=

# `make deps test` must install before it compiles, even under -j.
ifneq ($(filter deps%,$(MAKECMDGOALS)),)
.NOTPARALLEL:
endif

WARNINGS := -Wall -Wextra -Wconversion -Wshadow -Wformat=2 -Wstrict-prototypes -Wvla
LIBRARIES := libpng zlib jansson
library_flags = $(patsubst -I%,-isystem %,$(shell $(PKG_CONFIG) --cflags $(1)))
CORE_FLAGS := -std=c11 -I. -DTUBETEIKA_VERSION='"$(VERSION)"' $(if $(ASSERTIONS),,-DNDEBUG)
PROJECT_FLAGS = $(CORE_FLAGS) -pthread -D_GNU_SOURCE $(call library_flags,$(LIBRARIES) libmicrohttpd)
PROJECT_LIBS = -pthread $(shell $(PKG_CONFIG) --libs $(LIBRARIES)) -lgif -ldl
COMPILE = $(CC) $(PROJECT_FLAGS) $(WARNINGS) $(CPPFLAGS) $(CFLAGS) -MMD -MP -c -o $@ $<
LINK = $(CC) $(CFLAGS) $(LDFLAGS) -o $@ $^ $(PROJECT_LIBS) $(LDLIBS)

include core/sources.mk
CORE_TABLES := $(sort $(patsubst EMBEDDED_%,%,$(filter EMBEDDED_%,$(.VARIABLES))))
EMBEDDED_web := service/web/*.*

SOURCES := $(sort $(wildcard $(CORE_CODE) service/*/*.c))
CORE_EMBEDDED := $(CORE_TABLES:%=$(BUILD)/embedded/%_files.c)
EMBEDDED := $(CORE_EMBEDDED) $(BUILD)/embedded/web_files.c
OBJECTS := $(SOURCES:%.c=$(BUILD)/%.o) $(EMBEDDED:%.c=%.o)
MAIN := $(BUILD)/service/cli/main.o
ARCHIVE := $(BUILD)/everything.a
PROGRAM := $(BUILD)/tubeteika

.PHONY: all run deps clean
.SUFFIXES:
.DELETE_ON_ERROR:
.SECONDARY:

all: $(PROGRAM)

run: $(PROGRAM)
	$(PROGRAM) serve --uploads

deps:
	.ci/install gcc libc6-dev pkg-config libmicrohttpd-dev libpng-dev libjansson-dev \
		libgif-dev libxxhash-dev check pngcheck

clean:
	rm -rf $(BUILD)

$(PROGRAM): $(MAIN) $(ARCHIVE)
	$(LINK)

$(ARCHIVE): $(filter-out $(MAIN),$(OBJECTS))
	rm -f $@
	$(AR) rcs $@ $^

$(BUILD)/%.o: %.c
	@mkdir -p $(@D)
	$(COMPILE)

$(BUILD)/embedded/%.o: $(BUILD)/embedded/%.c
	$(COMPILE)

$(foreach table,$(CORE_TABLES) web, \
	$(eval $(BUILD)/embedded/$(table)_files.c: $(sort $(wildcard $(EMBEDDED_$(table))))))
$(EMBEDDED): $(BUILD)/embedded/%.c: core/base/embed.sh
	@mkdir -p $(@D)
	core/base/embed.sh $* $(filter-out core/base/embed.sh,$^) > $@

-include $(OBJECTS:.o=.d)
include core/library/library.mk core/request/generate/generate.mk
include core/bindings/cross.mk core/bindings/program.mk core/bindings/packages.mk
include $(wildcard tests/*.mk tests/*/*.mk deploy/*.mk docs/*/*.mk)
