#include "game/wave.h"

#include "game/enemy.h"
#include "game/stage.h"

enum { CLOCK_LIMIT = 30000 };

int32_t wave_draw(Game *game)
{
    const StageDef *stage = current_stage(game);
    int32_t loose[STAGE_WAVE_LIMIT] = {0};
    int count = 0;

    for (int i = 0; i < stage->waves.count; i++) {
        loose[count] = i;
        count += !stage->waves.items[i].in_order;
    }
    return loose[random_between(&game->play.random, 0, int_max(count - 1, 0))];
}

/* When a member of a group is due, on the wave's clock. */
static int32_t spawn_time(const Game *game, const SpawnDef *spawn, int number)
{
    int32_t since_first = number * spawn->gap;

    /* The ramp runs the clock faster. Widen the gaps to match, or the members would overlap.
     * The ground speeds up with the clock. */
    if (game_has(game, REVISION_RAMP_KEEPS_FORMATIONS) && !spawn->enemy->ground) {
        since_first = fixed_mul(since_first, stage_speed_ramp(game));
    }
    return int_min(spawn->delay + since_first, CLOCK_LIMIT);
}

/* How far the ground has moved from a time on the wave's clock to the end of this tick. With it,
 * what is put on the ground lands on the same spot at any warp. */
static Fixed ground_since(const Game *game, int32_t time)
{
    const Director *director = &game->play.director;
    Fixed late = int_min(director->clock - FIXED(time), FIXED(FIELD_HEIGHT));

    return fixed_mul(late, current_stage(game)->ground_speed) + director->ground_step;
}

/* Sends the members of a group that are due, and returns true once all are out.
 * One that the magazine refuses is tried again on the next tick. */
static bool send_group(Game *game, const WaveDef *wave, int group)
{
    const SpawnDef *spawn = &wave->spawns.items[group];
    int32_t *sent = &game->play.director.spawned[group];
    int sides = spawn->twin ? 2 : 1;

    if (!game_difficulty_within(game, spawn->from, spawn->until)) {
        return true;
    }
    for (; *sent < spawn->count * sides; (*sent)++) {
        int number = *sent / sides;
        int32_t side = (*sent % sides == 1) != spawn->mirror ? -1 : 1;
        if (fixed_whole(game->play.director.clock) < spawn_time(game, spawn, number)) {
            return false;
        }
        Vec at = vec_add(spawn->at, vec_scale(spawn->step, FIXED(number)));
        at.x += spawn->scatter > 0 ? random_spread(&game->play.random, spawn->scatter) : 0;
        at.y += spawn->enemy->ground ? ground_since(game, spawn_time(game, spawn, number)) : 0;
        const Sprite *enemy =
            enemy_spawn(game, spawn->enemy, field_mirror(at, side), side, spawn->path);
        if (!enemy) {
            return false;
        }
        if (spawn->mid_boss) {
            enemy_of(game, enemy)->mid_boss =
                1 + game->play.director.step * WAVE_SPAWN_LIMIT + group;
        }
        if (spawn->drop) {
            enemy_of(game, enemy)->drop = INDEX_OF(game->defs->pickups, spawn->drop);
        }
    }
    return true;
}

/* Scenery that drifts by is nothing to wait for, but what comes next on the ground must wait. */
static bool field_is_empty(const Game *game)
{
    int ignored = 0;

    FOR_EACH_SPRITE (enemy, &game->engine, MAGAZINE_ENEMIES) {
        ignored += !enemy_is_target(enemy_def(game, enemy)) && !enemy_is_grounded(game, enemy);
    }
    return magazine_count(&game->engine.magazines[MAGAZINE_ENEMIES]) == ignored;
}

const Sprite *wave_mid_boss(const Game *game)
{
    FOR_EACH_SPRITE (enemy, &game->engine, MAGAZINE_ENEMIES) {
        if (enemy_of(game, enemy)->mid_boss) {
            return enemy;
        }
    }
    return NULL;
}

bool wave_think(Game *game, const WaveDef *wave)
{
    Director *director = &game->play.director;
    bool all_sent = true;

    for (int i = 0; i < wave->spawns.count; i++) {
        all_sent = send_group(game, wave, i) && all_sent;
    }
    director->clock = int_min(director->clock + stage_tempo(game), FIXED(CLOCK_LIMIT));

    /* Start the next wave early once the field is empty, except in a rest. */
    director->idle_ticks = field_is_empty(game) ? director->idle_ticks + 1 : 0;
    bool hurried = !wave->rest && director->idle_ticks >= game->defs->pacing.hurry;
    bool waiting = director->step_ticks < wave->wait && wave_mid_boss(game);
    return all_sent && !waiting && (hurried || fixed_whole(director->clock) >= wave->ticks);
}
