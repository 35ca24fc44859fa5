/* No tick and no frame allocates. All of the game's memory comes through io/arena.c,
 * and this test is linked with a build of it that calls the two functions below. */
#include "game/draw/draw_game.h"
#include "support/playing.h"

static int allocations;

void *counted_calloc(size_t count, size_t size);
void *counted_realloc(void *block, size_t size);

void *counted_calloc(size_t count, size_t size)
{
    allocations++;
    return calloc(count, size);
}

void *counted_realloc(void *block, size_t size)
{
    allocations++;
    return realloc(block, size);
}

TEST(playing_recording_rewinding_and_drawing_allocate_nothing)
{
    static DrawList list;
    Run *run = playing_parade(scratch, "", 2);
    View view = view_of(run->game, &run->content->strings);

    run_keep_recent(run);
    view.magazines = view.hit_boxes = view.paths = true;
    assert_true(allocations > 0);
    allocations = 0;
    for (int frame = 0; frame < 300; frame++) {
        playing_fly(run, PILOT_ACE, 8);
        for (int tick = 0; frame % 50 == 0 && tick < 80; tick++) {
            run_record(run, (Input[PLAYER_MAX]){{.buttons = BUTTON_FIRE | BUTTON_FOCUS}});
        }
        run_rewind(run, 2);
        draw_begin(&list, 0);
        draw_game(&view, &list, FIXED_ONE / 2);
    }
    assert_int_equal(allocations, 0);
    assert_true(run->game->play.run_tally.recalls > 0);
    playing_finish(run);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        CASE(playing_recording_rewinding_and_drawing_allocate_nothing),
    };
    return cmocka_run_group_tests_name("allocation", tests, NULL, NULL);
}
