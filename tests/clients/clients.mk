# The recipes in docs/clients/, run for real against the built service.
#   make test-clients    in Chromium, LÖVE, Godot, Mono and the shell
#   make lint-clients    luacheck
#   make worn-picture    redraws docs/pictures/worn.gif

CLIENTS := tests/clients
CLIENT_PACKAGE := $(BUILD)/clients/package
CLIENT_NODE = TUBETEIKA_PROGRAM=$(abspath $(PROGRAM)) node
GODOT ?= $(BUILD)/godot/godot

.PHONY: test-clients lint-clients worn-picture deps-clients

test-clients: $(PROGRAM) tests/node_modules/.package-lock.json $(CLIENT_PACKAGE) $(GODOT) deps-clients
	GODOT=$(abspath $(GODOT)) TUBETEIKA_PACKAGE=$(abspath $(CLIENT_PACKAGE)) $(CLIENT_NODE) \
		--test --test-concurrency=2 --test-reporter=spec $(CLIENTS)/*.test.js

lint-clients:
	flock .ci/install .ci/install lua-check
	luacheck --quiet --std luajit+love docs/clients/*.lua $(CLIENTS)/love/*.lua

worn-picture: $(PROGRAM) tests/node_modules/.package-lock.json
	$(CLIENT_NODE) $(CLIENTS)/draw-worn.js docs/pictures/worn.gif

deps-clients:
	flock .ci/install .ci/install chromium-headless-shell love xvfb libgl1-mesa-dri curl jq \
		mono-mcs mono-runtime libmono-system-drawing4.0-cil libmono-system-runtime-serialization4.0-cil

$(CLIENT_PACKAGE): $(JS_PACKAGE)
	rm -rf $@
	mkdir -p $(@D)
	tar --extract --touch --file $< --directory $(@D)

$(BUILD)/godot/godot: $(CLIENTS)/fetch-godot.sh | deps-clients
	$< $(@D)
