#include "game/script_sense.h"

#include "game/actor_motion.h"
#include "game/enemy.h"
#include "game/players.h"
#include "game/recall.h"
#include "game/stage.h"
#include "game/torpedo.h"

/* The enemy that `health`, `parts` and `lodged` are about: itself, or else its owner. */
static const Sprite *subject_of(const Turn *turn)
{
    return turn->actor->kind == ACTOR_ENEMY ? actor_sprite(turn->game, turn->actor)
                                            : actor_owner(turn->game, turn->actor);
}

static Number health_of(const Game *game, const Sprite *sprite)
{
    const Enemy *enemy = sprite ? enemy_of(game, sprite) : NULL;

    return enemy ? NUMBER_OF(enemy->health) / enemy->full_health : 0;
}

static Number count_parts(Turn *turn)
{
    const Engine *engine = &turn->game->engine;
    const Sprite *subject = subject_of(turn);
    int count = 0;

    turn->steps -= magazine_count(&engine->magazines[MAGAZINE_ENEMIES]);
    FOR_EACH_SPRITE (part, engine, MAGAZINE_ENEMIES) {
        count += subject && engine_resolve(engine, enemy_of(turn->game, part)->parent) == subject;
    }
    return NUMBER_OF(count);
}

static bool pair_counts(const Turn *turn, const Sprite *pair, Sense sense)
{
    const Torpedo *state = torpedo_of(turn->game, pair);
    const Sprite *host = engine_resolve(&turn->game->engine, state->victim);

    switch (sense) {
    case SENSE_LODGED:
        return state->state == TORPEDO_LODGED && host && host == subject_of(turn);
    case SENSE_ALL_LODGED:
        return state->state == TORPEDO_LODGED;
    case SENSE_RIPE:
        return torpedo_is_ripe(turn->game, pair);
    case SENSE_STOLEN:
        return state->state == TORPEDO_STOLEN && host && host == subject_of(turn);
    default:
        return state->state == TORPEDO_STOLEN;
    }
}

static Number count_pairs(Turn *turn, Sense sense)
{
    int count = 0;

    for (int player = 0; player < PLAYER_MAX; player++) {
        FOR_EACH_TORPEDO (pair, turn->game, player) {
            count += pair_counts(turn, pair, sense);
            turn->steps--;
        }
    }
    return NUMBER_OF(count);
}

/* The difficulty's rank, which a mode's ramp raises toward 1. It is rounded to four decimal places,
 * which is all that a Fixed keeps of what was typed. */
static Number rank_of(const Game *game)
{
    enum { PLACE = 100 };
    Fixed rank = game_difficulty(game)->rank + (stage_speed_ramp(game) - FIXED_ONE) / 2;

    return divide_rounded(number_from_fixed(int_min(rank, FIXED_ONE)), PLACE) * PLACE;
}

static Vec muzzle_position(const Turn *turn)
{
    return vec_add(actor_position(turn->game, turn->actor), turn->muzzle);
}

/* With no ship, scripts aim at where the next will start. */
static Vec ship_position(const Turn *turn)
{
    const Sprite *ship = ship_nearest(turn->game, muzzle_position(turn));

    return ship ? ship->pos : ship_def(turn->game)->start;
}

static Number aim_of(const Turn *turn)
{
    return degrees_of(vec_sub(ship_position(turn), muzzle_position(turn))) * turn->actor->side;
}

static Number coordinate(const Turn *turn, Vec point, bool across)
{
    return number_from_fixed(across ? field_mirror(point, turn->actor->side).x : point.y);
}

static Vec owner_position(const Turn *turn)
{
    const Sprite *owner = actor_owner(turn->game, turn->actor);

    return owner ? owner->pos : actor_position(turn->game, turn->actor);
}

Number script_sense(Turn *turn, Sense sense)
{
    Game *game = turn->game;
    const Actor *actor = turn->actor;
    const Task *task = turn->task;

    switch (sense) {
    case SENSE_HEADING:
    case SENSE_SPEED:
    case SENSE_DRIFT_X:
    case SENSE_DRIFT_Y:
        return actor->course[sense];
    case SENSE_LAST_HEADING:
        return task->has_last_heading ? task->last_heading : aim_of(turn);
    case SENSE_LAST_SPEED:
        return task->has_last_speed ? task->last_speed : NUMBER_ONE;
    case SENSE_HAS_LAST_HEADING:
        return NUMBER_OF(task->has_last_heading);
    case SENSE_HAS_LAST_SPEED:
        return NUMBER_OF(task->has_last_speed);
    case SENSE_RANK:
        return rank_of(game);
    case SENSE_RANDOM:
        return random_between(&game->play.random, 0, NUMBER_ONE - 1);
    case SENSE_AIM:
        return aim_of(turn);
    case SENSE_DISTANCE:
        return number_from_fixed(vec_length(vec_sub(ship_position(turn), muzzle_position(turn))));
    case SENSE_X:
    case SENSE_Y:
        return coordinate(turn, actor_position(game, actor), sense == SENSE_X);
    case SENSE_SHIP_X:
    case SENSE_SHIP_Y:
        return coordinate(turn, ship_position(turn), sense == SENSE_SHIP_X);
    case SENSE_OWNER_X:
    case SENSE_OWNER_Y:
        return coordinate(turn, owner_position(turn), sense == SENSE_OWNER_X);
    case SENSE_OWNER_HEALTH:
        return health_of(game, actor_owner(game, actor));
    case SENSE_AGE:
        return number_limit(NUMBER_OF(game->scripts.clock - actor->born));
    case SENSE_HEALTH:
        return health_of(game, subject_of(turn));
    case SENSE_PARTS:
        return count_parts(turn);
    case SENSE_WARP:
        return NUMBER_OF(game->play.warp);
    default: /* From SENSE_LODGED to SENSE_ALL_STOLEN. */
        return count_pairs(turn, sense);
    }
}
