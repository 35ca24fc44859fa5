#include "game/recall.h"

#include "game/effect.h"
#include "game/enemy.h"
#include "game/homing.h"
#include "game/impact.h"
#include "game/players.h"
#include "game/rounds.h"
#include "game/score.h"
#include "game/tally.h"
#include "game/terrain.h"
#include "game/torpedo.h"

enum {
    WEAVE_TICKS = 10,    /* Of one whole weave. */
    GRAVITY_GAIN = 400,  /* Gravity that curves a slow bullet must also show on a fast pair. */
    STRAIGHT_WITHIN = 90 /* A pair flies the last of the way straight. */
};

int recall_lodged_count(const Game *game, int player)
{
    int count = 0;

    FOR_EACH_TORPEDO (pair, game, player) {
        count += torpedo_of(game, pair)->state == TORPEDO_LODGED;
    }
    return count;
}

int recall_ripe_count(const Game *game, int player)
{
    int count = 0;

    FOR_EACH_TORPEDO (pair, game, player) {
        count += torpedo_is_ripe(game, pair);
    }
    return count;
}

int recall_multiplier(const Game *game, int ripe_pairs)
{
    const RecallDef *def = recall_def(game);
    int count = int_min(ripe_pairs, def->multipliers.count);

    return count > 0 ? def->multipliers.items[count - 1] : int_min(ripe_pairs, 1);
}

Fixed recall_sweep(const Game *game, const Sprite *pair)
{
    return fixed_mul(recall_def(game)->sweep, torpedo_warhead(game, pair)->sweep) +
           torpedo_of(game, pair)->widened / 2;
}

void recall_lodge(Game *game, Sprite *pair, const Sprite *enemy, Vec at)
{
    Torpedo *state = torpedo_of(game, pair);

    state->state = TORPEDO_LODGED;
    state->flown = pair->age;
    state->victim = enemy ? enemy->ref : (SpriteRef){0};
    pair->vel = (Vec){0, 0};
    tally_lodge(game);
    effect_play(game, recall_def(game)->lodge, at);
}

/* Takes the bullets, but no beam, within `radius`. Each becomes a medal, or plays `instead`. */
static void take_bullets(Game *game, Sprite *pair, Vec centre, Fixed radius,
                         const EffectDef *instead)
{
    if (radius == 0 ||
        !game_spend_work(game, magazine_count(&game->engine.magazines[MAGAZINE_BULLETS]) / 8)) {
        return;
    }
    FOR_EACH_SPRITE (bullet, &game->engine, MAGAZINE_BULLETS) {
        if (bullet->kind != KIND_BULLET || !vec_within(bullet->pos, centre, radius)) {
            continue;
        }
        engine_retire(bullet);
        torpedo_of(game, pair)->medals = int_min(torpedo_of(game, pair)->medals + 1, CHANNEL_MAX);
        if (instead) {
            effect_play(game, instead, bullet->pos);
        } else {
            medal_spawn(game, bullet->pos, torpedo_player(pair));
        }
    }
}

static void drill(Game *game, Sprite *pair, Sprite *host)
{
    const RecallDef *def = recall_def(game);
    int32_t every = int_max(fixed_ratio(def->drill_ticks, torpedo_warhead(game, pair)->drill), 1);
    Vec centre = torpedo_centre(game, pair);

    if (torpedo_of(game, pair)->timer % every == 0 && enemy_is_vulnerable(game, host)) {
        effect_play(game, def->drilled, centre);
        impact_strike(game, pair, host, centre, def->drill);
    }
}

static void announce_ripe(Game *game, const Sprite *pair)
{
    const RecallDef *def = recall_def(game);
    int pairs = slot_count(game);
    int ripe = int_min(recall_ripe_count(game, torpedo_player(pair)), pairs);

    effect_play(game, def->ripe, torpedo_centre(game, pair));
    /* The last note is for the last pair, however many there are. */
    if (def->ripe_notes.count > 0) {
        effect_sound(game, def->ripe_notes.items[(ripe * def->ripe_notes.count - 1) / pairs],
                     pair->pos);
    }
}

void recall_think_lodged(Game *game, Sprite *pair)
{
    Torpedo *state = torpedo_of(game, pair);
    Sprite *host = engine_resolve(&game->engine, state->victim);
    Vec centre = torpedo_centre(game, pair);

    if (!ship_of(game, torpedo_player(pair)) || game->play.result != RESULT_PLAYING) {
        torpedo_retire(game, pair);
        return;
    }
    /* It rides on its host, and stays behind where that dies or leaves the field. */
    if (host && !field_holds(vec_add(centre, host->vel), 0)) {
        state->victim = (SpriteRef){0};
        host = NULL;
    }
    pair->vel = host ? host->vel : (Vec){0, 0};
    if (host) {
        drill(game, pair, host);
    }
    take_bullets(game, pair, centre, torpedo_warhead(game, pair)->ward, recall_def(game)->absorbed);
    if (++state->timer == recall_def(game)->ripen) {
        announce_ripe(game, pair);
    }
}

static void tear_out(Game *game, Sprite *pair)
{
    const RecallDef *def = recall_def(game);
    const WarheadDef *round = torpedo_warhead(game, pair);
    Sprite *host = engine_resolve(&game->engine, torpedo_of(game, pair)->victim);
    Vec centre = torpedo_centre(game, pair);

    effect_play(game, round->recall_effect ? round->recall_effect : def->torn, centre);
    for (int i = 0; i < torpedo_of(game, pair)->medals; i++) { /* What a ward has stored. */
        medal_spawn(game, centre, torpedo_player(pair));
    }
    if (host && enemy_is_vulnerable(game, host)) {
        impact_strike(game, pair, host, centre, def->tear);
    }
    impact_blast(game, pair, host, centre, round->blast, def->tear);
    take_bullets(game, pair, centre, round->blast, NULL);
}

static void start_return(Game *game, Sprite *pair, int multiplier)
{
    Torpedo *state = torpedo_of(game, pair);

    if (torpedo_is_ripe(game, pair)) {
        state->multiplier = multiplier;
        tear_out(game, pair);
    }
    state->flown = state->state == TORPEDO_LODGING ? pair->age : state->flown;
    state->state = TORPEDO_RETURNING;
    state->timer = 0;
}

void recall_release(Game *game, int player)
{
    const RecallDef *def = recall_def(game);
    int ripe = recall_ripe_count(game, player);
    bool full = ripe >= slot_count(game);
    bool any = false;

    FOR_EACH_TORPEDO (pair, game, player) {
        int32_t state = torpedo_of(game, pair)->state;
        if (state == TORPEDO_LODGING || state == TORPEDO_LODGED) {
            start_return(game, pair, recall_multiplier(game, ripe));
            any = true;
        }
    }
    if (ripe > 0) {
        tally_recall(game, full);
        effect_play(game, full ? def->full : def->partial, ship_of(game, player)->pos);
        game->play.hit_stop = int_max(game->play.hit_stop, full ? def->hit_stop : 0);
    } else if (any) {
        effect_play(game, def->limp, ship_of(game, player)->pos);
    }
}

/* Hurts each enemy once, as the pair comes within reach of it. */
static void cut(Game *game, Sprite *pair, Vec from, Vec to)
{
    Fixed reach = torpedo_reach(game, pair);
    int count = magazine_count(&game->engine.magazines[MAGAZINE_ENEMIES]);
    int place = 0;

    if (!game_spend_work(game, count / 8)) {
        return;
    }
    for (Sprite *enemy;
         (enemy = engine_next(&game->engine, MAGAZINE_ENEMIES, &place)) && place <= count;) {
        if (enemy_within(game, enemy, to, reach) && !enemy_within(game, enemy, from, reach) &&
            enemy_is_vulnerable(game, enemy)) {
            effect_play(game, torpedo_warhead(game, pair)->effect, to);
            impact_strike(game, pair, enemy, to, recall_def(game)->cut);
        }
    }
}

static void arrive(Game *game, Sprite *pair, const Sprite *ship)
{
    const RecallDef *def = recall_def(game);
    const Torpedo *state = torpedo_of(game, pair);

    if (state->multiplier > 0 && state->medals > 0) {
        int64_t each = (int64_t)def->medal_points * (FIXED_ONE + state->bonus) / FIXED_ONE;
        score_medals(game, state->medals, each, state->multiplier, ship->pos);
        effect_play(game, def->paid, ship->pos);
    }
    effect_sound(game, def->home_sound, ship->pos);
    torpedo_retire(game, pair);
}

void recall_think_returning(Game *game, Sprite *pair)
{
    Torpedo *state = torpedo_of(game, pair);
    const Sprite *ship = ship_of(game, torpedo_player(pair));
    Vec centre = torpedo_centre(game, pair);

    if (!ship || game->play.result != RESULT_PLAYING) {
        torpedo_retire(game, pair);
        return;
    }
    /* However slow the data makes it, it must outfly the ship. */
    Fixed speed = int_max(recall_def(game)->speed, ship_def(game)->speed + FIXED_ONE);
    bool straight = vec_within(centre, ship->pos, FIXED(STRAIGHT_WITHIN));
    Fixed weave = straight ? 0 : fixed_mul(speed, torpedo_warhead(game, pair)->weave);
    Fixed sideways =
        fixed_mul(weave, angle_cos(state->timer++ % WEAVE_TICKS * ANGLE_TURN / WEAVE_TICKS));

    if (vec_within(centre, ship->pos, speed)) {
        arrive(game, pair, ship);
        return;
    }
    pair->heading = angle_toward(centre, ship->pos);
    if (!straight) {
        Fixed across = vec_rotate(gravity_at(game, centre), -pair->heading).x;
        sideways += int_clamp(across * GRAVITY_GAIN, -speed, speed);
    }
    pair->vel = vec_rotate((Vec){sideways, speed}, pair->heading);
    if (state->multiplier > 0) {
        effect_play(game, recall_def(game)->wake, centre);
        take_bullets(game, pair, vec_add(centre, pair->vel), recall_sweep(game, pair), NULL);
        cut(game, pair, centre, vec_add(centre, pair->vel));
    }
}
