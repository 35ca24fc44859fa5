# The tests that drive the built program, and the measure of what all the tests reach.

.PHONY: scenario-tests cli-tests drive-tests film-tests determinism-tests data-sample-tests coverage

HEADLESS_TESTS += scenario-tests cli-tests

scenario-tests: $(PROGRAM)
	@$(RUNNER) $(PROGRAM) test tests/scenarios $(wildcard assets/mods/*/tests)

cli-tests: $(patsubst %.sh,%.run,$(wildcard tests/cli/*.sh))

drive-tests: $(PROGRAM) ## Run the Python example and its bot
	python3 -B tools/drive/warpmag_env.py $(PROGRAM)
	@for seed in 1 2 3; do python3 -B tools/drive/bot.py $(PROGRAM) --seed $$seed || exit 1; done

film-tests: $(PROGRAM) ## Render videos with the real ffmpeg, and measure them
	@$(SET_UP) test film
	tests/film.sh $(PROGRAM)

# Needs SAMPLES=FOLDER: see the script.
data-sample-tests: $(PROGRAM)
	tests/samples/data.sh $(PROGRAM) "$(SAMPLES)"

determinism-tests: ## Compare every tick's hash under gcc -O2, gcc -O0, clang and a reskin
	@$(MAKE) $(PARALLEL) all BUILD=$(BUILD)/gcc-O2 CC=gcc CFLAGS=-O2
	@$(MAKE) $(PARALLEL) all BUILD=$(BUILD)/gcc-O0 CC=gcc CFLAGS=-O0
	@$(MAKE) $(PARALLEL) all BUILD=$(BUILD)/clang-O2 CC=clang CFLAGS=-O2
	tests/determinism.sh $(patsubst %,$(BUILD)/%/warpmag$(EXE),gcc-O2 gcc-O0 clang-O2)

COVERED = BUILD=$(BUILD)/coverage CFLAGS='-O0 --coverage'

coverage: ## Measure the lines that the tests reach; fail below 95% in any folder of logic
	@$(MAKE) $(PARALLEL) test-programs $(COVERED)
	@find $(BUILD)/coverage -name '*.gcda' -delete
	@$(MAKE) unit-tests platform-tests ui-tests scenario-tests cli-tests $(COVERED)
	@tests/coverage.sh $(BUILD)/coverage base engine text game io schema content run pilot scenario drive balance profile

# test_allocation counts the calls that arena.c makes for memory.
COUNTED_ARENA := $(BUILD)/obj/tests/unit/counted_arena.o

$(COUNTED_ARENA): src/io/arena.c src/io/arena.h $(BUILD)/flags
	@mkdir -p $(@D)
	$(CC) $(BASE_FLAGS) $(CPPFLAGS) $(CFLAGS) -Dcalloc=counted_calloc -Drealloc=counted_realloc -c -o $@ $<

$(BUILD)/tests/unit/test_allocation$(EXE): $(BUILD)/obj/tests/unit/test_allocation.o $(COUNTED_ARENA) \
		$(TEST_SUPPORT) $(filter-out %/io/arena.o,$(LOGIC)) $(RESOURCES)
	@mkdir -p $(@D)
	$(LINK) $(CMOCKA_LIBS) $(DATA_LIBS) -lm
