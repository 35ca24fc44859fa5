/* Game pads, in numbered slots that they take and leave as they are plugged. */
#ifndef PLATFORM_INPUT_PADS_H
#define PLATFORM_INPUT_PADS_H

#include <SDL.h>

#include "engine/event.h"

typedef struct {
    SDL_GameController *controller; /* NULL while the slot is free. */
    Fixed values[PAD_CONTROL_COUNT];
} Pad;

/* A zeroed one has no pads. */
typedef struct {
    Pad slots[PAD_MAX];
} Pads;

/* Acts on an event if it concerns pads, adding at most two to the queue. */
void pads_notice(Pads *pads, const SDL_Event *event, EventQueue *queue);

void pads_close(Pads *pads);

#endif
