# The commands without the server, as one file for each platform: see service/cli/portable/.

PORTABLE := service/cli/portable
PORTABLE_SOURCES := $(PORTABLE)/no_server.c $(BUILD)/embedded/web_files.c \
	$(filter-out %/command_serve.c %/command_health.c,$(wildcard service/cli/*.c service/host/*.c service/image/*.c)) \
	$(wildcard $(patsubst %,service/ops/%.c,catalog_disk complain file_name metrics percent))
program = $(CROSS)/$(1)/tubeteika$(if $(call is_windows,$(1)),.exe)

png_CODE := $(OTHERS)/libpng1.6/png.c \
	$(patsubst %,$(OTHERS)/libpng1.6/png%.c,error get mem read rio rtran rutil set trans wio write wtran wutil) \
	$(patsubst %,$(OTHERS)/zlib/%.c,adler32 crc32 deflate inffast inflate inftrees trees zutil)
# Both take TARGET_OS_MAC for the Mac OS of the last century.
png_FLAGS := -isystem $(OTHERS)/libpng1.6 -isystem $(OTHERS)/zlib -DPNG_ARM_NEON_OPT=0 -fno-define-target-os-macros
gif_CODE := $(patsubst %,$(OTHERS)/giflib/%.c,egif_lib gif_err gif_hash gifalloc openbsd-reallocarray)

define program_rules
$(1)_PROGRAM := $(patsubst %.c,$(CROSS)/$(1)/%.o,$(PORTABLE_SOURCES:$(BUILD)/%=%) $(if $(call is_windows,$(1)),$(PORTABLE)/windows/posix.c))
$$($(1)_PROGRAM): private CROSS_FLAGS += -D_GNU_SOURCE $(png_FLAGS) -isystem $(OTHERS)/giflib \
	$(if $(call is_windows,$(1)),-I$(PORTABLE)/windows -include $(PORTABLE)/windows/posix.h)

$(call program,$(1)): $$($(1)_PROGRAM) $$($(1)_LIBRARY) $(CROSS)/$(1)/png.a $(CROSS)/$(1)/gif.a \
		$(if $(call is_windows,$(1)),$(CROSS)/resources.res)
	$$($(1)_LINK)
endef
$(foreach platform,$(ZIG_PLATFORMS),$(eval $(call program_rules,$(platform))))

# `make lint` cannot compile it.
$(CROSS)/windows-x86_64/$(PORTABLE)/windows/posix.o: private CROSS_FLAGS += $(WARNINGS) -Werror

$(CROSS)/resources.res: $(PORTABLE)/windows/resources.rc $(PORTABLE)/windows/utf8.manifest | $(CROSS_TOOLS)
	llvm-rc-14 /no-preprocess /fo $@ $<
