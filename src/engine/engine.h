/* The two halves of CCAnimeEngine's cycle:
 *
 *     engine_tick:  events -> think -> move
 *     engine_draw:  background -> sprites
 *
 * A game is a table of hooks (Rules) and its own state (`world`), which the
 * engine hands to every hook without looking inside. Any hook may be NULL, and
 * so may a class, the table of classes, or the rules as a whole. */
#ifndef ENGINE_ENGINE_H
#define ENGINE_ENGINE_H

#include "engine/cue.h"
#include "engine/draw.h"
#include "engine/sprites.h"

typedef struct Rules Rules;

/* What hooks get while the game advances. Every field after `engine` may be left out. */
typedef struct {
    Engine *engine;
    const Rules *rules;
    void *world;
    Cues *cues;
    bool frozen;                     /* A hook sets it to keep sprites still for this tick. */
    bool quit;                       /* A hook sets it to end the program after this tick. */
    const struct EngineInput *input; /* What is held down; see input.h. */
    int32_t picture_width;           /* For tick_cue. Zero means PICTURE_WIDTH. */
} Tick;

/* What hooks get while the game is drawn. They must change only the list, as there may be any
 * number of frames to a tick. The compiler checks that only in part: FOR_EACH_SPRITE and
 * engine_find give writable sprites even here. */
typedef struct {
    const Engine *engine;
    const Rules *rules;
    const void *world;
    DrawList *list;
    Fixed blend; /* How far the picture is from the previous tick to the latest. */
} Frame;

/* What one kind of sprite does. `think` sets velocity, never position. */
typedef struct {
    void (*prepare_move)(Tick *tick, Sprite *self);
    void (*think)(Tick *tick, Sprite *self);
    void (*move)(Tick *tick, Sprite *self); /* NULL adds the velocity to the position. */
    void (*draw)(const Frame *frame, const Sprite *self);
} SpriteClass;

struct Rules {
    void (*before_sprites)(Tick *tick);          /* `onBeforeSprites`: events, collisions. */
    void (*think)(Tick *tick);                   /* The engine's own `think`. */
    void (*draw_background)(const Frame *frame); /* `drawBackOff` */
    void (*draw_foreground)(const Frame *frame); /* What lies over the sprites. */
    const SpriteClass *const *classes;           /* An entry for each kind that is spawned. */
    const char *const *magazine_names;           /* An entry for each magazine. */
};

/* `onTip` */
void engine_tick(Tick *tick);

/* `repaint` and `drawOff`. A call from inside a draw hook does nothing. */
void engine_draw(const Frame *frame);

/* Where a sprite is in this frame: between its last two positions. */
static inline Vec frame_position(const Frame *frame, const Sprite *sprite)
{
    return vec_lerp(sprite->prev, sprite->pos, frame->blend);
}

/* Draws `look` where the sprite is. The look's `centre` is an offset from there. */
static inline void frame_draw_sprite(const Frame *frame, const Sprite *sprite, Quad look)
{
    look.centre = vec_add(look.centre, frame_position(frame, sprite));
    draw_quad(frame->list, look);
}

/* Cues a sound from a sprite's side of the picture, or from the middle for NULL. */
static inline void tick_cue(Tick *tick, SoundId sound, const Sprite *from)
{
    int32_t width = tick->picture_width > 0 ? tick->picture_width : PICTURE_WIDTH;

    if (tick->cues) {
        cues_add(tick->cues, sound, from ? from->pos.x / width - FIXED_ONE / 2 : 0);
    }
}

#endif
