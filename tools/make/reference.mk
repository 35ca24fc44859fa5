# The two files that are printed from the schema tables.

.PHONY: reference reference-check

reference: $(BUILD)/warpmag$(EXE) ## Rewrite the key reference and the JSON Schema
	$< schema > assets/warpmag.schema.json
	$< schema --markdown > docs/data-reference.md

reference-check: $(BUILD)/warpmag$(EXE)
	$< schema | diff -u assets/warpmag.schema.json -
	$< schema --markdown | diff -u docs/data-reference.md -
