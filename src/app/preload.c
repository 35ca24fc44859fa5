#include "app/preload.h"

#include <string.h>

#include "content/keys.h"
#include "game/effect.h"
#include "game/enemy.h"
#include "game/scenery.h"
#include "game/stage.h"
#include "run/setup.h"

static bool has_key(const Field *field, const char *key)
{
    return strcmp(field->key, key) == 0;
}

static bool is_for_menus(const Field *field)
{
    return has_key(field, "title_sky") || has_key(field, "logo");
}

/* These are small, and may be carried from one step into any other. */
static bool is_shared_table(const Field *field)
{
    return has_key(field, "ships") || has_key(field, "warheads") || has_key(field, "pickups") ||
           has_key(field, "bullets") || has_key(field, "speakers");
}

/* What any step may show: all that is outside the tables, and the shared tables. */
static void walk_shared(ImageWalk *walk, const Defs *defs, bool in_menus)
{
    for (int i = 0; i < THEME_RECORD.count; i++) {
        const Field *field = &THEME_RECORD.fields[i];

        if (!has_key(field, "icon") && (in_menus || !is_for_menus(field))) {
            image_walk_field(walk, field, &defs->theme);
        }
    }
    for (int i = 0; i < DATA_RECORD.count; i++) {
        const Field *field = &DATA_RECORD.fields[i];

        if (field->type == TYPE_TABLE ? is_shared_table(field) : !has_key(field, "theme")) {
            image_walk_field(walk, field, defs);
        }
    }
}

/* A mod's are all loaded, so that a broken one is reported at once. */
static void add_mods_images(ImageWalk *walk, const Content *content)
{
    const Names *names = &content->media.names[ASSET_IMAGE];

    for (ImageId id = 1; id < names->count; id++) {
        const AssetFile *file = assets_find(&content->assets, ASSET_IMAGE, names->items[id]);
        if (file && file->root > 0) {
            image_walk_add(walk, id);
        }
    }
}

static const Record *element_of(const Record *record, const char *list)
{
    return record_field(record, list)->element->record;
}

/* All of a stage or a boss that is not tied to certain steps. */
static void walk_outside_steps(ImageWalk *walk, const Record *record, const void *value)
{
    for (const Field *field = record->fields; field < record->fields + record->count; field++) {
        if (!has_key(field, "waves") && !has_key(field, "boss") && !has_key(field, "phases") &&
            !has_key(field, "scenery")) {
            image_walk_field(walk, field, value);
        }
    }
}

static void walk_scenery(ImageWalk *walk, const SceneryDef *scenery)
{
    if (scenery) {
        image_walk_record(walk, &SCENERY_RECORD, scenery);
    }
}

static void walk_step(ImageWalk *walk, const StageDef *stage, int step)
{
    int phase = step - stage->waves.count;

    walk_scenery(walk, scenery_at(stage, step));
    walk_outside_steps(walk, &STAGE_RECORD, stage);
    if (phase < 0) {
        image_walk_record(walk, element_of(&STAGE_RECORD, "waves"), &stage->waves.items[step]);
    } else {
        walk_outside_steps(walk, &BOSS_RECORD, stage->boss);
        image_walk_record(walk, element_of(&BOSS_RECORD, "phases"),
                          &stage->boss->phases.items[phase]);
    }
}

static MusicId music_of(const StageDef *stage, int step)
{
    return step >= stage->waves.count && stage->boss->music ? stage->boss->music : stage->music;
}

/* Where waves are shuffled, any of them may be next, and so may the boss. */
static void walk_from(ImageWalk *walk, const ModeDef *mode, const StageDef *stage, int step,
                      Preload *preload)
{
    bool shuffled = mode->shuffle > 0 && step < stage->waves.count;
    int last = int_min(shuffled ? stage->waves.count : step + 1, stage_step_count(stage) - 1);

    for (int i = shuffled ? 0 : step; i <= last; i++) {
        walk_step(walk, stage, i);
    }
    preload->tracks[0] = music_of(stage, step);
    preload->tracks[1] = music_of(stage, last);
}

static bool is_fading(const Game *game)
{
    return game->scenery.mix < FIXED_ONE;
}

static bool stage_is_over(const Game *game)
{
    return !is_fighting(game) && game->play.director.act != ACT_WARNING;
}

/* A particle that is still waiting to show is in no draw list yet. */
static void walk_particles(ImageWalk *walk, const Game *game, int magazine)
{
    FOR_EACH_SPRITE (sprite, &game->engine, magazine) {
        if (sprite->kind == KIND_PARTICLE) {
            image_walk_add(
                walk,
                particle_emitter(game, &game->data[sprite->ref.channel].particle)->look.image);
        }
    }
}

static void walk_shown(ImageWalk *walk, const DrawList *shown)
{
    for (int i = 0; i < shown->count; i++) {
        if (shown->commands[i].type == DRAW_QUAD) {
            image_walk_add(walk, shown->commands[i].quad.image);
        }
    }
}

/* What is left from earlier steps. */
static void walk_leftovers(ImageWalk *walk, const Game *game)
{
    walk_scenery(walk, scenery_def(game, &game->scenery.shown));
    if (is_fading(game)) {
        walk_scenery(walk, scenery_def(game, &game->scenery.fading));
    }
    walk_particles(walk, game, MAGAZINE_EXPLOSIONS);
    walk_particles(walk, game, MAGAZINE_SPARKS);
    FOR_EACH_SPRITE (enemy, &game->engine, MAGAZINE_ENEMIES) {
        image_walk_record(walk, &ENEMY_RECORD, enemy_def(game, enemy));
    }
}

static void walk_outside_story(ImageWalk *walk, const ModeDef *mode)
{
    for (int i = 0; i < MODE_RECORD.count; i++) {
        if (!has_key(&MODE_RECORD.fields[i], "story")) {
            image_walk_field(walk, &MODE_RECORD.fields[i], mode);
        }
    }
}

static void walk_run(ImageWalk *walk, const Game *game, Preload *preload)
{
    const ModeDef *mode = game_mode(game);
    const StageDef *stage = current_stage(game);
    int next = game->play.director.stage + 1;

    if (!stage_is_over(game)) {
        walk_from(walk, mode, stage, game->play.director.step, preload);
        return;
    }
    walk_step(walk, stage, game->play.director.step);
    walk_outside_story(walk, mode);
    if (next < mode_stage_count(mode) || mode->loop) {
        walk_from(walk, mode, mode_stage(mode, next), 0, preload);
    } else {
        image_walk_record(walk, &MODE_RECORD, mode);
    }
}

static bool run_is_over(const Game *game)
{
    return game->play.result != RESULT_PLAYING;
}

/* A lost run may be continued, but the field of a cleared one soon gives way to its ending. */
static bool field_is_gone(const Game *game)
{
    return game->play.result == RESULT_CLEARED &&
           game->scenery.ended_ticks >= fixed_whole(game->defs->tick_rate);
}

/* The credits show each boss. Lesser enemies are quick enough to load as they come. */
static void add_bosses(ImageWalk *walk, const ModeDef *mode)
{
    for (int number = 0; number < mode_stage_count(mode); number++) {
        const BossDef *boss = mode_stage(mode, number)->boss;

        if (boss) {
            image_walk_add(walk, boss->phases.items[0].enemy->look.image);
        }
    }
}

static void walk_end_of_run(ImageWalk *walk, const Game *game)
{
    if (game->play.result == RESULT_CLEARED) {
        image_walk_record(walk, &MODE_RECORD, game_mode(game));
    }
    if (field_is_gone(game) && mode_tells_story(game_mode(game))) {
        add_bosses(walk, game_mode(game));
    }
    image_walk_add(walk, game->defs->theme.title_sky);
}

int32_t preload_step(const Game *game)
{
    return game->play.director.step << 4 | field_is_gone(game) << 3 | run_is_over(game) << 2 |
           stage_is_over(game) << 1 | is_fading(game);
}

Preload preload_for(ImageWalk *walk, const Content *content, const Game *game,
                    const DrawList *shown)
{
    const ModeDef *first_mode = defs_mode(&content->defs, FIRST_MODE);
    Preload preload = {0};

    image_walk_begin(walk);
    walk_shared(walk, &content->defs, !game);
    if (game) {
        walk_shown(walk, shown);
        if (!field_is_gone(game)) {
            walk_leftovers(walk, game);
            walk_run(walk, game, &preload);
        }
        if (run_is_over(game)) {
            walk_end_of_run(walk, game);
        }
    } else if (first_mode) {
        walk_from(walk, first_mode, first_mode->stages.items[0], 0, &preload);
    }
    add_mods_images(walk, content);
    preload.images = image_walk_found(walk);
    return preload;
}

Preload preload_stage(ImageWalk *walk, const Content *content, const Game *game, int ahead)
{
    const ModeDef *mode = game ? game_mode(game) : defs_mode(&content->defs, FIRST_MODE);
    int number = ahead + (game ? game->play.director.stage : 0);

    if (!mode || (number >= mode_stage_count(mode) && !mode->loop)) {
        return (Preload){0};
    }
    const StageDef *stage = mode_stage(mode, number);

    image_walk_begin(walk);
    image_walk_record(walk, &STAGE_RECORD, stage);
    return (Preload){image_walk_found(walk),
                     {stage->music, music_of(stage, stage_step_count(stage) - 1)}};
}
