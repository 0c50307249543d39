# What each kind of user installs, in $(BUILD). docs/library.md describes them.
#   make packages   all of them; or package-NAME for one of js, python, godot, unity, love, windows and program

PACKAGE_js := $(BUILD)/tubeteika-$(VERSION).tgz
PACKAGE_python = $(foreach platform,$(PLATFORMS),$(call wheel,$(platform)))
PACKAGE_godot := $(BUILD)/tubeteika-$(VERSION)-godot.zip
PACKAGE_unity := $(BUILD)/tubeteika-$(VERSION)-unity.tgz
PACKAGE_love := $(BUILD)/tubeteika-$(VERSION)-love.zip
PACKAGE_windows := $(BUILD)/tubeteika-$(VERSION)-windows-x64.zip
PACKAGE_program := $(PLATFORMS:%=$(BUILD)/tubeteika-$(VERSION)-program-%.zip)
PACKAGE_NAMES := js python godot unity love windows program

.PHONY: packages $(PACKAGE_NAMES:%=package-%)

packages: $(PACKAGE_NAMES:%=package-%)

# Each is put together in a folder of its own, $(STAGE).
STAGE = $(CROSS)/stage/$(@F)
files_in = $(shell find core/bindings/$(1) -type f)
pack_zip = rm -f $@ && cd $(STAGE) && zip --quiet --recurse-paths -X $(abspath $@) .
pack_tarball = tar --create --gzip --sort=name --owner=0 --group=0 --file $@ --directory $(STAGE) package
with_version = sed 's/@VERSION@/$(VERSION)/'

NOTICE_giflib := $(OTHERS)/giflib/COPYING
NOTICE_libpng := $(OTHERS)/libpng1.6/LICENSE
NOTICE_zlib := $(OTHERS)/zlib/LICENSE
NOTICE_jansson := $(OTHERS)/jansson/LICENSE
NOTICE_mingw-w64 := $(ZIG_HOME)/lib/zig/libc/mingw/COPYING
NOTICE_wasi-libc := /usr/share/doc/wasi-libc/copyright
NOTICE_zig := $(ZIG_HOME)/LICENSE
NATIVE_NOTICES := jansson mingw-w64 zig

# $(call begin,FOLDER,README,NOTICES): an empty stage but for FOLDER, with the README and the notices.
begin = rm -rf $(STAGE) && install -D -m 644 core/bindings/$(2) $(STAGE)/$(1)/README.md \
	$(foreach name,$(3),&& install -D -m 644 $(NOTICE_$(name)) $(STAGE)/$(1)/notices/$(name).txt)
# $(call add_libraries,FOLDER): the native libraries among the prerequisites, each under its platform.
add_libraries = $(foreach file,$(filter $(CROSS)/%,$^),install -D $(file) $(file:$(CROSS)/%=$(STAGE)/$(1)/%) &&) true

$(PACKAGE_js): $(WASM) $(call files_in,js)
	$(call begin,package,js/README.md,jansson wasi-libc)
	$(with_version) core/bindings/js/package.template.json > $(STAGE)/package/package.json
	core/bindings/js/pack.sh $(WASM) $(STAGE)/package
	$(pack_tarball)

WHEEL_TAG_linux-x86_64 := manylinux_2_28_x86_64
WHEEL_TAG_linux-arm64 := manylinux_2_28_aarch64
WHEEL_TAG_windows-x86_64 := win_amd64
WHEEL_TAG_macos := macosx_11_0_universal2
wheel = $(BUILD)/tubeteika-$(VERSION)-py3-none-$(WHEEL_TAG_$(1)).whl

define wheel_rule
$(call wheel,$(1)): $(call shared_library,$(1),tubeteika) $(call files_in,python)
	$$(call begin,.,python/README.md,$(NATIVE_NOTICES))
	python3 -B core/bindings/python/backend.py $(BUILD) $(WHEEL_TAG_$(1)) $$< $$(STAGE)/notices/*
endef
$(foreach platform,$(PLATFORMS),$(eval $(call wheel_rule,$(platform))))

$(foreach platform,$(ZIG_PLATFORMS),$(eval $(call shared_library,$(platform),tubeteika_godot): \
	$(CROSS)/$(platform)/core/bindings/godot/extension.o $($(platform)_LIBRARY); $$($(platform)_SHARED)))

$(PACKAGE_godot): $(call shared_libraries,$(PLATFORMS),tubeteika_godot) $(call files_in,godot)
	$(call begin,addons/tubeteika,godot/README.md,$(NATIVE_NOTICES))
	cp core/bindings/godot/addon/* $(STAGE)/addons/tubeteika
	$(call add_libraries,addons/tubeteika/bin)
	$(pack_zip)

# Unity has no player for Linux on arm64, but for embedded systems.
$(PACKAGE_unity): $(call shared_libraries,$(filter-out linux-arm64,$(PLATFORMS)),tubeteika) $(call files_in,unity)
	$(call begin,package,unity/README.md,$(NATIVE_NOTICES))
	$(with_version) core/bindings/unity/package.template.json > $(STAGE)/package/package.json
	cp -r core/bindings/unity/Runtime core/bindings/unity/Samples~ $(STAGE)/package
	$(call add_libraries,package/Runtime/Plugins)
	core/bindings/unity/write-metas.sh $(STAGE)/package
	$(pack_tarball)

$(PACKAGE_love): $(call shared_libraries,$(PLATFORMS),tubeteika) $(call files_in,lua)
	$(call begin,tubeteika,lua/README.md,$(NATIVE_NOTICES))
	cp core/bindings/lua/tubeteika.lua $(STAGE)
	$(call add_libraries,tubeteika)
	$(pack_zip)

WINDOWS_FOLDER := $(basename $(notdir $(PACKAGE_windows)))
$(PACKAGE_windows): $(call shared_library,windows-x86_64,tubeteika) core/include/tubeteika.h \
		core/bindings/unity/Runtime/TubeteikaContext.cs core/README.md
	$(call begin,$(WINDOWS_FOLDER),../README.md,$(NATIVE_NOTICES))
	cp $^ $(<:.dll=.lib) $(STAGE)/$(WINDOWS_FOLDER)
	$(pack_zip)

define program_package_rule
$(BUILD)/tubeteika-$(VERSION)-program-$(1).zip: $(call program,$(1)) $(PORTABLE)/README.md
	$$(call begin,.,../../$(PORTABLE)/README.md,$(NATIVE_NOTICES) giflib libpng zlib)
	cp $$< $$(STAGE)
	$$(pack_zip)
endef
$(foreach platform,$(PLATFORMS),$(eval $(call program_package_rule,$(platform))))

$(foreach name,$(PACKAGE_NAMES),$(eval package-$(name): $(PACKAGE_$(name))))
