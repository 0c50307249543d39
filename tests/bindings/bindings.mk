# Each build of the library, installed outside the checkout and compared with the built service.
#   make test-bindings        all of them
#   make test-bindings/NAME   one: c, csharp, javascript, love, python or windows
#   make lint-bindings        mypy, luacheck and the C# compiler's warnings
#   make bench-bindings       the time of a hat in JavaScript, beside its time in C

BINDING_TESTS := $(patsubst tests/%.test.js,test-%,$(wildcard tests/bindings/*.test.js))
BINDING_MODULES := tests/node_modules/.package-lock.json
BINDING_CASES := $(BUILD)/bindings/cases.json
BINDING_LIBRARY := $(BUILD)/bindings/root
BINDING_NODE = TUBETEIKA_PROGRAM=$(abspath $(PROGRAM)) TUBETEIKA_BUILD=$(abspath $(BUILD)) \
	TUBETEIKA_VERSION=$(VERSION) node

.PHONY: test-bindings lint-bindings bench-bindings deps-bindings $(BINDING_TESTS) $(BINDING_LIBRARY)

test-bindings: $(BINDING_TESTS)

deps-bindings:
	flock .ci/install .ci/install $(WASM_TOOLS) $(WINDOWS_TOOLS) wine64 unzip mono-mcs mono-runtime \
		python3 mypy love lua-check xvfb xauth libgl1-mesa-dri chromium-headless-shell

$(BINDING_TESTS): test-%: deps-bindings $(BINDING_CASES)
	$(BINDING_NODE) --test --test-reporter=spec tests/$*.test.js

test-bindings/javascript: $(JS_PACKAGE)
test-bindings/windows: $(WINDOWS_PACKAGE)
$(addprefix test-bindings/,c csharp love python): $(BINDING_LIBRARY)

$(BINDING_LIBRARY): $(PROGRAM) lib
	rm -rf $@
	$(MAKE) DESTDIR=$(abspath $@) PREFIX=/usr/local install

$(BINDING_CASES): $(PROGRAM) $(BINDING_MODULES) $(addprefix tests/bindings/,record.js calls.js support.js) \
		$(wildcard docs/examples/*.json tests/bindings/rigs/*.json)
	@mkdir -p $(@D)
	$(BINDING_NODE) tests/bindings/record.js $@

bench-bindings: $(BINDING_MODULES) $(JS_PACKAGE) $(BINDING_LIBRARY)
	$(BINDING_NODE) tests/bindings/bench.js

lint-bindings: deps-bindings $(BINDING_MODULES)
	@mkdir -p $(BUILD)/bindings
	mypy --strict --cache-dir $(BUILD)/bindings/mypy docs/library/*.py tests/bindings/*/*.py
	luacheck --quiet --std luajit+love docs/library/*.lua tests/bindings/*/*.lua
	mcs -warn:4 -warnaserror -target:library -out:$(BUILD)/bindings/lint.dll \
		core/bindings/csharp/*.cs tests/bindings/unity/UnityEngine.cs
