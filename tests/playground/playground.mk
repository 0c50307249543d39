#   make test-playground   service/web/ in Chromium, through a proxy that can delay and fail

.PHONY: test-playground

test-playground: $(PROGRAM) $(NODE_MODULES)
	flock .ci/install .ci/install chromium-headless-shell
	$(NODE_TEST) --test-concurrency=2 tests/playground/*.test.js
