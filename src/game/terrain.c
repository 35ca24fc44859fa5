#include "game/terrain.h"

#include "game/bullet.h"
#include "game/enemy.h"
#include "game/stage.h"

enum { SWALLOW_AGE = 45 }; /* What has gravity can still fire from its middle. */

void ground_think(Game *game)
{
    Director *director = &game->play.director;

    director->ground_step = int_min(fixed_mul(current_stage(game)->ground_speed, stage_tempo(game)),
                                    FIXED(BULLET_TOP_SPEED));
    director->ground += director->ground_step;
}

/* The nearer side of a wall that is in the ship's part of the field; `x` itself if neither is. */
static Fixed way_out(const Game *game, Fixed x, Fixed left, Fixed right)
{
    Fixed margin = ship_def(game)->margin;
    bool left_open = left >= margin;
    bool right_open = right <= FIXED(FIELD_WIDTH) - margin;

    if (left_open && (!right_open || x - left < right - x)) {
        return left;
    }
    return right_open ? right : x;
}

Vec walls_push(const Game *game, Vec pos, Vec vel)
{
    FOR_EACH_SPRITE (wall, &game->engine, MAGAZINE_ENEMIES) {
        const EnemyDef *def = enemy_def(game, wall);
        Fixed half = def->hit_box.x / 2 + WALL_GAP;
        Vec next = vec_add(pos, vel);
        if (def->body == BODY_WALL && int_abs(next.x - wall->pos.x) < half &&
            int_abs(next.y - wall->pos.y) <= def->hit_box.y / 2) {
            vel.x = int_clamp(way_out(game, next.x, wall->pos.x - half, wall->pos.x + half) - pos.x,
                              -WALL_PUSH, WALL_PUSH);
        }
    }
    return vel;
}

Angle wall_glance(const Game *game, const Sprite *wall, Vec at, Angle heading)
{
    const EnemyDef *def = enemy_def(game, wall);
    Fixed across = at.x - wall->pos.x;

    if (def->glance != UNSET) {
        return def->glance * enemy_of(game, wall)->flight.side;
    }
    if (int_abs(across) < def->hit_box.x / 2) {
        return UNSET;
    }
    return (across > 0) == (angle_sin(heading) > 0) ? heading : angle_wrap(-(int64_t)heading);
}

/* It falls evenly from full strength at the middle to none at `pull_radius`. */
static Vec pull_of(const EnemyDef *def, Vec gap)
{
    Fixed distance = vec_length(gap);

    if (distance == 0 || distance >= def->pull_radius) {
        return (Vec){0, 0};
    }
    Fixed strength = fixed_mul(def->gravity, FIXED_ONE - fixed_ratio(distance, def->pull_radius));

    return (Vec){(Fixed)((int64_t)gap.x * strength / distance),
                 (Fixed)((int64_t)gap.y * strength / distance)};
}

Vec gravity_at(Game *game, Vec point)
{
    Vec sum = {0, 0};

    FOR_EACH_SPRITE (enemy, &game->engine, MAGAZINE_ENEMIES) {
        if (enemy_def(game, enemy)->gravity != 0 && game_spend_work(game, 1)) {
            sum =
                vec_limit(vec_add(sum, pull_of(enemy_def(game, enemy), vec_sub(enemy->pos, point))),
                          FIXED_ONE);
        }
    }
    return sum;
}

/* Only the part of the pull that is across a bullet's way turns it; its speed stays. */
static void bend_bullet(Game *game, Sprite *bullet, const Sprite *enemy)
{
    enum { RADIAN = 10430, SHARPEST = ANGLE_TURN / 90 };
    const EnemyDef *def = enemy_def(game, enemy);
    Fixed speed = bullet_of(game, bullet)->speed;
    Vec pull = pull_of(def, vec_sub(enemy->pos, bullet->pos));
    int64_t turn = speed > 0 ? (int64_t)vec_rotate(pull, -bullet->heading).x * RADIAN / speed : 0;

    if (def->gravity > 0 && bullet->age > SWALLOW_AGE &&
        vec_within(bullet->pos, enemy->pos, def->hit_box.x / 2)) {
        engine_retire(bullet);
    } else if (turn != 0) {
        bullet_steer(game, bullet,
                     angle_wrap(bullet->heading + int_clamp((Angle)turn, -SHARPEST, SHARPEST)));
    }
}

void gravity_think(Game *game)
{
    FOR_EACH_SPRITE (enemy, &game->engine, MAGAZINE_ENEMIES) {
        if (enemy_def(game, enemy)->gravity == 0 ||
            !game_spend_work(game, magazine_count(&game->engine.magazines[MAGAZINE_BULLETS]))) {
            continue;
        }
        FOR_EACH_SPRITE (bullet, &game->engine, MAGAZINE_BULLETS) {
            if (bullet->kind == KIND_BULLET) {
                bend_bullet(game, bullet, enemy);
            }
        }
    }
}
