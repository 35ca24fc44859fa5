#include "support/playing.h"

#include "io/text.h"
#include "run/setup.h"

Content *playing_load(Scratch *scratch, const char *changes)
{
    ContentSource source = {"assets", .mods = {(const char *[]){"tests/fixture-mod"}, 1}};

    source.overrides = node_merge(&scratch->arena, scratch_yaml(scratch, "start: {waves: true}"),
                                  scratch_yaml(scratch, changes), NULL);
    return content_load(&source, &scratch->problems);
}

Run *playing_start(Scratch *scratch, const Content *content, const char *mode, int players)
{
    RunRequest request = request_default();
    Setup setup;

    scratch_expect_none(scratch);
    text_copy(request.mode, sizeof request.mode, mode);
    request.players = players;
    assert_true(setup_resolve(&content->defs, &request, &setup, "test", &scratch->problems));
    return run_new(content, setup);
}

Run *playing_parade(Scratch *scratch, const char *changes, int players)
{
    return playing_start(scratch, playing_load(scratch, changes), "test_parade", players);
}

void playing_finish(Run *run)
{
    Content *content = (Content *)run->content;

    run_free(run);
    content_free(content);
}

void playing_mash(Run *run, uint64_t seed, int ticks, Hash *hashes)
{
    Random random = {seed};
    Input inputs[PLAYER_MAX] = {0};

    for (int i = 0; i <= ticks; i++) {
        if (hashes) {
            hashes[run_tick(run)] = game_hash(run->game);
        }
        if (random_between(&random, 0, 5) == 0) {
            Input *input = &inputs[random_between(&random, 0, run->setup.players - 1)];
            input->x = (int8_t)random_spread(&random, INPUT_TILT);
            input->y = (int8_t)random_spread(&random, INPUT_TILT);
            input->buttons = (uint8_t)random_between(&random, 0, 2 * BUTTON_CONTINUE - 1);
        }
        if (i < ticks) {
            run_record(run, inputs);
        }
    }
}

void playing_fly(Run *run, PilotKind kind, int ticks)
{
    static Autopilot autopilot;

    autopilot_start(&autopilot, kind, run->setup.seed);
    for (int i = 0; i < ticks; i++) {
        Input inputs[PLAYER_MAX] = {0};
        autopilot_fly(&autopilot, run->game, inputs);
        run_record(run, inputs);
    }
}
