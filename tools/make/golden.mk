# How much of the simulation the golden replays run. tests/golden/README.md describes them.

.PHONY: golden-coverage

# It shares the build of `make coverage`.
golden-coverage: ## Fail if the golden replays leave a line of the simulation unreached
	@$(MAKE) $(PARALLEL) all $(COVERED)
	@tests/golden_coverage.sh $(BUILD)/coverage
