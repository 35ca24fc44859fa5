# The example games. Each folder of src/examples becomes a program of the same name.

.PHONY: examples example-tests example-window-tests

EXAMPLE_NAMES := $(patsubst src/examples/%/main.c,%,$(wildcard src/examples/*/main.c))
EXAMPLES := $(patsubst %,$(BUILD)/%$(EXE),$(EXAMPLE_NAMES))
EXAMPLE_TESTS := $(patsubst %.c,$(BUILD)/%$(EXE),$(wildcard tests/examples/test_*.c))
ENGINE := $(call folder_objects,base engine)

$(foreach name,$(EXAMPLE_NAMES),$(eval $(BUILD)/$(name)$(EXE): $(call objects,src/examples/$(name)/*.c)))

$(EXAMPLES): $(PLATFORM) $(call folder_objects,io) $(ENGINE) $(RESOURCES) | $(BUILD)/assets
	$(LINK) $(SDL_LIBS) $(DATA_LIBS)

# A game's tests link with the engine and its game.c, or its main.c if that is all it has.
$(foreach name,$(EXAMPLE_NAMES),$(eval $(BUILD)/tests/examples/test_$(name)$(EXE): \
	$(firstword $(call objects,src/examples/$(name)/game.c src/examples/$(name)/main.c))))

$(EXAMPLE_TESTS): $(BUILD)/%$(EXE): $(BUILD)/obj/%.o $(BUILD)/obj/tests/examples/table.o $(ENGINE)
	@mkdir -p $(@D)
	$(LINK) $(CMOCKA_LIBS)

HEADLESS_TESTS += example-tests
test-programs: $(EXAMPLES) $(EXAMPLE_TESTS)

examples: $(EXAMPLES) ## Build the example games

example-tests: $(EXAMPLE_TESTS:=.run) ## Play the example games without a display

# Without -noreset, X restarts whenever its last client leaves, and can refuse the next game.
example-window-tests: $(EXAMPLES) ## Play the example games in a window
	@$(SET_UP) window
	xvfb-run -a -s '-screen 0 1280x720x24 -noreset' tests/examples/window.sh "$(BUILD)"
