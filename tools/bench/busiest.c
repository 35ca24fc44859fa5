/* busiest ASSETS MOD: prints the name of the campaign's boss phase that gives the painter most
 * to do, which is the largest area of quads over its first seconds, on hard. */
#include <stdio.h>
#include <stdlib.h>

#include "game/draw/draw_game.h"
#include "io/text.h"
#include "run/run.h"
#include "run/setup.h"

enum { SECONDS = 12 };

static int64_t area_of(const DrawList *list)
{
    int64_t area = 0;

    for (int i = 0; i < list->count; i++) {
        if (list->commands[i].type == DRAW_QUAD) {
            Vec size = list->commands[i].quad.size;
            area += (int64_t)fixed_whole(size.x) * fixed_whole(size.y);
        }
    }
    return area;
}

/* Zero for a phase that is not in the campaign. */
static int64_t area_drawn_in(const Content *content, const PhaseDef *phase, DrawList *list)
{
    RunRequest request = request_default();
    Problems ignored = {0};
    Setup setup;
    int64_t area = 0;

    request.difficulty = DIFFICULTY_HARD;
    request.invincible = true;
    text_copy(request.wave, sizeof request.wave, phase->name);
    if (setup_resolve(&content->defs, &request, &setup, "busiest", &ignored)) {
        Run *run = run_new(content, setup);
        View view = view_of(run->game, &run->content->strings);
        while (run_tick(run) < run_ticks_in(run, SECONDS)) {
            run_record(run, (Input[PLAYER_MAX]){0});
            draw_begin(list, 0);
            draw_game(&view, list, FIXED_ONE);
            area += area_of(list);
        }
        run_free(run);
    }
    problems_clear(&ignored);
    return area;
}

static const char *busiest_phase(const Content *content)
{
    DrawList *list = memory_new(1, sizeof *list);
    const char *busiest = "";
    int64_t most = 0;

    for (int i = 0; i < content->defs.bosses.count; i++) {
        const BossDef *boss = &content->defs.bosses.items[i];
        for (int j = 0; j < boss->phases.count; j++) {
            int64_t area = area_drawn_in(content, &boss->phases.items[j], list);
            if (area > most) {
                most = area;
                busiest = boss->phases.items[j].name;
            }
        }
    }
    free(list);
    return busiest;
}

int main(int argc, char **argv)
{
    Problems problems = {0};

    if (argc != 3) {
        fputs("usage: busiest ASSETS MOD\n", stderr);
        return 2;
    }
    const char *mod = argv[2];
    Content *content = content_load(&(ContentSource){argv[1], .mods = {&mod, 1}}, &problems);
    if (!content) {
        problems_print(&problems);
        return 1;
    }
    puts(busiest_phase(content));
    content_free(content);
    return 0;
}
