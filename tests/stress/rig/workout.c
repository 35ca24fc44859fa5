#include "stress/rig/workout.h"

#include <stdio.h>

#include "game/draw/draw_game.h"
#include "game/game.h"
#include "game/score.h"
#include "game/stage.h"
#include "game/warp.h"
#include "io/text.h"
#include "support/testing.h"

enum { DRAW_EVERY = 16, SPRITES_A_TICK = 1000 };

void tester_start(Tester *tester, uint32_t seed, PilotKind kind)
{
    tester->random.state = seed;
    memset(tester->inputs, 0, sizeof tester->inputs);
    autopilot_start(&tester->autopilot, kind, seed);
}

const Input *tester_steer(Tester *tester, const Game *game)
{
    Random *random = &tester->random;

    if (random_between(random, 0, 5) == 0) {
        Input *input = &tester->inputs[random_between(random, 0, game->play.setup.players - 1)];
        input->x = (int8_t)random_spread(random, INPUT_TILT);
        input->y = (int8_t)random_spread(random, INPUT_TILT);
        input->buttons = (uint8_t)random_between(random, 0, 2 * BUTTON_CONTINUE - 1);
        input->buttons |= (uint8_t)random_between(random, 0, BUTTON_FIRE); /* Mostly firing. */
        if (game->engine.tick % 400 < 120) { /* For long enough that pairs ripen. */
            input->buttons |= BUTTON_FOCUS;
        }
    }
    autopilot_fly(&tester->autopilot, game, tester->inputs);
    return tester->inputs;
}

Setup workout_setup_in(const Defs *defs, const ModeDef *mode, Random *random)
{
    Setup setup = {INDEX_OF(defs->modes, mode)};

    setup.difficulty = random_between(random, 0, DIFFICULTY_COUNT - 1);
    setup.players = random_between(random, 1, PLAYER_MAX);
    setup.stage = random_between(random, 0, mode_stage_count(mode) - 1);
    setup.step = random_between(random, 0, stage_step_count(mode_stage(mode, setup.stage)) - 1);
    setup.seed = random_next(random);
    setup.invincible = random_between(random, 0, 2) == 0;
    setup.revision = REVISION_LATEST;
    setup.ship = random_between(random, 0, defs->ships.count);
    for (int slot = random_between(random, 0, SLOT_LIMIT); slot > 0; slot--) {
        setup.rounds[slot - 1] = random_between(random, 0, defs->warheads.count);
    }
    setup.warp = random_between(random, 0, defs->warp.levels.count);
    return setup;
}

Setup workout_setup(const Defs *defs, Random *random)
{
    const ModeDef *mode = &defs->modes.items[random_between(random, 0, defs->modes.count - 1)];

    return workout_setup_in(defs, mode, random);
}

/* Watched by the sanitizers, this loop would take as long as the game does. */
__attribute__((no_sanitize("address", "undefined"))) static void
check_magazine(const Engine *engine, int magazine)
{
    static uint8_t listed[CHANNEL_MAX + 1];
    const Magazine *mag = &engine->magazines[magazine];
    int busy_count = 0;

    memset(listed + mag->first, 0, (size_t)magazine_size(mag));
    for (int i = 0; i < mag->count; i++) {
        listed[engine->order[mag->first + i]]++;
    }
    for (int channel = mag->first; channel <= mag->final; channel++) {
        const Sprite *sprite = &engine->sprites[channel];
        unsigned bit = (unsigned)(channel - mag->first);
        bool busy = mag->busy[bit / 64] >> (bit % 64) & 1;
        if (sprite->live != busy || listed[channel] != busy ||
            (busy && (sprite->ref.channel != channel || sprite->magazine != magazine))) {
            fail_msg("tick %d, channel %d: busy is %d, live is %d, and it is listed %d times",
                     engine->tick, channel, busy, sprite->live, listed[channel]);
        }
        busy_count += busy;
    }
    assert_int_equal(busy_count, magazine_count(mag));
}

void workout_check_channels(const Engine *engine)
{
    for (int magazine = 0; magazine < engine->magazine_count; magazine++) {
        check_magazine(engine, magazine);
    }
}

const DrawList *workout_draw(const Game *game, Random *random)
{
    static DrawList list;
    View view = view_of(game, &(Strings){0});
    uint32_t bits = random_next(random);

    view.high_contrast = bits & 1;
    view.magazines = (bits & 6) == 0;
    view.hit_boxes = (bits & 24) == 0;
    view.paths = (bits & 96) == 0;
    draw_begin(&list, game->defs->theme.font);
    draw_game(&view, &list, random_between(random, 0, FIXED_ONE));
    return &list;
}

const Game *workout_play(const Defs *defs, uint32_t seed, int ticks)
{
    static Game game;
    static Tester tester;
    int64_t effort = (int64_t)ticks * SPRITES_A_TICK;

    tester_start(&tester, seed, seed % 8 < PILOT_COUNT ? (PilotKind)(seed % 8) : PILOT_NONE);
    game_start(&game, defs, workout_setup(defs, &tester.random));
    while (game.engine.tick < ticks && effort > 0) {
        if (game.engine.tick % DRAW_EVERY == 0) {
            workout_draw(&game, &tester.random);
        }
        game.report.cues.count = 0;
        game_tick(&game, tester_steer(&tester, &game));
        workout_check_channels(&game.engine);
        assert_in_range(game.play.score, 0, SCORE_MAX);
        assert_in_range(game.play.lives, 0, LIVES_MAX);
        assert_in_range(game.play.warp, 1, warp_def(&game)->levels.count);
        assert_in_range(game.play.charge, 0, warp_level(&game)->charge);
        for (int i = 0; i < game.engine.magazine_count; i++) {
            effort -= magazine_count(&game.engine.magazines[i]);
        }
    }
    return &game;
}

/* All of these programs are built with AddressSanitizer, which calls the first of these
 * and has the second. The option gives fixed_narrow's trap a stack trace. */
const char *__asan_default_options(void);
size_t __sanitizer_get_current_allocated_bytes(void);

const char *__asan_default_options(void)
{
    return "handle_sigill=1";
}

size_t workout_memory(void)
{
    return __sanitizer_get_current_allocated_bytes();
}

int workout_setting(const char *name, int fallback)
{
    const char *text = getenv(name);
    int64_t value = fallback;

    assert_true(!text || text_to_whole(text, &value));
    return (int)value;
}

void workout_announce(uint32_t seed)
{
    fprintf(stderr, "seed %u\r", (unsigned)seed);
}
