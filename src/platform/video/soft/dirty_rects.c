#include "platform/video/soft/dirty_rects.h"

#include "io/arena.h"
#include "platform/video/painter.h"

enum { CELL_WIDTH = 32 };

DirtyGrid dirty_grid_new(int width, int height)
{
    int columns = (width + CELL_WIDTH - 1) / CELL_WIDTH;
    int strips = (height + STRIP_HEIGHT - 1) / STRIP_HEIGHT;

    return (DirtyGrid){width, height, columns, strips,
                       memory_new((size_t)columns * (size_t)strips, sizeof(DirtyCell))};
}

void dirty_grid_mark(DirtyGrid *grid, Box box, Hash blit)
{
    for (int strip = box.y / STRIP_HEIGHT; strip * STRIP_HEIGHT < box.y + box.height; strip++) {
        for (int column = box.x / CELL_WIDTH; column * CELL_WIDTH < box.x + box.width; column++) {
            DirtyCell *cell = &grid->cells[strip * grid->columns + column];
            cell->now = hash_number(cell->now, (int64_t)blit);
        }
    }
}

Box dirty_grid_strip(const DirtyGrid *grid, int strip)
{
    int top = strip * STRIP_HEIGHT;

    return (Box){0, top, grid->width, int_min(STRIP_HEIGHT, grid->height - top)};
}

Box dirty_grid_take(DirtyGrid *grid, int strip)
{
    int left = grid->width;
    int right = 0;

    for (int column = 0; column < grid->columns; column++) {
        DirtyCell *cell = &grid->cells[strip * grid->columns + column];

        if (cell->now != cell->before) {
            left = int_min(left, column * CELL_WIDTH);
            right = (column + 1) * CELL_WIDTH;
        }
        *cell = (DirtyCell){.before = cell->now};
    }
    return box_overlap(dirty_grid_strip(grid, strip), (Box){left, 0, right - left, grid->height});
}
