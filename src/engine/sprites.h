/* The sprite list. A sprite is a channel: the only way to make one is to take
 * a channel from a magazine, and retiring it gives the channel back.
 *
 * A magazine is also a layer and a group. Sprites run and draw magazine by
 * magazine, and within a magazine in the order in which they were spawned.
 *
 * An Engine holds no pointer, so a copy of it is a snapshot. */
#ifndef ENGINE_SPRITES_H
#define ENGINE_SPRITES_H

#include <stddef.h>

#include "base/angle.h"
#include "engine/event.h"
#include "engine/magazine.h"

enum { ENGINE_MAGAZINES = 12, ENGINE_NAMES = 16, SPRITE_NAME_SIZE = 16 };

/* Refers to a sprite across ticks. It goes stale, safely, when the sprite is
 * retired. A zeroed one refers to nothing. */
typedef struct {
    int32_t channel;
    uint32_t generation;
} SpriteRef;

typedef struct {
    Vec pos, vel;
    Vec prev;      /* Where it was a tick ago. */
    Angle heading; /* For the game's own use. */
    int32_t age;   /* Ticks in which it has moved. */
    SpriteRef ref;
    uint8_t kind;     /* Its index in Rules.classes. */
    uint8_t magazine; /* The magazine that its channel is from. */
    bool live;        /* False once retired. */
    bool waiting;     /* Spawned in mid-tick: it first acts on the next one. */
} Sprite;

typedef struct {
    char text[SPRITE_NAME_SIZE];
    SpriteRef ref;
} SpriteName;

typedef struct {
    int32_t tick; /* The article's `idle`: ticks so far. */
    bool acting;  /* Sprites are thinking or moving. */
    int32_t magazine_count;
    Magazine magazines[ENGINE_MAGAZINES];
    SpriteName names[ENGINE_NAMES];
    EventQueue events;
    /* Each magazine's busy channels, oldest first, from order[its first channel]. */
    uint16_t order[CHANNEL_MAX + 1];
    Sprite sprites[CHANNEL_MAX + 1]; /* By channel. */
} Engine;

/* No magazines, no sprites, no events, tick zero. */
void engine_init(Engine *engine);

/* Adds the next magazine; they are numbered from 0 in the order of adding.
 * Returns false if the range is invalid or overlaps another magazine's. */
bool engine_add_magazine(Engine *engine, int first, int final, MagazineMode mode);

/* Adds a magazine that has no channels, so that the later ones keep their numbers. */
bool engine_add_empty_magazine(Engine *engine);

/* Returns the new sprite, or NULL if the magazine is empty, which is normal.
 * A pair-mode magazine gives two: the one returned and the one after it. */
Sprite *engine_spawn(Engine *engine, int magazine, int kind, Vec pos);

/* `addSprite`: as engine_spawn, for a sprite that engine_find can find. A sprite
 * of that name is replaced, in its place if the magazine is the same. Also
 * returns NULL if the name is too long or ENGINE_NAMES are in use. */
Sprite *engine_spawn_named(Engine *engine, int magazine, int kind, Vec pos, const char *name);

/* `getSprite`, by name or by reference. NULL if there is no such live sprite.
 * As with strchr, the result is not const: write to it only if the engine is writable. */
Sprite *engine_find(const Engine *engine, const char *name);
Sprite *engine_resolve(const Engine *engine, SpriteRef ref);

/* `removeSprite`. Its channel goes back at the end of the tick. NULL is fine. */
void engine_retire(Sprite *sprite);

/* `removeSprites` */
void engine_retire_all(Engine *engine);

/* Returns the channels of retired sprites. engine_tick ends with this. */
void engine_sweep(Engine *engine);

/* Counts a magazine's channels from 0, for arrays of per-kind data. */
static inline int engine_slot(const Engine *engine, const Sprite *sprite)
{
    return sprite->ref.channel - engine->magazines[sprite->magazine].first;
}

/* The next live sprite of a magazine from *place on, or NULL. */
static inline Sprite *engine_next(const Engine *engine, int magazine, int *place)
{
    const Magazine *mag = &engine->magazines[magazine];

    while (*place < mag->count) {
        const Sprite *sprite = &engine->sprites[engine->order[mag->first + (*place)++]];
        if (sprite->live) {
            return (Sprite *)sprite;
        }
    }
    return NULL;
}

/* `getSprites`: runs a block for each live sprite of a magazine, oldest first.
 * The block may spawn and retire, and may use `break` and `continue`.
 * `sprite` is not const even if `engine` is, so a draw hook must not write to it. */
#define FOR_EACH_SPRITE(sprite, engine, magazine)                          \
    for (int place_##sprite = 0; place_##sprite >= 0; place_##sprite = -1) \
        for (Sprite * (sprite) = NULL; ((sprite) = engine_next(engine, magazine, &place_##sprite));)

#endif
