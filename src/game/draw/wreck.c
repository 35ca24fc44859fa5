#include "game/draw/wreck.h"

#include "game/draw/colour.h"
#include "game/draw/magazine.h"
#include "game/players.h"
#include "game/rounds.h"
#include "game/stage.h"
#include "game/wreck.h"

enum { FLIGHT_TICKS = 90, SHARDS = 6, RAY_GROWTH_TICKS = 24 };

typedef struct {
    Vec velocity;
    Fixed fall;
    Angle tumble;
} Toss;

static Quad hull_quad(const Game *game)
{
    const Staging *staging = &game->staging;

    return look_quad(wreck_look(game), staging->wreck_at, staging->wreck_heading,
                     staging->wreck_age);
}

/* The share of its death that is over at a tick. */
static Fixed progress(const DeathDef *death, int32_t age)
{
    return fixed_ratio(int_min(age, death->ticks), death->ticks);
}

/* It shrinks slowly at first. */
static Fixed scale_at(const DeathDef *death, int32_t age)
{
    return fixed_lerp(FIXED_ONE, death->to_scale,
                      fixed_mul(progress(death, age), progress(death, age)));
}

/* The hull or a piece as it is at a tick of the death. */
static Quad dying_quad(const Game *game, const DeathDef *death, const Look *look, int32_t age)
{
    Quad quad = look_quad(look, game->staging.wreck_at, 0, game->staging.wreck_age);

    quad.heading = wreck_facing(game, age);
    quad.size = vec_scale(quad.size, scale_at(death, age));
    quad.tint = colour_mix(quad.tint, death->charred, death->towed ? 0 : progress(death, age));
    quad.fluid = death->to_scale != FIXED_ONE;
    return quad;
}

static Quad dying_hull(const Game *game, const DeathDef *death, int32_t age)
{
    return dying_quad(game, death, death->hull.image ? &death->hull : wreck_look(game), age);
}

static Quad part_quad(const Game *game, int index, Quad hull)
{
    const WreckPart *part = &game->staging.parts[index];

    return look_quad(&game->defs->enemies.items[part->def].look, vec_add(hull.centre, part->offset),
                     part->heading, game->staging.wreck_age);
}

/* Something that broke off `age` ticks ago tumbles away, falls and fades. */
static void draw_flying(DrawList *list, Quad quad, Toss toss, int32_t age)
{
    if (age < FLIGHT_TICKS) {
        quad.centre = vec_add(quad.centre, vec_scale(toss.velocity, FIXED(age)));
        quad.centre.y += age * age / 2 * toss.fall;
        quad.heading = angle_wrap(quad.heading + (int64_t)age * toss.tumble);
        quad.tint = colour_fade(quad.tint, fixed_ratio(FLIGHT_TICKS - age, FLIGHT_TICKS / 3));
        quad.fluid = true;
        draw_quad(list, quad);
    }
}

/* For what has no flight in the data. */
static Toss thrown(Vec velocity)
{
    return (Toss){velocity, FIXED_ONE / 20, -velocity.x / 900};
}

/* What is still on the hull glows more and more. */
static void draw_burning(const View *view, DrawList *list, const DeathDef *death, Quad quad)
{
    Fixed burnt = death->towed ? 0 : progress(death, view->game->play.director.step_ticks);

    draw_quad(list, quad);
    quad.glow = true;
    quad.tint = colour_fade(death->embers, fixed_mul(fixed_mul(burnt, burnt), view->flash));
    draw_quad(list, quad);
}

static void draw_piece(const View *view, DrawList *list, const PieceDef *piece, int copy,
                       int32_t age, Vec jolt)
{
    const Game *game = view->game;
    const DeathDef *death = current_stage(game)->boss->death;
    int32_t gone_at = int_min(wreck_piece_tick(piece, copy), death->ticks);
    int32_t held = int_min(age, gone_at);
    Quad quad = dying_quad(game, death, &piece->look, held);
    Angle facing = wreck_piece_facing(game, piece, copy, held);
    Vec offset = vec_rotate(piece->at, facing);

    quad.heading = facing;
    quad.centre = vec_add(quad.centre, vec_scale(offset, scale_at(death, held)));
    if (age < gone_at) {
        quad.centre = vec_add(quad.centre, jolt);
        draw_burning(view, list, death, quad);
    } else {
        draw_flying(
            list, quad,
            (Toss){vec_from_angle(angle_of(offset), piece->speed), piece->fall, piece->tumble},
            age - gone_at);
    }
}

static void draw_pieces(const View *view, DrawList *list, const DeathDef *death, int32_t age,
                        Vec jolt)
{
    for (int i = 0; i < death->pieces.count; i++) {
        for (int copy = 0; copy < death->pieces.items[i].count; copy++) {
            draw_piece(view, list, &death->pieces.items[i], copy, age, jolt);
        }
    }
}

static void draw_whole(const Game *game, DrawList *list)
{
    Quad hull = hull_quad(game);

    draw_quad(list, hull);
    for (int i = 0; i < game->staging.part_count; i++) {
        draw_quad(list, part_quad(game, i, hull));
    }
}

/* The rays break out one by one, a golden angle apart. */
static void draw_rays(const View *view, DrawList *list, const DeathDef *death, Vec root)
{
    int32_t age = view->game->play.director.step_ticks;

    for (int i = 0; i < death->rays; i++) {
        int32_t grown = age - death->ticks / 4 - death->ticks * 2 / 3 * i / death->rays;
        Fixed length =
            fixed_mul(death->ray.size.y,
                      fixed_ratio(int_clamp(grown, 0, RAY_GROWTH_TICKS), RAY_GROWTH_TICKS));
        Angle heading =
            angle_wrap((int64_t)i * (ANGLE_TURN / 1000 * 382) +
                       (int64_t)age * (i % 2 ? 1 : -1) * (ANGLE_TURN / 3000) + ANGLE_TURN / 7);

        if (grown > 0) {
            draw_quad(
                list,
                look_between(&death->ray, root,
                             vec_add(root, vec_from_angle(heading, length - length / 5 * (i % 3))),
                             colour_fade(death->ray.tint, view->flash)));
        }
    }
}

static void draw_dying(const View *view, DrawList *list, const DeathDef *death)
{
    const Game *game = view->game;
    int32_t age = game->play.director.step_ticks;
    Fixed along = fixed_ratio(age, death->ticks);
    Fixed shudder = fixed_mul(fixed_mul(death->shudder, (FIXED_ONE + 2 * along) / 3), view->shake);
    Vec jolt = vec_from_angle(age % 7 * (ANGLE_TURN * 3 / 7), shudder);
    Quad hull = dying_hull(game, death, age);

    hull.centre = vec_add(hull.centre, jolt);
    draw_burning(view, list, death, hull);
    draw_pieces(view, list, death, age, jolt);
    for (int i = 0; i < game->staging.part_count; i++) {
        Quad part = part_quad(game, i, hull);
        Vec outward = vec_from_angle(angle_of(game->staging.parts[i].offset), FIXED(3));

        if (age < wreck_part_tick(game, i)) {
            draw_quad(list, part);
        } else {
            part.tint = death->charred;
            draw_flying(list, part, thrown(outward), age - wreck_part_tick(game, i));
        }
    }
    draw_rays(view, list, death, hull.centre);
}

/* The hull falls apart in strips. */
static void draw_shards(const Game *game, DrawList *list, const DeathDef *death)
{
    Quad hull = dying_hull(game, death, death->ticks);

    for (int i = 0; i < SHARDS; i++) {
        int across = 2 * i + 1 - SHARDS;
        Quad shard = hull;

        shard.frames = (int16_t)(int_max(hull.frames, 1) * SHARDS);
        shard.frame = (int16_t)(hull.frame * SHARDS + i);
        shard.size.x /= SHARDS;
        shard.centre =
            vec_add(hull.centre, vec_rotate((Vec){shard.size.x / 2 * across, 0}, hull.heading));
        draw_flying(list, shard, thrown((Vec){across * FIXED_ONE * 3 / 4, FIXED(i % 3 - 2)}),
                    game->play.director.step_ticks);
    }
}

/* One ripe pair stays in its wing, and that pair's line is the tow rope. */
static void draw_tow_line(const Game *game, DrawList *list)
{
    const RecallDef *def = recall_def(game);
    const Sprite *ship = ship_of(game, 0);
    Vec wing = vec_add(game->staging.wreck_at, (Vec){wreck_look(game)->size.x / 4, 0});

    if (ship) {
        draw_quad(list, look_between(&def->line, ship->pos, wing, def->ripe_colour));
    }
    draw_quad(list, look_as(&def->flare, wing, FIXED_ONE / 2, def->ripe_colour, 0));
    draw_round_icon(list, slot_round(game, 0, 0), wing, FIXED_ONE / 2, FIXED_ONE);
}

/* The next phase stands where it will appear. The director may not have noticed yet that this
 * one is over. */
static void draw_between_phases(const Game *game, DrawList *list, const BossDef *boss)
{
    const Director *director = &game->play.director;
    int next =
        INDEX_OF(boss->phases, current_phase(game)) + (director->boss.channel != CHANNEL_NONE);

    if (next < boss->phases.count) {
        draw_quad(list, look_quad(&boss->phases.items[next].enemy->look, director->boss_at,
                                  ANGLE_DOWN, 0));
    } else if (boss->death) {
        draw_quad(list, hull_quad(game));
    }
}

void draw_wreck(const View *view, DrawList *list)
{
    const Game *game = view->game;
    const Director *director = &game->play.director;
    const BossDef *boss = current_stage(game)->boss;

    if (wreck_is_towed(game)) {
        draw_whole(game, list);
        draw_tow_line(game, list);
        if (director->act == ACT_DYING) {
            draw_pieces(view, list, boss->death, director->step_ticks, (Vec){0, 0});
        }
    } else if (director->act == ACT_DYING) {
        draw_dying(view, list, boss->death);
    } else if (director->act == ACT_ESCAPE) {
        draw_whole(game, list);
    } else if (game->play.result != RESULT_PLAYING) {
        return;
    } else if (director->act == ACT_BOSS && !engine_resolve(&game->engine, director->boss)) {
        draw_between_phases(game, list, boss);
    } else if (director->act == ACT_RESULTS && boss && boss->death && !director->boss_escaped) {
        draw_shards(game, list, boss->death);
        draw_pieces(view, list, boss->death, boss->death->ticks + director->step_ticks,
                    (Vec){0, 0});
    }
}
