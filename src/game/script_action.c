#include "game/script_action.h"

#include <string.h>

#include "game/actor.h"
#include "game/actor_motion.h"
#include "game/bullet.h"
#include "game/effect.h"
#include "game/enemy.h"
#include "game/fan.h"
#include "game/flight.h"
#include "game/pattern.h"
#include "game/theft.h"

enum {
    FAN_LIMIT = 1000,
    SHOT_STEPS = 4,   /* What a shot costs, in instructions. */
    EFFECT_STEPS = 50 /* And an effect. */
};

static Muzzle muzzle_of(const Turn *turn)
{
    const Actor *actor = turn->actor;

    return (Muzzle){vec_add(actor_position(turn->game, actor), turn->muzzle),
                    actor->kind == ACTOR_ENEMY ? actor->sprite : actor->owner, actor->side};
}

/* The shot's script follows the instruction, and starts with a copy of the task's slots. */
static void give_script(Turn *turn, const Instruction *shot, const Sprite *sprite, Number heading)
{
    Game *game = turn->game;
    int32_t entry = (int32_t)(shot + 1 - game->defs->code.items);
    Actor *actor = shot->step->enemy ? actor_for_enemy(game, entry, sprite)
                                     : actor_for_bullet(game, entry, sprite, muzzle_of(turn).owner,
                                                        bullet_pace(game, shot->step->pace));

    if (actor) {
        actor->course[COURSE_HEADING] = heading;
        actor->course[COURSE_SPEED] = turn->task->last_speed;
        actor_apply_course(game, actor);
        memcpy(game->scripts.tasks[actor->first_task].slots, turn->task->slots,
               shot->slot * sizeof(Number));
    }
}

/* Fires a fan like a pattern's, round the task's last heading. */
static void fire(Turn *turn, const Instruction *shot, Fan fan)
{
    Game *game = turn->game;
    Muzzle muzzle = muzzle_of(turn);
    bool scripted = &game->defs->code.items[shot->target] != shot + 1;
    Fixed speed = number_to_fixed(turn->task->last_speed, BULLET_TOP_SPEED);
    int shots = fan.count > 0 && fan_may_fire(game, &fan, muzzle.at) ? fan_shots(game, &fan) : 0;

    /* A beam is fixed to the bullet that fires it. */
    if (fan.bullet && fan.bullet->beam && turn->actor->kind == ACTOR_BULLET) {
        muzzle.owner = turn->actor->sprite;
    }
    for (int i = 0; i < shots; i++) {
        Number heading =
            degrees_wrap(turn->task->last_heading + degrees_from_angle(fan_angle(&fan, i, shots)));
        Sprite *sprite = NULL;

        turn->steps -= SHOT_STEPS;
        muzzle.heading = degrees_to_angle(heading) * muzzle.side;
        if (!fan_launch(game, &fan, muzzle, speed, &sprite)) {
            break;
        }
        if (sprite && scripted) {
            give_script(turn, shot, sprite, heading);
        }
    }
    if (shots > 0 && (shot->step->effect || shot->step->sound)) {
        effect_play(game, shot->step->effect, muzzle.at);
        effect_sound(game, shot->step->sound, muzzle.at);
    }
    turn->muzzle = (Vec){0, 0};
}

static Fan one_shot(const StepInfo *step)
{
    return (Fan){step->bullet, step->enemy, 1, .pace = step->pace};
}

static Fan pop_fan(Turn *turn, const StepInfo *step)
{
    Fan fan = one_shot(step);

    fan.offset = number_to_fixed(turn_pop(turn), FIELD_REACH);
    fan.spread = (Angle)(number_clamp(turn_pop(turn), 360) * ANGLE_TURN / NUMBER_OF(360));
    fan.count = int_min(number_whole(turn_pop(turn)), FAN_LIMIT);
    return fan;
}

static Vec pop_point(Turn *turn)
{
    Fixed y = number_to_fixed(turn_pop(turn), FIELD_REACH);

    return (Vec){number_to_fixed(turn_pop(turn), FIELD_REACH), y};
}

static void volley(Turn *turn, const PatternDef *pattern)
{
    Muzzle muzzle = muzzle_of(turn);

    muzzle.volley = number_whole(turn_pop(turn));
    turn->steps -= EFFECT_STEPS;
    pattern_fire(turn->game, pattern, muzzle);
}

static void change(Turn *turn, Course part)
{
    int32_t ticks = number_whole(turn_pop(turn));

    actor_change(turn->game, turn->actor, part, turn_pop(turn), ticks,
                 turn->game->scripts.clock - turn->task->wake);
}

static void move_to(Turn *turn)
{
    int32_t ticks = int_max(number_whole(turn_pop(turn)), 1);

    actor_glide(turn->game, turn->actor, field_mirror(pop_point(turn), turn->actor->side), ticks);
}

static void follow_path(Turn *turn, Enemy *enemy, const PathDef *path)
{
    Flight flight = flight_start(turn->game->defs, path, enemy->flight.side);

    actor_glide(turn->game, turn->actor, (Vec){0, 0}, 0);
    flight.heading = enemy->flight.heading;
    enemy->flight = flight;
}

static void show(Turn *turn, const Instruction *action, Enemy *enemy)
{
    Game *game = turn->game;
    Vec at = muzzle_of(turn).at;

    turn->steps -= EFFECT_STEPS;
    turn->muzzle = (Vec){0, 0};
    effect_play(game, action->step->effect, at);
    effect_sound(game, action->step->sound, at);
    if (enemy && action->step->look) {
        enemy->look = INDEX_OF(game->defs->code, action);
    }
}

void script_act(Turn *turn, const Instruction *action)
{
    Game *game = turn->game;
    const StepInfo *step = action->step;
    Sprite *sprite = actor_sprite(game, turn->actor);
    Enemy *enemy = turn->actor->kind == ACTOR_ENEMY ? enemy_of(game, sprite) : NULL;

    switch ((Op)action->op) {
    case OP_MUZZLE:
        turn->muzzle = offset_mirror(pop_point(turn), turn->actor->side);
        break;
    case OP_SHOT:
        fire(turn, action, one_shot(step));
        break;
    case OP_FAN:
        fire(turn, action, pop_fan(turn, step));
        break;
    case OP_VOLLEY:
        volley(turn, step->pattern);
        break;
    case OP_CHANGE:
        change(turn, (Course)action->slot);
        break;
    case OP_MOVE_TO:
        move_to(turn);
        break;
    case OP_PATH:
        if (enemy) {
            follow_path(turn, enemy, step->path);
        }
        break;
    case OP_BECOME:
        if (turn->actor->kind == ACTOR_BULLET &&
            step->bullet->beam == (sprite->kind == KIND_BEAM)) {
            bullet_of(game, sprite)->def = INDEX_OF(game->defs->bullets, step->bullet);
        }
        break;
    case OP_SHIELD:
        if (enemy) {
            enemy->shielded = action->slot != 0;
        }
        break;
    case OP_STEAL:
        if (enemy) {
            turn->steps -= EFFECT_STEPS;
            theft_take(game, sprite);
        }
        break;
    case OP_SHOW:
        show(turn, action, enemy);
        break;
    default: /* OP_VANISH */
        turn->vanished = true;
        break;
    }
}
