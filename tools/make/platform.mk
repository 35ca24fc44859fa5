# The platform layer's tools, and the checks that need more than `make test` has.

.PHONY: sample-tests painter-tests

PAINT_SCENE := $(BUILD)/tests/platform/paint_scene$(EXE)
DUMP_MEDIA := $(BUILD)/tests/platform/dump_media$(EXE)

$(PLATFORM_TESTS): $(call objects,tests/platform/fixture.c)

# Needs ImageMagick, and SAMPLES=FOLDER: see the script.
sample-tests: $(DUMP_MEDIA)
	DUMP_MEDIA="$(DUMP_MEDIA)" tests/samples/media.sh "$(SAMPLES)"

# Needs ImageMagick, and a display with OpenGL: xvfb-run will do.
painter-tests: $(PAINT_SCENE)
	PAINT_SCENE="$(PAINT_SCENE)" tests/platform/painters.sh
