# Tests of what a player meets: with no window, and in a real one.

.PHONY: ui-tests

UI_TESTS := $(patsubst %.c,$(BUILD)/%$(EXE),$(wildcard tests/ui/test_*.c))
HEADLESS_TESTS += ui-tests
test-programs: $(UI_TESTS)

$(UI_TESTS): $(BUILD)/%$(EXE): $(BUILD)/obj/%.o $(call objects,tests/ui/rig.c) $(LOGIC) $(RESOURCES)
	@mkdir -p $(@D)
	$(LINK) $(CMOCKA_LIBS) $(YAML_LIBS)

ui-tests: $(UI_TESTS)
	@for test in $^; do SCRATCH=$(BUILD)/tests/ui/scratch $(RUNNER) $$test || exit 1; done
