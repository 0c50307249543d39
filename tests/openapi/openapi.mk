# The OpenAPI document, checked by tools from npm.
#   make test-openapi   Redocly's linter, and real answers against the document's schemas
# package.json has yaml for Redocly, which uses it and does not declare it.

.PHONY: test-openapi

test-openapi: $(PROGRAM) $(BUILD)/openapi.json $(NODE_MODULES)
	REDOCLY_TELEMETRY=off REDOCLY_SUPPRESS_UPDATE_NOTICE=true $(NODE_TOOLS)/redocly \
		lint --config tests/openapi/redocly.yaml $(BUILD)/openapi.json
	$(NODE_TEST) tests/openapi/answers.test.js
