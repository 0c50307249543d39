# Each package, installed outside the checkout and compared with the built service on one list of cases.
#   make test-bindings        all of them
#   make test-bindings/NAME   one: c, godot, hosts, javascript, love, platforms, program, python or unity
#   make lint-bindings        mypy and luacheck; C# and GDScript are checked as the tests compile them
#   make bench-bindings       the time of a hat in JavaScript, beside its time in C

BINDING_TESTS := $(patsubst tests/%.test.js,test-%,$(wildcard tests/bindings/*.test.js))
BINDING_CASES := $(BUILD)/bindings/cases.json
BINDING_LIBRARY := $(BUILD)/bindings/root
DOTNET := $(BUILD)/tools/dotnet/lib/dotnet/dotnet
GODOT := $(BUILD)/godot/godot

.PHONY: test-bindings lint-bindings bench-bindings deps-bindings $(BINDING_TESTS) $(BINDING_LIBRARY)

test-bindings: $(BINDING_TESTS)

deps-bindings:
	flock .ci/install .ci/install cmake g++ git libjson-c-dev unzip wine64 qemu-user libc6-arm64-cross \
		python3-pip python3-pil python3-venv mypy love lua-check xvfb xauth libgl1-mesa-dri \
		chromium-headless-shell curl jq

$(BINDING_TESTS): test-%: deps-bindings $(BINDING_CASES)
	$(NODE_TEST) tests/$*.test.js

test-bindings/c: $(BINDING_LIBRARY) $(CROSS_TOOLS)
test-bindings/godot: package-godot $(GODOT)
test-bindings/hosts test-bindings/javascript: package-js
test-bindings/love: package-love
test-bindings/platforms: packages
test-bindings/program: package-program
test-bindings/python: package-python
test-bindings/unity: package-unity $(DOTNET)

$(DOTNET):
	$(call conda_forge,$(BUILD)/tools/dotnet,dotnet-sdk=10.0.401)

$(GODOT): tests/clients/fetch-godot.sh | deps-bindings
	$< $(@D)

$(BINDING_LIBRARY): $(PROGRAM) lib
	rm -rf $@
	$(MAKE) DESTDIR=$(abspath $@) PREFIX=/usr/local install

$(BINDING_CASES): $(PROGRAM) $(NODE_MODULES) $(addprefix tests/bindings/,record.js calls.js support.js) \
		$(wildcard docs/examples/*.json tests/bindings/rigs/*.json tests/sheets/*.png)
	@mkdir -p $(@D)
	$(NODE) tests/bindings/record.js $@

bench-bindings: $(NODE_MODULES) package-js $(BINDING_LIBRARY)
	$(NODE) tests/bindings/bench.js

lint-bindings: deps-bindings
	mypy --strict --config-file tests/bindings/mypy.ini --cache-dir $(BUILD)/bindings/mypy \
		core/bindings/python/backend.py core/bindings/python/tubeteika tests/bindings/*/*.py
	luacheck --quiet --std luajit+love --max-line-length 140 core/bindings/lua/*.lua tests/*/*/*.lua
