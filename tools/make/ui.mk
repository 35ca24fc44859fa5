# Tests of what a player meets: with no window, and in a real one.

.PHONY: ui-tests layout-test screens golden-tests tutorial-test window-tests flash-test readme-media cookbook

UI_TESTS := $(patsubst %.c,$(BUILD)/%$(EXE),$(wildcard tests/ui/test_*.c))
FLASH_METER := $(BUILD)/tests/window/flash_meter$(EXE)
LAYOUT_TEST := $(BUILD)/tests/layout/test_layout$(EXE)
SCREEN_PICTURES := $(BUILD)/tests/layout/pictures$(EXE)
TOUR := $(filter-out %/test_layout.o %/pictures.o,$(call objects,tests/layout/*.c tests/ui/rig.c src/cli/key_names.c))

HEADLESS_TESTS += ui-tests layout-test golden-tests tutorial-test
test-programs: $(UI_TESTS) $(LAYOUT_TEST)

$(UI_TESTS): $(BUILD)/%$(EXE): $(BUILD)/obj/%.o $(call objects,tests/ui/rig.c) $(TEST_SUPPORT) $(LOGIC) $(RESOURCES)
	@mkdir -p $(@D)
	$(LINK) $(CMOCKA_LIBS) $(DATA_LIBS) -lm

$(BUILD)/obj/tests/layout/%.o: LIBRARY_CFLAGS = $(SDL_CFLAGS)
$(LAYOUT_TEST) $(SCREEN_PICTURES): $(BUILD)/%$(EXE): $(BUILD)/obj/%.o $(TOUR) $(TEST_SUPPORT) $(PLATFORM) $(LOGIC) $(RESOURCES)
	@mkdir -p $(@D)
	$(LINK) $(CMOCKA_LIBS) $(SDL_LIBS) $(DATA_LIBS)

$(BUILD)/obj/tests/window/flash_meter.o: LIBRARY_CFLAGS = $(SDL_CFLAGS)
$(FLASH_METER): $(call objects,tests/window/flash_meter.c) $(PLATFORM) $(LOGIC)
	@mkdir -p $(@D)
	$(LINK) $(SDL_LIBS) $(DATA_LIBS)

ui-tests: $(UI_TESTS:=.run)
golden-tests: tests/golden.run
tutorial-test: tests/tutorial.run

layout-test: $(LAYOUT_TEST).run ## Check that every screen's text fits, in every language, wide and tall

SIZES ?= 1280x720,540x960
screens: $(SCREEN_PICTURES) ## Picture every screen into build/screens; LANGUAGES=de,ja SIZES=540x864 ONLY=hangar
	@$(SET_UP) window
	rm -rf $(BUILD)/screens
	$< $(BUILD)/screens '$(SIZES)' '$(LANGUAGES)' '$(ONLY)'
	for folder in $(BUILD)/screens/*; do \
		montage $$folder/*.png -tile 8x -geometry '50%x50%+4+4' -background gray20 $$folder.jpg || exit 1; done

window-tests: $(PROGRAM) ## Play the game in a real window, with xdotool
	@$(SET_UP) test window
	xvfb-run -a -s '-screen 0 1600x900x24' timeout 600 tests/window/play.sh $(PROGRAM)
	xvfb-run -a -s '-screen 0 1600x900x24' timeout 600 tests/window/desktop.sh $(PROGRAM)

flash-test: $(FLASH_METER) ## Measure flashing in every boss fight; FLASH=all takes the whole campaign
	$(FLASH_METER) $(FLASH)

readme-media: $(PROGRAM) ## Make the README's pictures from the real game
	@$(SET_UP) window
	tools/readme-media.sh $(PROGRAM)

COOKBOOK_PICTURES ?= docs/images/cookbook
cookbook: $(PROGRAM) ## Make the cookbook's pictures from its text
	@$(SET_UP) test window
	tools/cookbook.sh $(PROGRAM) $(COOKBOOK_PICTURES)
