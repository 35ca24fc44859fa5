/* Every magazine at its smallest and at its largest, filled to the last channel and played. */
#include "content/keys.h"
#include "game/bullet.h"
#include "game/channels.h"
#include "game/effect.h"
#include "game/enemy.h"
#include "game/game.h"
#include "game/homing.h"
#include "game/pickup.h"
#include "game/star.h"
#include "game/torpedo_fire.h"
#include "stress/rig/small_game.h"
#include "stress/rig/workout.h"

enum { SMALLEST_IN_ALL = PLAYER_MAX + 6 + PLAYER_MAX * MAGAZINE_PAIR, TICKS = 60 };

static const Record *magazine_record(void)
{
    return record_field(&DATA_RECORD, "magazines")->record;
}

/* All are at their smallest, but `chosen`, if it is not NULL, has `extra` channels more. */
static Content *load_sized(Scratch *scratch, ContentSource source, const Field *chosen, int extra)
{
    const Record *record = magazine_record();
    const char *text = "effects: {a: {explosion: true, particles: {ticks: 30}}}\n"
                       "stars: {rate: 1}\nwarp: {levels: {rush: 1}}\nmagazines:\n";

    for (const Field *field = record->fields; field < record->fields + record->count; field++) {
        text = arena_format(&scratch->arena, "%s  %s: %d\n", text, field->key,
                            (int)(field->min / FIXED_ONE) + (field == chosen ? extra : 0));
    }
    source.overrides = scratch_yaml(scratch, text);
    return content_load(&source, &scratch->problems);
}

/* Asks every magazine for at least one channel. */
static void ask_for_everything(Game *game, Vec at)
{
    const Defs *defs = game->defs;

    enemy_spawn(game, &defs->enemies.items[0], at, 1, NULL);
    bullet_spawn(game, &defs->bullets.items[at.x % defs->bullets.count],
                 (Muzzle){.at = at, .side = 1}, FIXED_ONE);
    pickup_spawn(game, &defs->pickups.items[0], at);
    effect_play(game, &defs->effects.items[0], at);
    stars_think(game);
    effect_popup(game, 1, 0, at);
    medal_spawn(game, at, 0);
    for (int player = 0; player < PLAYER_MAX; player++) {
        torpedoes_fire(game, player, at, player == 1);
    }
}

static void fill_and_play(const Defs *defs)
{
    static Game game;
    static Tester tester;

    tester_start(&tester, 1, PILOT_NONE);
    game_start(&game, defs,
               (Setup){.players = PLAYER_MAX, .invincible = true, .revision = REVISION_LATEST});
    for (int i = 0; i < CHANNEL_MAX; i++) {
        Vec at = {0, FIXED(random_between(&tester.random, 0, FIELD_HEIGHT))};
        at.x = FIXED(random_between(&tester.random, 0, FIELD_WIDTH));
        ask_for_everything(&game, at);
    }
    for (const Magazine *mag = game.engine.magazines; mag < game.engine.magazines + MAGAZINE_COUNT;
         mag++) {
        assert_int_equal(magazine_count(mag), magazine_size(mag));
    }
    workout_draw(&game, &tester.random);

    void *snapshot = memory_new(1, game_snapshot_size(&game));
    Hash full = game_hash(&game);
    game_save(&game, snapshot);
    for (int i = 0; i < TICKS; i++) {
        game_tick(&game, tester_steer(&tester, &game));
        workout_check_channels(&game.engine);
    }
    game_restore(&game, snapshot);
    assert_int_equal(game_hash(&game), full);
    free(snapshot);
}

TEST(all_at_their_smallest)
{
    Content *small = load_sized(scratch, small_game_make(scratch), NULL, 0);
    Content *stock = load_sized(scratch, (ContentSource){"assets"}, NULL, 0);

    scratch_expect_none(scratch);
    assert_int_equal(channels_needed(&small->defs.magazines), SMALLEST_IN_ALL);
    fill_and_play(&small->defs);
    for (uint32_t seed = 0; seed < 16; seed++) {
        workout_play(&stock->defs, seed, 1000);
    }
    content_free(small);
    content_free(stock);
}

TEST(each_at_its_largest)
{
    const Record *record = magazine_record();
    ContentSource source = small_game_make(scratch);

    for (const Field *field = record->fields; field < record->fields + record->count; field++) {
        bool pairs = field->offset == offsetof(MagazineSizes, torpedoes);
        int extra = (CHANNEL_MAX - SMALLEST_IN_ALL) / (pairs ? PLAYER_MAX : 1);
        Content *content = load_sized(scratch, source, field, extra);

        scratch_expect_none(scratch);
        assert_int_equal(channels_needed(&content->defs.magazines) + content->defs.magazines.medals,
                         CHANNEL_MAX);
        fill_and_play(&content->defs);
        content_free(content);

        if (field->offset == offsetof(MagazineSizes, medals)) { /* It is cut to fit instead. */
            content = load_sized(scratch, source, field, CHANNEL_MAX);
            fill_and_play(&content->defs);
            content_free(content);
            continue;
        }
        assert_null(load_sized(scratch, source, field, extra + (pairs ? MAGAZINE_PAIR : 1)));
        scratch_expect_problem(scratch, "the limit is 16384");
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {CASE(all_at_their_smallest), CASE(each_at_its_largest)};

    return cmocka_run_group_tests(tests, NULL, NULL);
}
