# Warp Magazine. `make help` lists the targets.
# Written for GNU Make 3.81, which is what macOS ships.

VERSION := 1.0.0
BUILD ?= build
CFLAGS ?= -O2 -g
PKG_CONFIG ?= pkg-config

WARNINGS := -Wall -Wextra -Wpedantic -Wshadow -Wconversion -Wstrict-prototypes \
	-Wmissing-prototypes -Wformat=2 -Wno-format-nonliteral -Wno-missing-field-initializers
BASE_FLAGS = -std=c11 -D_DEFAULT_SOURCE -D_DARWIN_C_SOURCE -DWARPMAG_VERSION='"$(VERSION)"' -Isrc $(WARNINGS)

library_flags = $(shell $(PKG_CONFIG) --$(1) $(2) 2>/dev/null)
YAML_CFLAGS := $(call library_flags,cflags,yaml-0.1)
YAML_LIBS := $(call library_flags,libs,yaml-0.1)
SDL_CFLAGS := $(patsubst -I%,-isystem %,$(call library_flags,cflags,sdl2 SDL2_image SDL2_mixer))
SDL_LIBS := $(call library_flags,libs,sdl2 SDL2_image SDL2_mixer) -lm
CMOCKA_CFLAGS := $(call library_flags,cflags,cmocka)
CMOCKA_LIBS := $(call library_flags,libs,cmocka)

objects = $(patsubst %.c,$(BUILD)/obj/%.o,$(wildcard $(1)))
LOGIC := $(call objects,$(patsubst %,src/%/*.c,base engine game io content run ui))
PLATFORM := $(call objects,src/platform/*.c)
CLI := $(call objects,src/cli/*.c)
UNIT_TESTS := $(patsubst %.c,$(BUILD)/%$(EXE),$(wildcard tests/unit/test_*.c))
PLATFORM_TESTS := $(patsubst %.c,$(BUILD)/%$(EXE),$(wildcard tests/platform/test_*.c))

.PHONY: all objects unit-tests platform-tests clean
.SECONDARY:

all: $(BUILD)/warpmag$(EXE)

objects: $(LOGIC) $(PLATFORM)

$(BUILD)/warpmag$(EXE): $(CLI) $(PLATFORM) $(LOGIC) | $(BUILD)/assets
	$(CC) $(CFLAGS) $(LDFLAGS) -o $@ $^ $(SDL_LIBS) $(YAML_LIBS)

# The program looks for its assets beside itself.
$(BUILD)/assets:
	@mkdir -p $(@D)
	ln -sfn "$(CURDIR)/assets" $@

$(BUILD)/obj/src/platform/%.o $(BUILD)/obj/tests/platform/%.o: LIBRARY_CFLAGS = $(SDL_CFLAGS)
$(BUILD)/obj/src/cli/main.o: LIBRARY_CFLAGS = $(SDL_CFLAGS)
$(BUILD)/obj/tests/%.o: TEST_CFLAGS = -Itests $(CMOCKA_CFLAGS)

$(BUILD)/obj/%.o: %.c
	@mkdir -p $(@D)
	$(CC) $(BASE_FLAGS) $(YAML_CFLAGS) $(LIBRARY_CFLAGS) $(TEST_CFLAGS) $(CPPFLAGS) $(CFLAGS) -MMD -MP -c -o $@ $<

TEST_SUPPORT := $(call objects,tests/support/*.c)

$(BUILD)/tests/unit/%$(EXE): $(BUILD)/obj/tests/unit/%.o $(TEST_SUPPORT) $(LOGIC)
	@mkdir -p $(@D)
	$(CC) $(CFLAGS) $(LDFLAGS) -o $@ $^ $(CMOCKA_LIBS) $(YAML_LIBS) -lm

$(BUILD)/tests/platform/%$(EXE): $(BUILD)/obj/tests/platform/%.o $(TEST_SUPPORT) $(PLATFORM) $(LOGIC)
	@mkdir -p $(@D)
	$(CC) $(CFLAGS) $(LDFLAGS) -o $@ $^ $(CMOCKA_LIBS) $(SDL_LIBS) $(YAML_LIBS)

unit-tests: $(UNIT_TESTS)
	@for test in $^; do $$test || exit 1; done

platform-tests: $(PLATFORM_TESTS)
	@for test in $^; do $$test || exit 1; done

clean:
	rm -rf $(BUILD)

-include $(wildcard $(BUILD)/obj/*/*/*.d $(BUILD)/obj/*/*/*/*.d)
-include $(wildcard tools/make/*.mk)
