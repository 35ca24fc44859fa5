/* The engine: the order of its hooks, the sprite list, and the event queue. */
#include "engine/engine.h"
#include "io/text.h"
#include "support/testing.h"

enum { BACK, FRONT };                /* Magazines. */
enum { TALKER, PLAIN, SHORT_LIVED }; /* Kinds. */

static Engine engine;
static DrawList list;
static TextBuilder diary;
static bool freeze;

static void note(const char *what, const Sprite *sprite)
{
    text_append(&diary, sprite ? arena_format(diary.arena, "%s%d ", what, sprite->ref.channel)
                               : arena_format(diary.arena, "%s ", what));
}

static void take_events(Tick *tick)
{
    note("events", NULL);
    tick->frozen = freeze;
}

static void think_game(Tick *tick)
{
    (void)tick;
    note("think", NULL);
}

#define TALKING_HOOK(name)                            \
    static void name##_hook(Tick *tick, Sprite *self) \
    {                                                 \
        (void)tick;                                   \
        note(#name, self);                            \
    }
TALKING_HOOK(prepare)
TALKING_HOOK(think)
TALKING_HOOK(move)

static void hand_over(Tick *tick, Sprite *self)
{
    engine_retire(self);
    engine_spawn(tick->engine, FRONT, TALKER, self->pos);
}

static void draw_background(const Frame *frame)
{
    note("background", NULL);
    engine_draw(frame); /* Must do nothing. */
}

static void draw_foreground(const Frame *frame)
{
    (void)frame;
    note("foreground", NULL);
}

static void draw_sprite(const Frame *frame, const Sprite *self)
{
    (void)frame;
    note("draw", self);
}

static const SpriteClass *const CLASSES[] = {
    [TALKER] = &(const SpriteClass){prepare_hook, think_hook, move_hook, draw_sprite},
    [PLAIN] = &(const SpriteClass){0},
    [SHORT_LIVED] = &(const SpriteClass){hand_over, think_hook, move_hook},
};
static const Rules TALKING = {take_events, think_game, draw_background, draw_foreground, CLASSES};
static const Rules SILENT = {.classes = CLASSES};

static void begin(Scratch *scratch)
{
    diary = (TextBuilder){&scratch->arena};
    freeze = false;
    engine_init(&engine);
    assert_true(engine_add_magazine(&engine, 21, 40, MAGAZINE_SINGLE));
    assert_true(engine_add_magazine(&engine, 1, 3, MAGAZINE_SINGLE));
}

static Sprite *spawn(int magazine, int kind)
{
    return engine_spawn(&engine, magazine, kind, (Vec){0, 0});
}

static Sprite *spawn_named(int magazine, const char *name)
{
    return engine_spawn_named(&engine, magazine, TALKER, (Vec){0, 0}, name);
}

static void forget(void)
{
    diary.length = 0;
    text_append(&diary, "");
}

/* These two return what the hooks did. */
static const char *tick(const Rules *rules)
{
    forget();
    engine_tick(&(Tick){&engine, rules});
    return diary.text;
}

static const char *draw(const Rules *rules)
{
    forget();
    engine_draw(&(Frame){&engine, rules, .list = &list});
    return diary.text;
}

TEST(the_cycle_is_events_think_move_background_sprites)
{
    begin(scratch);
    spawn(FRONT, TALKER);
    spawn(BACK, TALKER);
    assert_string_equal(tick(&TALKING),
                        "events think prepare21 think21 prepare1 think1 move21 move1 ");
    assert_string_equal(draw(&TALKING), "background draw21 draw1 foreground ");
    assert_int_equal(engine.tick, 1);
}

TEST(a_sprite_with_no_hooks_moves_by_its_velocity_and_draws_in_between)
{
    begin(scratch);
    Sprite *sprite = spawn(BACK, PLAIN);
    sprite->vel = vec_at(4, -2);
    tick(&SILENT);
    tick(&SILENT);
    assert_string_equal(draw(&SILENT), "");
    assert_int_equal(sprite->pos.x, FIXED(8));
    assert_int_equal(sprite->age, 2);
    assert_int_equal(frame_position(&(Frame){.blend = FIXED_ONE / 4}, sprite).x, FIXED(5));
}

TEST(rules_classes_and_cues_may_all_be_null)
{
    const Rules *const all[] = {NULL, &(Rules){0},
                                &(Rules){.classes = (const SpriteClass *[]){NULL}}};

    begin(scratch);
    Sprite *sprite = spawn(BACK, TALKER);
    sprite->vel = vec_at(1, 0);
    for (int i = 0; i < COUNT_OF(all); i++) {
        assert_string_equal(tick(all[i]), "");
        assert_string_equal(draw(all[i]), "");
        assert_int_equal(sprite->pos.x, FIXED(i + 1));
    }
    tick_cue(&(Tick){&engine}, 1, sprite);
    assert_null(spawn(FRONT + 1, TALKER)); /* That magazine was never added. */
    assert_null(spawn(FRONT + 1, TALKER));
}

TEST(a_frozen_tick_counts_but_moves_nothing)
{
    begin(scratch);
    Sprite *sprite = spawn(BACK, PLAIN);
    sprite->vel = vec_at(4, 0);
    tick(&TALKING);
    freeze = true;
    assert_string_equal(tick(&TALKING), "events ");
    assert_int_equal(sprite->pos.x, FIXED(4));
    assert_int_equal(sprite->prev.x, FIXED(4));
    assert_int_equal(engine.tick, 2);
}

TEST(a_sprite_spawned_in_mid_tick_waits_and_a_retired_one_stops_at_once)
{
    begin(scratch);
    spawn(FRONT, SHORT_LIVED);
    assert_string_equal(tick(&SILENT), "");
    assert_string_equal(tick(&SILENT), "prepare2 think2 move2 ");
    assert_false(magazine_is_busy(&engine.magazines[FRONT], 1));
}

TEST(sprites_keep_the_order_in_which_they_were_spawned)
{
    begin(scratch);
    engine_retire(spawn(FRONT, TALKER));
    spawn(FRONT, TALKER);
    spawn(FRONT, TALKER);
    assert_null(spawn(FRONT, TALKER));
    tick(&SILENT);
    spawn(FRONT, TALKER);
    assert_string_equal(draw(&SILENT), "draw2 draw3 draw1 ");
}

TEST(a_reference_goes_stale_though_its_channel_is_used_again)
{
    begin(scratch);
    Sprite *sprite = spawn(FRONT, PLAIN);
    SpriteRef ref = sprite->ref;
    assert_ptr_equal(engine_resolve(&engine, ref), sprite);
    engine_retire(sprite);
    assert_null(engine_resolve(&engine, ref));
    tick(&SILENT);
    assert_ptr_equal(spawn(FRONT, PLAIN), sprite);
    assert_null(engine_resolve(&engine, ref));
    assert_null(engine_resolve(&engine, (SpriteRef){0}));
}

TEST(a_name_in_use_is_replaced_in_its_place)
{
    begin(scratch);
    SpriteRef old = spawn_named(FRONT, "hero")->ref;
    spawn_named(FRONT, "rival");
    const Sprite *hero = spawn_named(FRONT, "hero");
    assert_ptr_equal(engine_find(&engine, "hero"), hero);
    assert_null(engine_resolve(&engine, old));
    assert_string_equal(draw(&SILENT), "draw1 draw2 ");

    spawn_named(BACK, "hero");
    assert_string_equal(draw(&SILENT), "draw21 draw2 ");
    assert_null(engine_find(&engine, "nobody"));
}

TEST(names_are_limited_and_come_back_with_their_sprites)
{
    begin(scratch);
    assert_null(spawn_named(BACK, "sixteen letters!"));
    for (int i = 0; i < ENGINE_NAMES; i++) {
        assert_non_null(spawn_named(BACK, arena_format(&scratch->arena, "name%d", i)));
    }
    assert_null(spawn_named(BACK, "extra"));
    engine_retire_all(&engine);
    assert_null(engine_find(&engine, "name0"));
    assert_non_null(spawn_named(BACK, "extra"));
    engine_sweep(&engine);
    assert_int_equal(magazine_count(&engine.magazines[BACK]), 1);
}

TEST(a_pair_magazine_spawns_two)
{
    begin(scratch);
    assert_true(engine_add_magazine(&engine, 8, 11, MAGAZINE_PAIR));
    const Sprite *pair = spawn(FRONT + 1, TALKER);
    assert_int_equal(engine_slot(&engine, &pair[1]), 1);
    assert_string_equal(draw(&SILENT), "draw8 draw9 ");
}

TEST(magazines_cannot_overlap_and_are_limited)
{
    begin(scratch);
    assert_false(engine_add_magazine(&engine, 3, 5, MAGAZINE_SINGLE));
    assert_false(engine_add_magazine(&engine, 10, 21, MAGAZINE_SINGLE));
    assert_false(engine_add_magazine(&engine, 4, 6, MAGAZINE_PAIR));
    for (int i = engine.magazine_count; i <= ENGINE_MAGAZINES; i++) {
        assert_int_equal(engine_add_magazine(&engine, 100 + i, 100 + i, MAGAZINE_SINGLE),
                         i < ENGINE_MAGAZINES);
    }
}

TEST(events_leave_in_order_and_a_full_queue_keeps_what_it_has)
{
    EventQueue queue = {0};
    Event event;

    events_add(&queue, (Event){0});
    assert_true(events_next(&queue, &event)); /* So that the ring must wrap. */
    for (int i = 0; i <= EVENT_CAPACITY; i++) {
        assert_int_equal(events_add(&queue, (Event){.code = i}), i < EVENT_CAPACITY);
    }
    for (int i = 0; i < EVENT_CAPACITY; i++) {
        assert_true(events_next(&queue, &event));
        assert_int_equal(event.code, i);
    }
    assert_false(events_next(&queue, &event));
    events_add(&queue, event);
    events_clear(&queue);
    assert_false(events_next(&queue, &event));
}

TEST(a_sprite_is_seen_and_heard_where_it_is)
{
    Sprite sprite = {vec_at(PICTURE_WIDTH, 10), .prev = vec_at(PICTURE_WIDTH, 0)};
    Cues cues = {0};

    draw_begin(&list, 0);
    frame_draw_sprite(&(Frame){.list = &list, .blend = FIXED_ONE / 2}, &sprite,
                      (Quad){.centre = vec_at(0, 1), .size = vec_at(1, 1)});
    assert_int_equal(list.commands[0].quad.centre.y, FIXED(6));
    assert_int_equal(list.commands[0].quad.tint, COLOUR_WHITE);
    tick_cue(&(Tick){.cues = &cues}, 1, &sprite);
    tick_cue(&(Tick){.cues = &cues}, 2, NULL);
    assert_int_equal(cues.items[0].pan, FIXED_ONE / 2);
    assert_int_equal(cues.items[1].pan, 0);
    tick_cue(&(Tick){.cues = &cues, .picture_width = 4 * PICTURE_WIDTH}, 3, &sprite);
    assert_int_equal(cues.items[2].pan, -FIXED_ONE / 4);
}

TEST(a_press_is_the_right_key_going_down)
{
    assert_true(event_is_press((Event){EVENT_KEY, 0, KEY_R, FIXED_ONE}, EVENT_KEY, KEY_R));
    assert_false(event_is_press((Event){EVENT_KEY, 0, KEY_R, 0}, EVENT_KEY, KEY_R));
    assert_false(event_is_press((Event){EVENT_PAD, 0, KEY_R, FIXED_ONE}, EVENT_KEY, KEY_R));
}

TEST(a_sound_is_cued_once_and_silence_never)
{
    Cues cues = {0};

    cues_add(&cues, 0, 0);
    cues_add(&cues, 1, FIXED(5));
    cues_add(&cues, 1, 0);
    assert_int_equal(cues.count, 1);
    assert_int_equal(cues.items[0].pan, FIXED_ONE);
    for (SoundId sound = 2; sound < 2 * CUE_CAPACITY; sound++) {
        cues_add(&cues, sound, 0);
    }
    assert_int_equal(cues.count, CUE_CAPACITY);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        CASE(the_cycle_is_events_think_move_background_sprites),
        CASE(a_sprite_with_no_hooks_moves_by_its_velocity_and_draws_in_between),
        CASE(rules_classes_and_cues_may_all_be_null),
        CASE(a_frozen_tick_counts_but_moves_nothing),
        CASE(a_sprite_spawned_in_mid_tick_waits_and_a_retired_one_stops_at_once),
        CASE(sprites_keep_the_order_in_which_they_were_spawned),
        CASE(a_reference_goes_stale_though_its_channel_is_used_again),
        CASE(a_name_in_use_is_replaced_in_its_place),
        CASE(names_are_limited_and_come_back_with_their_sprites),
        CASE(a_pair_magazine_spawns_two),
        CASE(magazines_cannot_overlap_and_are_limited),
        CASE(events_leave_in_order_and_a_full_queue_keeps_what_it_has),
        CASE(a_sprite_is_seen_and_heard_where_it_is),
        CASE(a_press_is_the_right_key_going_down),
        CASE(a_sound_is_cued_once_and_silence_never),
    };
    return cmocka_run_group_tests_name("engine", tests, NULL, NULL);
}
