#include "pilot/sight.h"

#include "game/bullet.h"
#include "game/choice.h"
#include "game/enemy.h"
#include "game/players.h"
#include "game/recall.h"
#include "game/torpedo.h"
#include "game/warp.h"

enum {
    EDGE = 16,
    MOMENT_TICKS = 4,
    FASTEST_SWEEP = ANGLE_TURN / 90 /* A beam that turns more in a tick has jumped. */
};

/* On one axis: true if something `gap` away is within `reach` before it has gone `travel`. */
static bool comes_within(Fixed gap, int64_t travel, Fixed reach)
{
    return gap + (travel < 0 ? travel : 0) <= reach && gap + (travel > 0 ? travel : 0) >= -reach;
}

static inline bool comes_near(const Gaze *gaze, Vec eye, const Sprite *sprite, Vec half)
{
    Vec gap = vec_sub(sprite->pos, eye);

    return comes_within(gap.y, (int64_t)sprite->vel.y * gaze->ticks, gaze->reach + half.y) &&
           comes_within(gap.x, (int64_t)sprite->vel.x * gaze->ticks, gaze->reach + half.x);
}

static void add_threat(Sight *sight, Shape shape)
{
    if (sight->threat_count < SIGHT_THREATS) {
        sight->threats[sight->threat_count++] = shape;
    }
}

static bool is_thief(const Game *game, int player, const Sprite *enemy)
{
    FOR_EACH_SPRITE (pair, &game->engine, MAGAZINE_TORPEDOES + player) {
        const Torpedo *state = torpedo_of(game, pair);
        if (state->state == TORPEDO_STOLEN && state->victim.channel == enemy->ref.channel) {
            return true;
        }
    }
    return false;
}

static void see_enemies(Sight *sight, const Game *game, int player, const Gaze *gaze)
{
    Vec eye = ship_of(game, player)->pos;

    FOR_EACH_SPRITE (enemy, &game->engine, MAGAZINE_ENEMIES) {
        const EnemyDef *def = enemy_def(game, enemy);
        Shape shape = {enemy->pos, enemy->vel, vec_scale(def->hit_box, FIXED_ONE / 2),
                       .look = -1 - INDEX_OF(game->defs->enemies, def)};

        if (!field_holds(enemy->pos, int_max(shape.half.x, shape.half.y))) {
            continue;
        }
        if (def->body == BODY_WALL && sight->wall_count < SIGHT_WALLS) {
            sight->walls[sight->wall_count++] = shape;
        }
        if (sight->target_count < SIGHT_TARGETS && enemy_is_vulnerable(game, enemy)) {
            shape.thief = sight->stolen_count > 0 && is_thief(game, player, enemy);
            shape.sticky = def->hold > 0;
            sight->targets[sight->target_count++] = shape;
        }
        if (enemy_rams(def) && comes_near(gaze, eye, enemy, shape.half)) {
            shape.half = vec_scale(shape.half, ship_def(game)->ram);
            add_threat(sight, shape);
        }
    }
}

/* A script may be turning it, so a sweep that is not in its data is told from the last look. */
static Angle sweep_of(const Game *game, const Sprite *beam, const Sight *last)
{
    Angle turn = bullet_turn(game, beam);

    for (int i = 0; turn == 0 && last && last->tick < game->engine.tick && i < last->beam_count;
         i++) {
        if (engine_resolve(&game->engine, last->beams[i].ref) == beam) {
            Angle seen = angle_wrap((int64_t)beam->heading - last->beams[i].heading) /
                         (game->engine.tick - last->tick);
            return int_abs(seen) <= FASTEST_SWEEP ? seen : 0;
        }
    }
    return turn;
}

static void see_beam(Sight *sight, const Game *game, const Sprite *beam, const Gaze *gaze)
{
    Fixed radius = bullet_def(game, beam)->radius;

    add_threat(sight, (Shape){beam->pos,
                              beam->vel,
                              {radius, radius},
                              .beam = true,
                              .heading = beam->heading,
                              .turn = sweep_of(game, beam, gaze->last),
                              .look = bullet_of(game, beam)->def});
    if (sight->beam_count < SIGHT_BEAMS) {
        sight->beams[sight->beam_count].ref = beam->ref;
        sight->beams[sight->beam_count++].heading = beam->heading;
    }
}

static void see_bullets(Sight *sight, const Game *game, Vec eye, const Gaze *gaze)
{
    FOR_EACH_SPRITE (bullet, &game->engine, MAGAZINE_BULLETS) {
        if (bullet->kind == KIND_BEAM) {
            see_beam(sight, game, bullet, gaze);
        } else if (field_holds(bullet->pos, FIXED(EDGE))) {
            Vec half = {bullet_def(game, bullet)->radius, bullet_def(game, bullet)->radius};
            Vec moment = {bullet->vel.x * MOMENT_TICKS, bullet->vel.y * MOMENT_TICKS};
            if (comes_near(gaze, eye, bullet, half)) {
                add_threat(sight, (Shape){bullet->pos, bullet->vel, half,
                                          .look = bullet_of(game, bullet)->def});
            }
            if (sight->bullet_count < SIGHT_BULLETS) {
                sight->bullets[sight->bullet_count++] = vec_add(bullet->pos, moment);
            }
        }
    }
}

static void see_magazine(Sight *sight, const Game *game, int player)
{
    const Magazine *mag = &game->engine.magazines[MAGAZINE_TORPEDOES + player];

    sight->ripe_count = sight->lodged_count = sight->stolen_count = 0;
    sight->in_hand = (magazine_size(mag) - magazine_count(mag)) / MAGAZINE_PAIR;
    FOR_EACH_TORPEDO (pair, game, player) {
        int32_t state = torpedo_of(game, pair)->state;
        sight->lodged_count += state == TORPEDO_LODGING || state == TORPEDO_LODGED;
        sight->stolen_count += state == TORPEDO_STOLEN;
        if (torpedo_is_ripe(game, pair) && sight->ripe_count < SIGHT_PAIRS) {
            sight->ripe[sight->ripe_count].pos = torpedo_centre(game, pair);
            sight->ripe[sight->ripe_count++].sweep = recall_sweep(game, pair);
        }
    }
}

/* The cards and docks show each slot's power, so the best gain can be read off them. */
static void see_choice(Sight *sight, const Game *game, int player)
{
    sight->choosing =
        game->play.director.act == ACT_CHOICE && !game->play.choice.choosers[player].done;
    if (sight->choosing) {
        Pick pick = choice_best(game, player, -1);
        bool held = game->play.choice.choosers[player].offer == pick.offer + 1;
        Vec below_card = vec_at(0, CARD_HEIGHT / 3);
        sight->choice = held ? choice_dock_centre(game, pick.slot)
                             : vec_add(choice_card_centre(game, pick.offer), below_card);
    }
}

void sight_take(Sight *sight, const Game *game, int player, Gaze gaze)
{
    sight->tick = game->engine.tick;
    sight->threat_count = sight->target_count = sight->wall_count = sight->beam_count = 0;
    sight->has_pickup = false;
    sight->bullet_count = 0;
    sight->warp = game->play.warp;
    sight->can_climb = warp_can_climb(game);
    sight->at_top = warp_is_at_top(game);
    sight->overdrive = game->play.overdrive > 0;
    sight->charge = warp_fullness(game);
    see_magazine(sight, game, player);
    see_choice(sight, game, player);
    sight->struck = game->play.players[player].grace > 0;
    sight->safe = game->play.players[player].safe > 0;
    see_enemies(sight, game, player, &gaze);
    see_bullets(sight, game, ship_of(game, player)->pos, &gaze);
    FOR_EACH_SPRITE (pickup, &game->engine, MAGAZINE_PICKUPS) {
        if (!sight->has_pickup) {
            sight->has_pickup = true;
            sight->pickup = pickup->pos;
        }
    }
}
