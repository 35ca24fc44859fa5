# Warp Magazine. `make help` lists the targets; the rarer ones are in tools/make/.
# Written for GNU Make 3.81, which is what macOS ships.

VERSION := 1.0.0
BUILD ?= build
CFLAGS ?= -O2 -g
PKG_CONFIG ?= pkg-config

ifneq ($(words $(BUILD))$(wildcard $(BUILD)/Makefile),1)
$(error BUILD must name a folder for output only, with no space in its path)
endif

# One word for the shell, whatever is in it.
quote = '$(subst ','\'',$(1))'

# Where tools and cross-built libraries are kept between checkouts.
CACHE ?= $(or $(XDG_CACHE_HOME),$(HOME)/.cache)/warpmag

# `$(SET_UP) GROUP...` installs what is missing of tools/setup/packages.txt. What needs those
# packages must run in a second make, which sees them; $(PARALLEL) gives that one every core.
PACKAGES = CC=$(call quote,$(CC)) PKG_CONFIG=$(call quote,$(PKG_CONFIG)) sh tools/setup/packages.sh
SET_UP = $(PACKAGES) $(if $(filter-out 0,$(NO_INSTALL)),check,install)
PARALLEL = $(if $(filter -j% --jobserver%,$(MAKEFLAGS)),,-j$(shell getconf _NPROCESSORS_ONLN || echo 2))
MAKEFLAGS += --no-print-directory

WARNINGS := -Wall -Wextra -Wpedantic -Wshadow -Wconversion -Wstrict-prototypes \
	-Wmissing-prototypes -Wformat=2 -Wno-format-nonliteral -Wno-missing-field-initializers
ifneq ($(findstring clang,$(shell $(CC) --version 2>/dev/null)),)
WARNINGS += -Wno-enum-float-conversion # Enums are how this code names its constants.
endif
BASE_FLAGS = -std=c11 -D_DEFAULT_SOURCE -D_DARWIN_C_SOURCE -DWARPMAG_VERSION='"$(VERSION)"' -Isrc $(WARNINGS)

# Every program has a plain main(), and a console unless it says otherwise, so what SDL adds on
# Windows to replace both is left out.
library_flags = $(patsubst -I%,-isystem %,$(filter-out -Dmain=SDL_main -lSDL2main -mwindows, \
	$(shell $(PKG_CONFIG) --$(1) $(2) 2>/dev/null)))
DATA_CFLAGS := $(call library_flags,cflags,yaml-0.1 expat libzip)
ZIP_LIBS := $(call library_flags,libs,libzip)
DATA_LIBS := $(call library_flags,libs,yaml-0.1 expat) $(ZIP_LIBS) -lz
SDL_CFLAGS := -DSDL_MAIN_HANDLED= $(call library_flags,cflags,SDL2_image SDL2_mixer SDL2_ttf sdl2)
SDL_LIBS := $(call library_flags,libs,SDL2_image SDL2_mixer SDL2_ttf sdl2) -lm
CMOCKA_CFLAGS := $(call library_flags,cflags,cmocka)
CMOCKA_LIBS := $(call library_flags,libs,cmocka)

MACHINE := $(shell $(CC) -dumpmachine 2>/dev/null)
ifneq ($(findstring mingw,$(MACHINE))$(findstring windows,$(MACHINE)),)
EXE := .exe
RESOURCES := $(BUILD)/obj/resources.o
PROGRAM_FLAGS := -mwindows
else ifneq ($(findstring apple,$(MACHINE)),)
# Room for the longer library paths that the application bundle needs.
PROGRAM_FLAGS := -Wl,-headerpad_max_install_names
endif

objects = $(patsubst %.c,$(BUILD)/obj/%.o,$(wildcard $(1)))
SOURCES := $(sort $(shell find src tests tools -name '*.c'))
OBJECTS := $(call objects,$(SOURCES))
# The objects of these folders of src/, and of the folders inside them.
folder_objects = $(filter $(foreach folder,$(1),$(BUILD)/obj/src/$(folder)/%),$(OBJECTS))
BUILT_IN_FONT := $(BUILD)/obj/built_in_font.o
# What differs between a desktop and a browser is in platform/desktop and platform/web.
OTHER_SYSTEM := $(if $(findstring emscripten,$(MACHINE)),desktop,web)
PLATFORM := $(filter-out $(call folder_objects,platform/$(OTHER_SYSTEM)),$(call folder_objects,platform)) $(BUILT_IN_FONT)
CLI := $(call folder_objects,cli)
LOGIC := $(filter-out $(call folder_objects,platform cli examples),$(filter $(BUILD)/obj/src/%,$(OBJECTS)))
TEST_SUPPORT := $(call objects,tests/support/*.c)
UNIT_TESTS := $(patsubst %.c,$(BUILD)/%$(EXE),$(wildcard tests/unit/test_*.c))
PLATFORM_TESTS := $(patsubst %.c,$(BUILD)/%$(EXE),$(wildcard tests/platform/test_*.c))
PROGRAM := $(BUILD)/warpmag$(EXE)

# Every test that needs no display and no sound device.
HEADLESS_TESTS := unit-tests platform-tests reference-check campaign-test

.PHONY: all run test test-programs unit-tests platform-tests sanitizer-tests campaign-test \
	audio-tests objects assets clean help FORCE
.DELETE_ON_ERROR:

all: $(PROGRAM) ## Build the game; install nothing

run: ## Install what is missing, build and play; ARGS=... passes flags
	@$(SET_UP) build
	@$(MAKE) $(PARALLEL) all
	$(PROGRAM) $(ARGS)

test: ## Install what is missing, and run the tests that need no display
	@$(SET_UP) build test
	@$(MAKE) $(PARALLEL) test-programs
	@$(MAKE) $(PARALLEL) $(if $(filter output-sync,$(.FEATURES)),--output-sync) $(HEADLESS_TESTS)

test-programs: all $(UNIT_TESTS) $(PLATFORM_TESTS)

unit-tests: $(UNIT_TESTS:=.run)
platform-tests: $(PLATFORM_TESTS:=.run)

# Each test is a target, so that several run at once. RUNNER starts a program that was built for another system.
$(BUILD)/tests/%.run: $(BUILD)/tests/% FORCE
	@$(RUNNER) $<
tests/%.run: tests/%.sh $(PROGRAM) FORCE
	@$< $(PROGRAM)

# It shares the stress tests' build. Status 99 tells a report from a refusal that a test expects.
# The shell tests are left out: they start the program hundreds of times, which takes minutes.
SANITIZED_TESTS = $(filter-out cli-tests tutorial-test campaign-test $(UNSANITIZED),$(HEADLESS_TESTS))
sanitizer-tests: ## Run the C tests and the scenarios under AddressSanitizer and UBSan
	@$(SET_UP) clang
	@ASAN_OPTIONS=exitcode=99 UBSAN_OPTIONS=exitcode=99:print_stacktrace=1 \
		$(MAKE) test HEADLESS_TESTS='$(SANITIZED_TESTS)' BUILD=$(STRESS_BUILD) CC=clang CFLAGS='$(STRESS_CFLAGS)'

campaign-test: $(PROGRAM)
	$(PROGRAM) sim --autopilot=ace | grep -o '^{"tick": [0-9]*, "result": "cleared"'

audio-tests:
	tests/audio/measure.sh

assets: ## Bake the images, fonts, sounds and music (slow)
	@$(SET_UP) assets
	tools/bake/images.sh
	tools/bake/windows-icon.sh
	tools/bake/fonts.sh
	tools/bake/audio.sh
	tools/bake/weft.sh

clean: ## Remove the output folder
	rm -rf $(BUILD)

help: ## List these targets
	@awk -F ':.*## ' '/^[a-z][a-z0-9 -]*:.*## / { printf "  make %-20s %s\n", $$1, $$2 }' \
		Makefile $(sort $(wildcard tools/make/*.mk))
	@echo 'CC, CFLAGS, LDFLAGS and BUILD are honoured. NO_INSTALL=1 only shows what would be installed.'

LINK = $(CC) $(CFLAGS) $(LDFLAGS) -o $@ $^

$(PROGRAM): $(CLI) $(PLATFORM) $(LOGIC) $(RESOURCES) | $(BUILD)/assets
	$(LINK) $(SDL_LIBS) $(DATA_LIBS) $(PROGRAM_FLAGS)

$(BUILD)/tests/unit/%$(EXE): $(BUILD)/obj/tests/unit/%.o $(TEST_SUPPORT) $(LOGIC) $(RESOURCES)
	@mkdir -p $(@D)
	$(LINK) $(CMOCKA_LIBS) $(DATA_LIBS) -lm

$(BUILD)/tests/platform/%$(EXE): $(BUILD)/obj/tests/platform/%.o $(TEST_SUPPORT) $(PLATFORM) $(LOGIC) $(RESOURCES)
	@mkdir -p $(@D)
	$(LINK) $(CMOCKA_LIBS) $(SDL_LIBS) $(DATA_LIBS)

# The program looks for its assets beside itself. MSYS2's ln would copy them.
$(BUILD)/assets: | $(BUILD)/flags
	@rm -f $@
ifdef MSYSTEM
	cmd //c mklink //J "$$(cygpath -aw $@)" "$$(cygpath -aw assets)"
else
	ln -s "$$PWD/assets" $@
endif

$(BUILD)/obj/src/platform/%.o $(BUILD)/obj/tests/platform/%.o: LIBRARY_CFLAGS = $(SDL_CFLAGS)
$(BUILD)/obj/tests/%.o: TEST_CFLAGS = -Itests $(CMOCKA_CFLAGS)

$(BUILD)/obj/%.o: %.c
	@mkdir -p $(@D)
	$(CC) $(BASE_FLAGS) $(DATA_CFLAGS) $(LIBRARY_CFLAGS) $(TEST_CFLAGS) $(CPPFLAGS) $(CFLAGS) -MMD -MP -c -o $@ $<

# One font is compiled in, so that text shows with no assets.
$(BUILT_IN_FONT): assets/fonts/1-play-bold.ttf tools/bake/embed.sh $(BUILD)/flags
	@mkdir -p $(@D)
	sh tools/bake/embed.sh BUILT_IN_FONT $< > $(@:.o=.c)
	$(CC) $(CPPFLAGS) $(CFLAGS) -c -o $@ $(@:.o=.c)

# Every source that is not for Linux alone.
objects: $(filter-out %/bench/probe.o,$(OBJECTS)) $(BUILT_IN_FONT)

# This file holds what the objects were built with, and is rewritten when any of that changes.
FLAGS := $(strip $(CURDIR) $(CC) $(BASE_FLAGS) $(CPPFLAGS) $(CFLAGS) $(LDFLAGS) $(SDL_LIBS) $(DATA_LIBS))
ifneq ($(FLAGS),$(shell cat $(BUILD)/flags 2>/dev/null))
$(BUILD)/flags $(BUILD)/assets: FORCE
endif
$(OBJECTS): $(BUILD)/flags
NEEDS ?= build
$(BUILD)/flags:
	@$(PACKAGES) check $(NEEDS)
	@mkdir -p $(@D)
	@printf '%s\n' $(call quote,$(FLAGS)) > $@

-include $(wildcard $(OBJECTS:.o=.d))
include $(sort $(wildcard tools/make/*.mk))
