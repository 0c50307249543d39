# What is written from the tables of routes and parameters, by way of /openapi.json.
#   make generate         writes the TypeScript types, the rig schema and the reference page
#   make lint-generated   fails if one of them is stale, and lints the scripts

GENERATE := core/request/generate

.PHONY: generate lint-generated

$(BUILD)/openapi.json: $(PROGRAM)
	$(PROGRAM) get /openapi.json -o $@

generate: $(BUILD)/openapi.json
	flock .ci/install .ci/install python3
	/usr/bin/python3 -B $(GENERATE)/generate.py $<

lint-generated: $(BUILD)/openapi.json
	flock .ci/install .ci/install python3 black flake8 mypy
	/usr/bin/python3 -B $(GENERATE)/generate.py $< --check
	/usr/bin/python3 -m black --quiet --check --diff --line-length 100 $(GENERATE)
	/usr/bin/python3 -m flake8 --max-line-length 100 $(GENERATE)
	/usr/bin/python3 -m mypy --strict --cache-dir $(BUILD)/mypy-generate $(GENERATE)
