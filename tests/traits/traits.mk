# make test-trait-docs   the examples in docs/traits.md

.PHONY: test-trait-docs

test-trait-docs: $(PROGRAM)
	flock .ci/install .ci/install jq
	tests/traits/examples.sh $(PROGRAM)
