/* The sizes that the data draws its images at. */
#include "content/media_hints.h"
#include "support/testing.h"

static void expect_size(const Content *content, MediaHints hints, const char *name, int width,
                        int height)
{
    const Assets *assets = &content->assets;
    int32_t id = content->media.ids[assets_find(assets, ASSET_IMAGE, name) - assets->files];

    assert_int_equal(hints.drawn_sizes[id].width, width);
    assert_int_equal(hints.drawn_sizes[id].height, height);
}

TEST(each_image_gets_the_largest_size_that_the_data_gives_it)
{
    const char *const images[] = {"twice", "strip", "shielded", "particle", "theme"};
    const char *mod = scratch_path(scratch, "mod");

    for (int i = 0; i < COUNT_OF(images); i++) {
        scratch_file(scratch, arena_format(&scratch->arena, "mod/images/%s.png", images[i]), "");
    }
    scratch_file(scratch, "mod/data/a.yaml",
                 "pickups:\n"
                 "  wide: {look: {image: twice, size: [90.5, 10]}}\n"
                 "  tall: {look: {image: twice, size: [10, 70]}}\n"
                 "enemies:\n"
                 "  new: {like: dart, look: {image: strip, size: [20, 30], frames: 4},\n"
                 "        shielded_image: shielded}\n"
                 "effects: {new: {particles: [{look: {image: particle, size: 10}, to_scale: 3}]}}\n"
                 "theme: {logo: theme}\n");
    Content *content =
        content_load(&(ContentSource){"assets", .mods = {&mod, 1}}, &scratch->problems);
    scratch_expect_none(scratch);

    MediaHints hints = content_media_hints(content, &scratch->arena);
    expect_size(content, hints, "twice", 91, 70);
    expect_size(content, hints, "strip", 80, 30);
    expect_size(content, hints, "shielded", 80, 30);
    expect_size(content, hints, "particle", 30, 30);
    expect_size(content, hints, "theme", PICTURE_WIDTH, PICTURE_HEIGHT);
    content_free(content);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        CASE(each_image_gets_the_largest_size_that_the_data_gives_it),
    };
    return cmocka_run_group_tests_name("media hints", tests, NULL, NULL);
}
