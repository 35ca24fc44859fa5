# Fuzzing, the soak and the stress tests; docs/robustness.md explains them.

.PHONY: fuzz fuzz-smoke fuzz-programs soak stress-tests stress-programs bench-load

FUZZ_SECONDS ?= 600
FUZZ_TARGETS ?= $(patsubst tests/fuzz/fuzz_%.c,%,$(wildcard tests/fuzz/fuzz_*.c))

# Each has a build of its own, made by a second make.
STRESS_CFLAGS := -O1 -gline-tables-only -fno-omit-frame-pointer -fsanitize=address,undefined -fno-sanitize-recover=all \
	-DARENA_CHUNK_SIZE=0 -DFIXED_CHECKED
STRESS_BUILD := $(BUILD)/asan
FUZZ_BUILD := $(BUILD)/fuzz

# The game flushes each save to the disk, so scratch folders are far quicker in memory.
IN_MEMORY := $(if $(wildcard /dev/shm),TMPDIR=/dev/shm)
FUZZ_RUN = $(IN_MEMORY) tests/fuzz/run.sh $(FUZZ_BUILD)/tests/fuzz

RIG := $(call objects,tests/stress/rig/*.c src/platform/input/control_names.c) $(TEST_SUPPORT) $(LOGIC)
STRESS_NAMES := $(basename $(wildcard tests/stress/test_*.c))
FUZZ_NAMES := $(basename $(wildcard tests/fuzz/fuzz_*.c)) tests/fuzz/write_seeds

$(BUILD)/obj/tests/stress/%.o: LIBRARY_CFLAGS = $(SDL_CFLAGS)

$(addprefix $(BUILD)/,$(STRESS_NAMES)): $(BUILD)/%: $(BUILD)/obj/%.o $(RIG) $(PLATFORM)
	@mkdir -p $(@D)
	$(LINK) $(CMOCKA_LIBS) $(SDL_LIBS) $(DATA_LIBS)

$(addprefix $(BUILD)/,$(FUZZ_NAMES)): $(BUILD)/%: $(BUILD)/obj/%.o $(BUILD)/obj/tests/fuzz/harness.o $(RIG)
	@mkdir -p $(@D)
	$(LINK) $(if $(findstring /fuzz_,$*),-fsanitize=fuzzer) $(CMOCKA_LIBS) $(SDL_LIBS) $(DATA_LIBS)

$(BUILD)/tests/fuzz/fuzz_art: $(PLATFORM)
$(BUILD)/obj/tests/fuzz/fuzz_art.o: LIBRARY_CFLAGS = $(SDL_CFLAGS)

# Only the game's own code guides the fuzzer. Tracing comparisons would halve its speed,
# and a dictionary does that job for text.
$(LOGIC): CPPFLAGS += $(FUZZ_COVERAGE)

fuzz-programs:
	@$(SET_UP) build test clang
	@$(MAKE) $(PARALLEL) -s $(addprefix $(FUZZ_BUILD)/,$(FUZZ_NAMES)) BUILD=$(FUZZ_BUILD) CC=clang \
		CFLAGS='$(STRESS_CFLAGS)' FUZZ_COVERAGE='-fsanitize=fuzzer-no-link -fno-sanitize-coverage=trace-cmp'

fuzz: fuzz-programs ## Fuzz each reader for FUZZ_SECONDS (600)
	@for target in $(FUZZ_TARGETS); do \
		$(FUZZ_RUN) $(FUZZ_BUILD)/corpus $$target -max_total_time=$(FUZZ_SECONDS) || exit 1; \
	done

fuzz-smoke: fuzz-programs ## A short, seeded run of each fuzz target
	@rm -rf $(FUZZ_BUILD)/smoke
	@for target in $(FUZZ_TARGETS); do \
		$(FUZZ_RUN) $(FUZZ_BUILD)/smoke $$target -seed=1 -runs=400 -reload=0 || exit 1; \
	done

stress-programs:
	@$(SET_UP) build test clang
	@$(MAKE) $(PARALLEL) -s $(addprefix $(STRESS_BUILD)/,$(STRESS_NAMES)) BUILD=$(STRESS_BUILD) CC=clang \
		CFLAGS='$(STRESS_CFLAGS)'

stress-tests: stress-programs ## Extreme data, magazine sizes, reloads, a monkey and a short soak
	@for test in $(STRESS_NAMES); do $(IN_MEMORY) $(STRESS_BUILD)/$$test || exit 1; done

soak: stress-programs ## Play 24 hours of game time, checking every channel on every tick
	SOAK_TICKS=$(or $(SOAK_TICKS),5184000) $(STRESS_BUILD)/tests/stress/test_soak

$(BUILD)/bench_load: $(call objects,tests/stress/bench_load.c) $(LOGIC)
	$(LINK) $(DATA_LIBS)

bench-load: $(BUILD)/bench_load ## Time the loading of a mod ten times the size of the game
	@rm -rf $(BUILD)/big-mod
	@$< $(BUILD)/big-mod
