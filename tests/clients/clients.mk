# The engines' helpers, drawing on a screen, with the built service and with the library.
#   make test-clients        in Chromium, LÖVE, Godot and the stand-in for Unity, and docs/games.md's examples
#   make test-clients/NAME   one of the *.test.js here
#   make worn-picture        redraws docs/pictures/worn.gif

CLIENT_TESTS := $(patsubst tests/%.test.js,test-%,$(wildcard tests/clients/*.test.js))

.PHONY: test-clients worn-picture $(CLIENT_TESTS)

test-clients: $(CLIENT_TESTS)

$(CLIENT_TESTS): test-%: $(PROGRAM) $(NODE_MODULES) deps-bindings
	$(NODE_TEST) tests/$*.test.js

test-clients/browser: package-js
test-clients/godot: package-godot $(GODOT)
test-clients/love: package-love
test-clients/unity: package-unity $(DOTNET)

worn-picture: $(PROGRAM) $(NODE_MODULES)
	$(NODE) tests/clients/draw-worn.js docs/pictures/worn.gif
