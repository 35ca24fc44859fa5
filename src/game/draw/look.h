/* From a Look, which data gives to everything that shows, to a quad. */
#ifndef GAME_DRAW_LOOK_H
#define GAME_DRAW_LOOK_H

#include "game/defs.h"

/* `heading` counts only if the look turns; `age` drives its frames and its spin. */
static inline Quad look_quad(const Look *look, Vec at, Angle heading, int32_t age)
{
    return (Quad){
        .image = look->image,
        .frame = (int16_t)(look->frames > 1 ? age / look->frame_ticks % look->frames : 0),
        .frames = (int16_t)look->frames,
        .centre = at,
        .size = look->image ? look->size : (Vec){0, 0},
        .heading = angle_wrap((look->turn ? heading : 0) + (int64_t)look->spin * age),
        .tint = colour_fade(look->tint, FIXED_ONE), /* Clear black stays clear. */
        .glow = look->glow,
    };
}

#endif
