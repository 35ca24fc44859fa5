#include "game/effect.h"

#include "game/view.h"

enum { DEBRIS_STRIPS = 4, POPUP_TICKS = 36, POPUP_WIDTH = 60, POPUP_HEIGHT = 18 };

void effect_sound(Game *game, SoundId sound, Vec at)
{
    /* The field's edge is two thirds of the way to one ear. */
    cues_add(&game->news.cues, sound, (at.x - FIXED(FIELD_WIDTH / 2)) / (FIELD_WIDTH * 3 / 4));
}

/* A factor from 1 - vary to 1. */
static Fixed variation(Random *random, const EmitterDef *emitter)
{
    return FIXED_ONE - random_between(random, 0, emitter->vary);
}

static bool emit(Game *game, const EffectDef *effect, int index, const EnemyDef *wreck, Vec at)
{
    const EmitterDef *emitter = &effect->particles.items[index];
    Random *random = &game->scenery.random;
    Sprite *sprite =
        engine_spawn(&game->engine, effect->explosion ? MAGAZINE_EXPLOSIONS : MAGAZINE_SPARKS,
                     KIND_PARTICLE, at);

    if (!sprite) {
        return false;
    }
    Particle *particle = &game->particles[sprite->ref.channel];
    *particle = (Particle){INDEX_OF(game->defs->effects, effect), index,
                           .wreck = INDEX_OF(game->defs->enemies, wreck)};
    particle->delay = random_between(random, 0, emitter->delay);
    particle->ticks = int_max(fixed_mul(emitter->ticks, variation(random, emitter)), 1);
    particle->scale = variation(random, emitter);
    particle->value = random_between(random, 0, DEBRIS_STRIPS - 1);

    sprite->heading = emitter->heading + random_spread(random, emitter->spread / 2);
    Vec direction = vec_from_angle(sprite->heading, FIXED_ONE);
    sprite->vel = vec_scale(direction, fixed_mul(emitter->speed, variation(random, emitter)));
    sprite->pos = sprite->prev =
        vec_add(at, vec_scale(direction, random_between(random, 0, emitter->scatter)));
    return true;
}

static void play(Game *game, const EffectDef *effect, const EnemyDef *wreck, Vec at)
{
    if (!effect || !field_holds(at, FIXED(100))) {
        return;
    }
    effect_sound(game, effect->sound, at);
    game->scenery.shake = int_max(game->scenery.shake, effect->shake);
    for (int i = 0; i < effect->particles.count; i++) {
        for (int n = 0; n < effect->particles.items[i].count; n++) {
            if (!emit(game, effect, i, wreck, at)) {
                return;
            }
        }
    }
}

void effect_play(Game *game, const EffectDef *effect, Vec at)
{
    play(game, effect, NULL, at);
}

void effect_wreck(Game *game, const EnemyDef *enemy, Vec at)
{
    play(game, enemy->explosion, enemy, at);
}

void effects_think(Game *game)
{
    game->scenery.shake = game->scenery.shake * 7 / 8;
}

static const EmitterDef *emitter_of(const Game *game, const Particle *particle)
{
    return &game->defs->effects.items[particle->effect].particles.items[particle->emitter];
}

static void particle_think(Tick *tick, Sprite *self)
{
    const Game *game = tick->world;
    const Particle *particle = &game->particles[self->ref.channel];

    if (self->age >= particle->delay + particle->ticks ||
        !field_holds(self->pos, FIXED(FIELD_REACH))) {
        engine_retire(self);
    } else if (self->age > particle->delay) {
        self->vel = vec_scale(self->vel, FIXED_ONE - emitter_of(game, particle)->drag);
    }
}

/* It stands still, unseen, until its delay is over. */
static void particle_move(Tick *tick, Sprite *self)
{
    const Game *game = tick->world;

    if (self->age >= game->particles[self->ref.channel].delay) {
        self->pos = vec_add(self->pos, self->vel);
    }
}

static void particle_draw(const Frame *frame, const Sprite *self)
{
    const View *view = frame->world;
    const Particle *particle = &view->game->particles[self->ref.channel];
    const EmitterDef *emitter = emitter_of(view->game, particle);
    const EnemyDef *wreck = ENTRY_AT(view->game->defs->enemies, particle->wreck);
    int32_t age = self->age - particle->delay;

    if (age < 0) {
        return;
    }
    Quad quad = look_quad(&emitter->look, frame_position(frame, self), self->heading, age);
    Fixed left =
        FIXED_ONE - int_min((FIXED(age) + frame->blend) / (particle->ticks + 1), FIXED_ONE);

    if (emitter->debris && wreck) {
        quad.image = wreck->look.image;
        quad.frames = (int16_t)(wreck->look.frames * DEBRIS_STRIPS);
        quad.frame = (int16_t)particle->value;
        quad.size = (Vec){wreck->look.size.x / DEBRIS_STRIPS, wreck->look.size.y / 2};
    } else { /* A strip of frames plays once in the particle's life. */
        quad.frame = (int16_t)int_min(fixed_mul(quad.frames, FIXED_ONE - left), quad.frames - 1);
    }
    /* Growth is fast at first, as a blast's is. */
    Fixed scale = fixed_lerp(emitter->to_scale, emitter->from_scale, fixed_mul(left, left));
    quad.size = vec_scale(quad.size, fixed_mul(scale, particle->scale));
    quad.tint = colour_fade(quad.tint, emitter->fade ? left : FIXED_ONE);
    if (quad.glow) {
        quad.tint = colour_fade(quad.tint, view->flash);
    }
    quad.fluid = true;
    draw_quad(frame->list, quad);
}

const SpriteClass PARTICLE_CLASS = {
    .think = particle_think, .move = particle_move, .draw = particle_draw};

void effect_popup(Game *game, int64_t points, Vec at)
{
    at = field_clamp(at, -FIXED(POPUP_WIDTH * 2 / 3));

    /* A pop-up takes in any that it would cover, so quick kills show as one rising sum. */
    FOR_EACH_SPRITE (old, &game->engine, MAGAZINE_SPARKS) {
        if (old->kind == KIND_POPUP && int_abs(old->pos.x - at.x) < FIXED(POPUP_WIDTH) &&
            int_abs(old->pos.y - at.y) < FIXED(POPUP_HEIGHT)) {
            points += game->particles[old->ref.channel].value;
            engine_retire(old);
        }
    }
    Sprite *sprite = engine_spawn(&game->engine, MAGAZINE_SPARKS, KIND_POPUP, at);
    if (sprite) {
        game->particles[sprite->ref.channel] =
            (Particle){.value = points < INT32_MAX ? (int32_t)points : INT32_MAX};
        sprite->vel.y = -FIXED_ONE * 2 / 3;
    }
}

static void popup_think(Tick *tick, Sprite *self)
{
    (void)tick;
    if (self->age >= POPUP_TICKS) {
        engine_retire(self);
    }
}

static void popup_draw(const Frame *frame, const Sprite *self)
{
    const Game *game = view_game(frame);
    int32_t points = game->particles[self->ref.channel].value;
    Colour colour =
        colour_fade(game->defs->theme.text, fixed_ratio(POPUP_TICKS - self->age, POPUP_TICKS / 2));

    draw_text(frame->list, frame_position(frame, self),
              (TextStyle){points >= 10000 ? 20 : 15, colour, ALIGN_CENTRE}, "%d", points);
}

const SpriteClass POPUP_CLASS = {.think = popup_think, .draw = popup_draw};
