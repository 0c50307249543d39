#   make test-playground   service/web/ in Chromium and then Firefox, through a proxy that can delay and fail

PLAYGROUND_BROWSERS ?= chromium firefox

.PHONY: test-playground

test-playground: $(PROGRAM) $(NODE_MODULES)
	flock .ci/install .ci/install chromium-headless-shell firefox-esr
	for browser in $(PLAYGROUND_BROWSERS); do \
		TEST_BROWSER=$$browser $(NODE_TEST) --test-concurrency=2 tests/playground/*.test.js || exit; \
	done
