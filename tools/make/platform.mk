# The platform layer's tools, and the checks that need more than `make test` has.

.PHONY: sample-tests painter-tests thread-tests lost-display-test

PAINT_SCENE := $(BUILD)/tests/platform/paint_scene$(EXE)
DUMP_MEDIA := $(BUILD)/tests/platform/dump_media$(EXE)

$(PLATFORM_TESTS): $(call objects,tests/platform/fixture.c)

# Needs SAMPLES=FOLDER: see the script.
sample-tests: $(DUMP_MEDIA)
	@$(SET_UP) samples
	DUMP_MEDIA="$(DUMP_MEDIA)" tests/samples/media.sh "$(SAMPLES)"

# Needs ImageMagick, and a display with OpenGL: xvfb-run will do.
painter-tests: $(PAINT_SCENE)
	PAINT_SCENE="$(PAINT_SCENE)" tests/platform/painters.sh

# The tests that start threads: the audio, the watcher, the thread pool and its users.
THREAD_BUILD := $(BUILD)/tsan
THREAD_TESTS := $(patsubst %,$(THREAD_BUILD)/tests/platform/test_%,audio media platform thread_pool painting)

thread-tests: ## Run the tests of threaded code under ThreadSanitizer
	@$(SET_UP) build test clang
	@$(MAKE) $(PARALLEL) -s $(THREAD_TESTS) BUILD=$(THREAD_BUILD) CC=clang CFLAGS='-O1 -g -fsanitize=thread'
	@for test in $(THREAD_TESTS); do \
		TSAN_OPTIONS=halt_on_error=1:suppressions=tests/platform/tsan.supp $$test || exit 1; \
	done

lost-display-test: $(PROGRAM) ## Check that a run is saved when the X server goes away
	@$(SET_UP) test window
	tests/window/lost_display.sh $(PROGRAM)
