/* A run draws no image, and plays no track, that was not made ready before. */
#include "app/preload.h"
#include "game/draw/draw_game.h"
#include "game/game.h"
#include "game/stage.h"
#include "run/setup.h"
#include "support/playing.h"

static DrawList list;

static bool holds(ImageIds images, ImageId image)
{
    for (int i = 0; i < images.count; i++) {
        if (images.items[i] == image) {
            return true;
        }
    }
    return image == 0;
}

static void expect_ready(const Content *content, const Game *game, const Preload *preload)
{
    for (int i = 0; i < list.count; i++) {
        const DrawCommand *command = &list.commands[i];

        if (command->type == DRAW_QUAD && !holds(preload->images, command->quad.image)) {
            fail_msg("%s is not ready at step %d of %s",
                     content->media.names[ASSET_IMAGE].items[command->quad.image],
                     game->play.director.step, current_stage(game)->name);
        }
    }
}

/* The first frame of each step must be served by what was prepared in the step before. */
static void fly_through(const Content *content, const ModeDef *mode, Problems *problems)
{
    enum { MOST_STAGES = 7, TICKS_A_FRAME = 29, SHORT_MODE_TICKS = 3600 };
    RunRequest request = request_default();
    ImageWalk *walk = image_walk_new(content);
    Setup setup;

    request.invincible = true;
    memcpy(request.mode, mode->name, sizeof request.mode);
    assert_true(setup_resolve(&content->defs, &request, &setup, "test", problems));
    Run *run = run_new(content, setup);
    const Game *game = run->game;
    View view = view_of(game, &content->strings);

    draw_begin(&list, 0);
    Preload preload = preload_for(walk, content, game, &list);
    int32_t step = preload_step(game);
    MusicId music = 0;
    int last_tick = mode->kind == MODE_RUN ? INT32_MAX : SHORT_MODE_TICKS; /* A lesson waits. */
    for (int tick = 0; game->play.result == RESULT_PLAYING &&
                       game->play.director.stage < MOST_STAGES && tick < last_tick;
         tick++) {
        bool moved_on = step != preload_step(game);

        if (game_music(game) != music) { /* The track that is playing is always kept. */
            music = game_music(game);
            assert_true(music == 0 || music == preload.tracks[0] || music == preload.tracks[1]);
        }
        if (moved_on || tick % TICKS_A_FRAME == 0) {
            draw_begin(&list, 0);
            draw_game(&view, &list, FIXED_ONE);
            expect_ready(content, game, &preload);
        }
        if (moved_on) {
            step = preload_step(game);
            preload = preload_for(walk, content, game, &list);
        }
        run_record(run, (Input[PLAYER_MAX]){{.buttons = tick % 4 ? BUTTON_FIRE : 0}});
    }
    if (game->play.result == RESULT_CLEARED && mode->story.ending) {
        ImageId sky = mode->story.ending->sky.image;

        assert_int_not_equal(step, preload_step(game));
        assert_true(holds(preload_for(walk, content, game, &list).images, sky));
    }
    run_free(run);
    image_walk_free(walk);
}

TEST(every_stock_mode_has_its_images_and_music_ready_in_time)
{
    Content *content = content_load(&(ContentSource){"assets"}, &scratch->problems);

    for (int i = 0; i < content->defs.modes.count; i++) {
        fly_through(content, &content->defs.modes.items[i], &scratch->problems);
    }
    content_free(content);
}

TEST(no_boss_is_held_at_the_start_of_the_campaign)
{
    Content *content = content_load(&(ContentSource){"assets"}, &scratch->problems);
    ImageWalk *walk = image_walk_new(content);
    Preload preload = preload_for(walk, content, NULL, &list);

    assert_true(holds(preload.images, content->defs.theme.logo));
    assert_false(
        holds(preload.images, defs_mode(&content->defs, FIRST_MODE)->story.ending->sky.image));
    for (int i = 0; i < content->defs.bosses.count; i++) {
        assert_false(
            holds(preload.images, content->defs.bosses.items[i].phases.items[0].enemy->look.image));
    }
    image_walk_free(walk);
    content_free(content);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        CASE(every_stock_mode_has_its_images_and_music_ready_in_time),
        CASE(no_boss_is_held_at_the_start_of_the_campaign),
    };
    return cmocka_run_group_tests_name("preload", tests, NULL, NULL);
}
