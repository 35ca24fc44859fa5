# The tests that drive the built program, and the measure of what all the tests reach.

.PHONY: scenario-tests cli-tests determinism-tests data-sample-tests coverage

HEADLESS_TESTS += scenario-tests

scenario-tests: $(PROGRAM)
	@$(RUNNER) $(PROGRAM) test tests/scenarios $(wildcard assets/mods/*/tests)

# test_allocation counts the calls that arena.c makes for memory.
COUNTED_ARENA := $(BUILD)/obj/tests/unit/counted_arena.o

$(COUNTED_ARENA): src/io/arena.c src/io/arena.h $(BUILD)/flags
	@mkdir -p $(@D)
	$(CC) $(BASE_FLAGS) $(CPPFLAGS) $(CFLAGS) -Dcalloc=counted_calloc -Drealloc=counted_realloc -c -o $@ $<

$(BUILD)/tests/unit/test_allocation$(EXE): $(BUILD)/obj/tests/unit/test_allocation.o $(COUNTED_ARENA) \
		$(TEST_SUPPORT) $(filter-out %/io/arena.o,$(LOGIC)) $(RESOURCES)
	@mkdir -p $(@D)
	$(LINK) $(CMOCKA_LIBS) $(YAML_LIBS) -lm
