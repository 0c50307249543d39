# service/web/openapi.json, checked by tools from npm. `make test` has the check against the tables.
#   make test-openapi   Redocly's linter, and real answers against the document's schemas
#   make lint-openapi   ESLint

OPENAPI_MODULES := tests/openapi/node_modules/.package-lock.json

.PHONY: test-openapi lint-openapi

test-openapi: $(PROGRAM) $(OPENAPI_MODULES)
	REDOCLY_TELEMETRY=off REDOCLY_SUPPRESS_UPDATE_NOTICE=true tests/openapi/node_modules/.bin/redocly \
		lint --config tests/openapi/redocly.yaml service/web/openapi.json
	TUBETEIKA_PROGRAM=$(PROGRAM) node --test --test-reporter=spec tests/openapi/answers.test.js

lint-openapi: $(CLIENT_MODULES)
	$(CLIENTS)/node_modules/.bin/eslint --max-warnings 0 --config $(CLIENTS)/eslint.config.js tests/openapi

$(OPENAPI_MODULES): tests/openapi/package-lock.json
	command -v npm > /dev/null || .ci/install npm
	cd $(<D) && npm ci --ignore-scripts --no-audit --no-fund
