# What was released must keep working. tests/released/README.md explains each check.

.PHONY: released-tests history-tests

RELEASED_NAMES := $(notdir $(wildcard tests/released/examples/*))
RELEASED_OBJECTS := $(call objects,tests/released/examples/*/*.c)
RELEASED_TRACERS := $(patsubst %,$(BUILD)/tests/released/%$(EXE),$(RELEASED_NAMES))

# They include their own frozen game.h, not the one in src/examples, and are never linted.
$(RELEASED_OBJECTS): TEST_CFLAGS = -iquote tests/released
$(RELEASED_OBJECTS:.o=.tidy): ;

$(foreach name,$(RELEASED_NAMES),$(eval \
	$(BUILD)/tests/released/$(name)$(EXE): $(call objects,tests/released/examples/$(name)/*.c)))

$(RELEASED_TRACERS): $(call objects,tests/released/trace.c) $(call folder_objects,base engine)
	@mkdir -p $(@D)
	$(LINK)

HEADLESS_TESTS += released-tests
test-programs: $(RELEASED_TRACERS)

released-tests: $(RELEASED_TRACERS) $(call objects,tests/released/functions.c) $(PROGRAM)
	@python3 -B tests/released/interface.py $(PROGRAM)
	@for name in $(RELEASED_NAMES); do \
		$(RUNNER) $(BUILD)/tests/released/$$name$(EXE) <tests/released/$$name.script \
			>$(BUILD)/tests/released/$$name.trace && \
		diff --strip-trailing-cr tests/released/$$name.trace $(BUILD)/tests/released/$$name.trace && \
		echo "ok   $$name plays as it was released" || exit 1; \
	done

history-tests: $(PROGRAM) ## Run each release's own mods and tests, taken from git, on this build
	tests/released/history.sh $(PROGRAM)
