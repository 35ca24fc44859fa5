/* Counts what a soak has played, to show that it left nothing out. */
#ifndef RIG_SEEN_H
#define RIG_SEEN_H

#include "game/state.h"

enum { SEEN_ENTRIES = 128 };

typedef struct {
    const Defs *defs; /* A game with other defs counts only toward its mode. */
    /* Ticks of each. A round counts while a pair of it is out. */
    int modes[SEEN_ENTRIES], ships[SEEN_ENTRIES], rounds[SEEN_ENTRIES];
    int two_players, overdrive, overdrive_for_two, choice, last_fight;
    int rewinds, rewinds_in_choice;
} Seen;

void seen_start(Seen *seen, const Defs *defs);
void seen_note_tick(Seen *seen, const Game *game);
void seen_note_rewind(Seen *seen, const Game *game);

/* Prints each count, and asserts that none is zero. */
void seen_expect_all(const Seen *seen);

#endif
