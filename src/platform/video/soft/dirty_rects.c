#include "platform/video/soft/dirty_rects.h"

#include "io/arena.h"
#include "platform/video/patch.h"

enum { CELL_WIDTH = 32 };

Damage damage_new(int width, int height)
{
    int columns = (width + CELL_WIDTH - 1) / CELL_WIDTH;
    int strips = (height + STRIP_HEIGHT - 1) / STRIP_HEIGHT;

    return (Damage){width, height, columns, strips,
                    memory_new((size_t)columns * (size_t)strips, sizeof(Cell))};
}

void damage_note(Damage *damage, Box box, Hash identity)
{
    for (int strip = box.y / STRIP_HEIGHT; strip * STRIP_HEIGHT < box.y + box.height; strip++) {
        for (int column = box.x / CELL_WIDTH; column * CELL_WIDTH < box.x + box.width; column++) {
            Cell *cell = &damage->cells[strip * damage->columns + column];
            cell->now = hash_number(cell->now, (int64_t)identity);
        }
    }
}

Box damage_strip(const Damage *damage, int strip)
{
    int top = strip * STRIP_HEIGHT;

    return (Box){0, top, damage->width, int_min(STRIP_HEIGHT, damage->height - top)};
}

Box damage_take(Damage *damage, int strip)
{
    int left = damage->width;
    int right = 0;

    for (int column = 0; column < damage->columns; column++) {
        Cell *cell = &damage->cells[strip * damage->columns + column];

        if (cell->now != cell->before) {
            left = int_min(left, column * CELL_WIDTH);
            right = (column + 1) * CELL_WIDTH;
        }
        *cell = (Cell){.before = cell->now};
    }
    return box_overlap(damage_strip(damage, strip), (Box){left, 0, right - left, damage->height});
}
