#include "game/script.h"

#include "game/actor.h"
#include "game/actor_motion.h"
#include "game/script_task.h"

static bool is_gone(const Game *game, const Actor *actor)
{
    SpriteRef body = actor->kind == ACTOR_EMITTER ? actor->owner : actor->sprite;
    const Sprite *sprite = &game->engine.sprites[body.channel];

    return body.channel != CHANNEL_NONE &&
           !(sprite->live && sprite->ref.generation == body.generation);
}

/* Returns how many instructions it took. Without `may_run`, it moves but its tasks are put off. */
static int32_t take_turn(Game *game, Actor *actor, bool may_run)
{
    Number stack[SCRIPT_STACK];
    Turn turn = {game, actor, .steps = SCRIPT_STEP_LIMIT, .top = stack};
    bool is_emitter = actor->kind == ACTOR_EMITTER;

    if (!is_emitter) {
        actor_read_course(game, actor);
    }
    if (actor->changing) {
        actor_advance(game, actor);
    }
    if (may_run && actor->wake <= game->scripts.clock) {
        tasks_run(&turn);
    }
    if (turn.vanished && !is_emitter) {
        engine_retire(actor_sprite(game, actor));
    }
    if (turn.vanished || (!actor->first_task && (is_emitter || !actor->changing))) {
        actor_end(game, actor);
    }
    return SCRIPT_STEP_LIMIT - turn.steps;
}

/* `start.emitter` runs once, or again after each rest. */
static void keep_emitter(Game *game)
{
    const StartEmitterDef *def = &game->defs->start.emitter;
    Scripts *scripts = &game->scripts;

    if (def->script.entry && !scripts->emitter &&
        (scripts->clock == 0 || (def->again > 0 && ++scripts->emitter_rest >= def->again))) {
        const Actor *emitter =
            actor_for_emitter(game, def->script.entry, def->at, (SpriteRef){0}, 1, ANGLE_DOWN);
        scripts->emitter = emitter ? (int32_t)(emitter - scripts->actors) : 0;
        scripts->emitter_rest = 0;
    }
}

void scripts_think(Game *game)
{
    Scripts *scripts = &game->scripts;
    int32_t steps = 0;

    keep_emitter(game);
    scripts->clock++;
    for (int i = 1; i <= scripts->highest_actor; i++) {
        Actor *actor = &scripts->actors[i];
        if (actor->kind == ACTOR_FREE) {
            continue;
        }
        if (is_gone(game, actor)) {
            actor_end(game, actor);
        } else if (actor->wake <= scripts->clock || actor->changing) {
            steps += take_turn(game, actor, steps < SCRIPT_TICK_LIMIT);
        }
        if (actor->kind == ACTOR_EMITTER) {
            actor->place = field_clamp(vec_add(actor->place, actor->vel), FIXED(FIELD_REACH));
        }
    }
    game->report.script_steps = steps;
}
