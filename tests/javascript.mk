# The one npm project that all tests in JavaScript share.
#   make lint-js   ESLint on all JavaScript, and tsc on the JSDoc types of what is shipped

NODE_MODULES := tests/node_modules/.package-lock.json
NODE_TOOLS := tests/node_modules/.bin
NODE = TUBETEIKA_PROGRAM=$(abspath $(PROGRAM)) TUBETEIKA_BUILD=$(abspath $(BUILD)) \
	TUBETEIKA_VERSION=$(VERSION) node
NODE_TEST = $(NODE) --test --test-reporter=spec

.PHONY: lint-js

lint-js: $(NODE_MODULES)
	$(NODE_TOOLS)/eslint --max-warnings 0 --config tests/eslint.config.js core/bindings service/web tests
	$(NODE_TOOLS)/tsc --project tests/playground
	$(NODE_TOOLS)/tsc --project tests/bindings

# Debian's npm conflicts with a Node.js from elsewhere, which brings its own.
$(NODE_MODULES): tests/package-lock.json
	command -v npm > /dev/null || flock .ci/install .ci/install npm
	cd tests && npm ci --ignore-scripts --no-audit --no-fund
