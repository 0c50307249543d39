# make docs-pictures   redraws the banner, the dressed hero, and the picture of each built-in and example style

PICTURED_STYLES = $(basename $(notdir $(sort $(wildcard core/styles/*.json))))
BANNER = /atlas.png?generator=3&tilt=20&canvas=56x50&anchor=28,40&columns=7&gap=0&scale=3&background=98aaa2

.PHONY: docs-pictures

docs-pictures: $(PROGRAM)
	for style in $(PICTURED_STYLES) docs/examples/*.json; do \
		$< preview $$style -o docs/pictures/$$(basename $$style .json).png || exit; \
	done
	$< get '$(BANNER)&seeds=42..$(shell expr 41 + $(words $(PICTURED_STYLES)))$(PICTURED_STYLES:%=&styles=%)' \
		-o docs/pictures/banner.png
	$< dress docs/examples/hero.png --seed madina -o docs/pictures/hero-dressed.png
