#include "engine/engine.h"

static const Rules NO_RULES = {0};
static const SpriteClass NO_HOOKS = {0};

static const SpriteClass *class_of(const Rules *rules, const Sprite *sprite)
{
    const SpriteClass *hooks = rules && rules->classes ? rules->classes[sprite->kind] : NULL;

    return hooks ? hooks : &NO_HOOKS;
}

static void think_sprite(Tick *tick, Sprite *sprite)
{
    const SpriteClass *hooks = class_of(tick->rules, sprite);

    if (hooks->prepare_move) {
        hooks->prepare_move(tick, sprite);
    }
    if (hooks->think && sprite->live) {
        hooks->think(tick, sprite);
    }
}

static void move_sprite(Tick *tick, Sprite *sprite)
{
    const SpriteClass *hooks = class_of(tick->rules, sprite);

    sprite->prev = sprite->pos;
    if (hooks->move) {
        hooks->move(tick, sprite);
    } else {
        sprite->pos = vec_add(sprite->pos, sprite->vel);
    }
    sprite->age++;
}

static void hold_sprite(Tick *tick, Sprite *sprite)
{
    (void)tick;
    sprite->prev = sprite->pos;
}

/* Visits each live sprite that is not waiting for the next tick. */
static inline void visit_sprites(Tick *tick, void (*visit)(Tick *, Sprite *))
{
    Engine *engine = tick->engine;

    for (int magazine = 0; magazine < engine->magazine_count; magazine++) {
        const uint16_t *channel = &engine->order[engine->magazines[magazine].first];
        const uint16_t *end = channel + engine->magazines[magazine].count;

        for (; channel < end; channel++) {
            Sprite *sprite = &engine->sprites[*channel];
            if (sprite->live && !sprite->waiting) {
                visit(tick, sprite);
            }
        }
    }
}

/* Every sprite thinks before any moves, so all decide from the same positions. */
void engine_tick(Tick *tick)
{
    Engine *engine = tick->engine;

    tick->frozen = false;
    if (tick->rules && tick->rules->before_sprites) {
        tick->rules->before_sprites(tick);
    }

    engine->acting = true;
    if (tick->frozen) {
        visit_sprites(tick, hold_sprite);
    } else {
        if (tick->rules && tick->rules->think) {
            tick->rules->think(tick);
        }
        visit_sprites(tick, think_sprite);
        visit_sprites(tick, move_sprite);
    }
    engine->acting = false;

    engine_sweep(engine);
    engine->tick++;
}

void engine_draw(const Frame *frame)
{
    const Rules *rules = frame->rules ? frame->rules : &NO_RULES;

    if (frame->list->busy) {
        return;
    }
    frame->list->busy = true;
    if (rules->draw_background) {
        rules->draw_background(frame);
    }
    for (int magazine = 0; magazine < frame->engine->magazine_count; magazine++) {
        FOR_EACH_SPRITE (sprite, frame->engine, magazine) {
            const SpriteClass *hooks = class_of(rules, sprite);
            if (hooks->draw) {
                hooks->draw(frame, sprite);
            }
        }
    }
    if (rules->draw_foreground) {
        rules->draw_foreground(frame);
    }
    frame->list->busy = false;
}
